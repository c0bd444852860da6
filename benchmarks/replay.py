"""How soon a long game's replay shows its first picture, in Chromium: python -m benchmarks.replay"""

import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.long_games import play_ring
from tests.support.browser import DESKTOP, launch_chromium
from tests.support.server import Server

_LAPS = 3


def seconds_to_open(browser: Browser, address: str) -> tuple[float, float]:
    """Until the players stand on the map, and until the history has come too."""
    with browser.new_context(**DESKTOP, locale="en") as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        began = time.perf_counter()
        with page.expect_response(lambda answer: "/replay/frames" in answer.url):
            page.goto(address, wait_until="commit")
            page.wait_for_selector(".replay-kit")
            pictured = time.perf_counter() - began
        return pictured, time.perf_counter() - began


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        with server.client() as client:
            games = {100: play_ring(client, 100), 10_000: play_ring(client, 10_000, rounds_an_order=500)}
            for game in games.values():
                game.command("end")
        browser = launch_chromium(playwright)
        laps: dict[int, list[tuple[float, float]]] = {rounds: [] for rounds in games}
        for _ in range(_LAPS):
            for rounds, game in games.items():
                server.restart()
                laps[rounds].append(seconds_to_open(browser, f"{server.url}/g/{game.id}/replay"))
    shortest = median(pictured for pictured, _ in laps[100])
    for rounds, times in laps.items():
        pictured, whole = map(median, zip(*times, strict=True))
        print(
            f"{rounds:,} rounds: the first picture in {pictured:.2f} s, {pictured / shortest:.1f} times"
            f" (target 3 or less); its history in {whole:.2f} s"
        )


if __name__ == "__main__":
    main()
