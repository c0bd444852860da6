"""A long game's notebook, as ratios to a short game's in the same run: python -m benchmarks.notebook

It plays 10,000 turns of Ring on a real server twice: once dying about a thousand times, and once never,
which leaves one vast scrap. The first is measured again with all its scraps merged into one heap.
Then it pans and zooms each notebook in Chromium.
"""

import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from playwright.sync_api import Page, sync_playwright

from labirint.dice import Dice, seed_from
from labirint.games.ring.maps.generator import generate_ring
from labirint.maps import write_map
from tests.support.browser import DESKTOP, launch_chromium
from tests.support.server import Client, Game, Server, ok, wait_until

TURNS = 10_000
SHORT_TURNS = 100
FRAMES = 150
# A long notebook may cost this many times a short one for each frame.
MOST_RATIO = 3
# A torus with no beast, which the notebook unrolls without end.
ENDLESS = """
format = 1
game = "ring"
surface = "torus"
grid = '''
+   +   +   +   +
    |
+   +   +---+   +

+   +   +   +   +
          v
+   +   +   +   +
'''
"""
# The held mouse drags the paper round the player. After a third of the frames the wheel also zooms out
# to a fifth of the size, and back.
_PAN_AND_ZOOM = """async ([frames, x, y]) => {
    const paper = document.querySelector(".notebook-paper");
    const times = [];
    for (let frame = 0; frame < frames; frame++) {
        const at = {clientX: x + 200 * Math.sin(frame / 9), clientY: y + 150 * Math.sin(frame / 13)};
        const deltaY = [0, 1, -1][Math.floor(3 * frame / frames)] * 2400 / frames;
        paper.dispatchEvent(new PointerEvent("pointermove", {...at, pointerId: 1}));
        if (deltaY) paper.dispatchEvent(new WheelEvent("wheel", {...at, deltaY}));
        times.push(await new Promise(requestAnimationFrame));
    }
    const you = document.querySelector(".notebook .you .pawn").getBoundingClientRect();
    const hasFollowed = Math.abs(you.x + you.width / 2 - x - 200 * Math.sin((frames - 1) / 9)) < 20;
    if (!hasFollowed) throw new Error("The paper did not move with the mouse.");
    return times.slice(1).map((time, index) => time - times[index]);
}"""


class Figures(NamedTuple):
    scraps: int
    cells: int
    first_ms: float
    first_bytes: int
    move_ms: float
    move_bytes: int
    frame_cpu_ms: float
    frame_ms: float
    slow_frame_ms: float


def play(client: Client, labyrinth: str, turns: int, ways: str) -> Game:
    dice = Dice(seed_from("notebook"), "walk")
    game = client.make("ring", mode="solo", name="Ann", map=labyrinth)
    runs = (dice.choice(ways) * dice.between(1, 4) for _ in range(turns))
    game.order(game.token, "no stop on death, " + " ".join("".join(runs)[:turns]))
    wait_until(lambda: game.view(game.token)["you"]["seq"] == turns, "the rounds", patience=600)
    return game


def merge_all(game: Game) -> int:
    """Lay every loose scrap on the first, rightly or not. Gives the layer's revision."""
    notebook = ok(game.get("/notebook", game.token))
    loose = range(len(notebook["layer"]["merges"]) + 1, len(notebook["scraps"]))
    if not loose:
        return int(notebook["revision"])
    merges = [{"scrap": n, "onto": 0, "x": n % 11, "y": n // 11 % 11} for n in loose]
    ok(game.edit_notebook(game.token, add={"merges": merges}))
    return merge_all(game)


def timed(game: Game, **query: int) -> tuple[float, int, dict[str, Any]]:
    began = time.perf_counter()
    answer = game.get("/notebook", game.token, **query)
    return 1000 * (time.perf_counter() - began), len(answer.content), ok(answer)


def chromium_seconds() -> float:
    seconds = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:2]) if "chrom" in process.name() else 0
    return seconds


def pan_and_zoom(page: Page) -> tuple[float, list[float]]:
    """Chromium's processor time for a frame, and the time from each frame to the next, in milliseconds."""
    page.get_by_role("button", name="Show where I am").click()
    page.wait_for_timeout(1000)
    paper = page.locator(".notebook-paper").bounding_box()
    assert paper
    x, y = paper["x"] + paper["width"] / 2, paper["y"] + paper["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    began = chromium_seconds()
    frames = page.evaluate(_PAN_AND_ZOOM, [FRAMES, x, y])
    # The paper is drawn afresh when it comes to rest, and that counts too.
    page.wait_for_timeout(1000)
    spent = chromium_seconds() - began
    page.mouse.up()
    return 1000 * spent / FRAMES, frames


def measure(game: Game, page: Page, address: str, *, merged: bool = False) -> Figures:
    if merged:
        merge_all(game)
    first_ms, first_bytes, whole = timed(game)
    moves = []
    for way in "nsew" * 5:
        seq = game.view(game.token)["you"]["seq"]
        revision = merge_all(game) if merged else whole["revision"]
        game.order(game.token, way)
        wait_until(lambda seq=seq: game.view(game.token)["you"]["seq"] > seq, "the round")
        moves.append(timed(game, after=seq, revision=revision)[:2])
    if merged:
        merge_all(game)
    page.goto("about:blank")
    page.goto(f"{address}/g/{game.id}#{game.token}")
    page.wait_for_selector(".notebook .you")
    frame_cpu_ms, frames = pan_and_zoom(page)
    return Figures(
        len(whole["scraps"]),
        sum(len(scrap["cells"]) for scrap in whole["scraps"]),
        first_ms,
        first_bytes,
        *map(statistics.median_low, zip(*moves, strict=True)),
        frame_cpu_ms,
        statistics.median(frames),
        statistics.quantiles(frames, n=20)[-1],
    )


def main() -> None:
    classic = write_map(generate_ring(seed_from("notebook")))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        server.client() as client,
        sync_playwright() as playwright,
    ):
        page = launch_chromium(playwright).new_page(**DESKTOP, locale="en")
        page.set_default_timeout(120_000)
        deadly = play(client, classic, TURNS, "nesw")
        games = {
            "100 turns": play(client, ENDLESS, SHORT_TURNS, "nesw"),
            "10,000 turns, many scraps": deadly,
            "10,000 turns, one scrap": play(client, ENDLESS, TURNS, "nesw"),
        }
        results = {name: measure(game, page, server.url) for name, game in games.items()}
        results["10,000 turns, all merged"] = measure(deadly, page, server.url, merged=True)
    short = results["100 turns"]
    for name, got in results.items():
        print(f"{name}: {got.scraps:,} scraps, {got.cells:,} cells")
        print(f"  opening  {got.first_ms:7.1f} ms {got.first_bytes:10,} bytes")
        slower = got.move_ms / short.move_ms
        print(f"  a move   {got.move_ms:7.1f} ms {got.move_bytes:10,} bytes {slower:5.1f} x")
        print(
            f"  a frame  {got.frame_cpu_ms:7.1f} ms of Chromium's processor time"
            f" {got.frame_cpu_ms / short.frame_cpu_ms:4.1f} x (at most {MOST_RATIO});"
            f" {got.frame_ms:.0f} ms apart, 95% within {got.slow_frame_ms:.0f} ms"
        )
    sys.exit(any(got.frame_cpu_ms > MOST_RATIO * short.frame_cpu_ms for got in results.values()))


if __name__ == "__main__":
    main()
