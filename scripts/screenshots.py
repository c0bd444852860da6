"""Makes the README's pictures in docs/images from real games: `python -m scripts.screenshots`."""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from labirint.board import Surface
from labirint.bots import make_bot
from labirint.dice import Dice
from labirint.games.catalogue import report_from_json
from labirint.maps import read_map, write_map
from labirint.orders import write_order
from labirint.presets import make_map
from tests.support.browser import DESKTOP, PHONE, launch_chromium
from tests.support.playing import as_file, button, order_box, seat_link
from tests.support.server import Game, Server, wait_until

IMAGES = Path(__file__).parents[1] / "docs" / "images"
TREASURE = write_map(make_map("treasure", "standard", b"screenshots-1"))
RING = write_map(make_map("ring", "evening", b"screenshots-1", Surface.MOEBIUS))
SETTLE_MS = 2500


def walk_like_a_bot(game: Game, turns: int) -> None:
    bot = make_bot("treasure", "strong", read_map(TREASURE).options, Dice(b"screenshots", "bot"))
    seen = 0
    for _ in range(turns):
        for report in game.get("/reports", game.token, after=seen).json()["reports"]:
            bot.observe(report_from_json(report))
            seen += 1
        game.order(game.token, write_order(bot.order(), "en"))


def explore(game: Game, turns: int) -> None:
    game.order(game.token, f"explore for {turns} turns")
    wait_until(lambda: (view := game.view(game.token))["status"] == "over" or not view["you"]["explore"])


def open_page(browser: Browser, url: str, **looks: object) -> Page:
    page = browser.new_page(**{"locale": "en", **DESKTOP, **looks})
    page.goto(url)
    return page


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(SETTLE_MS)
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        IMAGES / f"{name}.png", optimize=True
    )
    page.close()


def take_pictures(server: Server, browser: Browser) -> None:
    with server.client() as client:
        run = client.make("treasure", mode="solo", name="Ann", map=TREASURE)
        walk_like_a_bot(run, 150)
        page = open_page(browser, seat_link(server, run))
        page.get_by_role("button", name="whole").click()
        save(page, "play")

        ring = client.make(
            "ring", mode="solo", name="Ann", map=RING, autopilot=True, bots=["strong", "medium"]
        )
        explore(ring, 30)
        page = open_page(
            browser, seat_link(server, ring), **PHONE, device_scale_factor=2, color_scheme="dark"
        )
        order_box(page).wait_for()
        save(page, "phone")

        if ring.view()["status"] != "over":
            ring.command("end")
        page = open_page(browser, f"{server.url}/g/{ring.id}/replay")
        button(page, "Step back").click()
        save(page, "replay")

    page = open_page(browser, f"{server.url}/editor?game=treasure")
    button(page, "New map").click()
    page.locator("dialog input[type=file]").set_input_files(as_file(TREASURE))
    save(page, "editor")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        take_pictures(server, launch_chromium(playwright))


if __name__ == "__main__":
    main()
