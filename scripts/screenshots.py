"""Makes the README's pictures in docs/images from real games: `python -m scripts.screenshots`.

Bots play Treasure and Ring. A game of Ring has the server's own dice, so its pictures differ from run to run.
"""

import tempfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Browser, Page, expect, sync_playwright

from labirint.board import Surface
from labirint.bots import make_bot
from labirint.dice import Dice
from labirint.games.steps import Step
from labirint.games.treasure.rules.run import Run
from labirint.maps import read_map, write_map
from labirint.orders import write_order
from labirint.presets import make_map
from labirint.text import say
from tests.support.browser import DESKTOP, PHONE, launch_chromium
from tests.support.playing import as_file, button, order_box, seat_link
from tests.support.server import Client, Game, Server, wait_until

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SEED = b"screenshots-1643"
TREASURE = write_map(make_map("treasure", "standard", SEED))
RING = write_map(make_map("ring", "evening", SEED, Surface.MOEBIUS))
TERRA = write_map(make_map("terra", "standard", SEED))
CELLS_WORTH_SHOWING = 24
RING_ATTEMPTS = 40
SETTLE_MS = 2500


def steps_to_the_room() -> Iterator[Step]:
    """The strong bot's run, as far as the treasure room."""
    drawn = read_map(TREASURE)
    run, bot = Run(drawn, drawn.options), make_bot("treasure", "strong", drawn.options, Dice(SEED, "bot"))
    bot.observe(run.first_report())
    while not run.outcome:
        for report in run.step_through(bot.order()):
            bot.observe(report)
            yield report.step
            if any(getattr(event, "on", None) == "room" for event in report.events):
                return
    raise SystemExit("The bot no longer finds this labyrinth's treasure room: choose another SEED.")


def treasure_under_way(client: Client) -> Game:
    game = client.make("treasure", mode="solo", name="Ann", map=TREASURE)
    for step in steps_to_the_room():
        game.order(game.token, write_order([step], "en"))
    return game


def explore(game: Game, turns: int) -> bool:
    """Whether the game goes on afterwards."""
    game.order(game.token, f"explore for {turns} turns")
    wait_until(lambda: (view := game.view(game.token))["status"] == "over" or not view["you"]["explore"])
    return game.view()["status"] != "over"


def ring_under_way(client: Client) -> Game:
    """One whose player has lived long enough to draw a large scrap."""
    for _ in range(RING_ATTEMPTS):
        game = client.make(
            "ring", name="Ann", map=RING, pace="live", start_players=1, autopilot=True, bots=["medium"] * 2
        )
        while explore(game, 4):
            drawing = game.get("/notebook", game.token).json()
            if len(drawing["scraps"][drawing["here"]["scrap"]]["cells"]) >= CELLS_WORTH_SHOWING:
                return game
    raise SystemExit("Every game of Ring ended before its notebook was worth showing.")


def terra_under_way(client: Client) -> Game:
    game = client.make("terra", map=TERRA, name="Ann", start_players=2)
    bob = game.join("Bob")
    turns = ("start C3", "start B4"), *zip("nenwsws", "ennesws", strict=True)
    for mine, his in turns:
        game.order(game.token, mine)
        game.order(bob, his)
    return game


def open_page(browser: Browser, url: str, **looks: object) -> Page:
    page = browser.new_page(**{"locale": "en", "reduced_motion": "reduce", **DESKTOP, **looks})
    page.goto(url)
    return page


def show_whole_scrap(page: Page, language: str = "en") -> None:
    page.wait_for_timeout(SETTLE_MS)
    button(page, say(language, "notebook-show-all")).click()


def photograph(page: Page) -> Image.Image:
    """With no trace of the pointer. It closes the page."""
    page.wait_for_timeout(SETTLE_MS)
    for close in page.locator(".gesture-tip button").all():
        close.click()
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    expect(page.locator(".loading")).to_have_count(0)
    page.wait_for_timeout(SETTLE_MS)
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return picture


def side_by_side(screens: list[Image.Image]) -> Image.Image:
    """Phones in a picture of a desktop's shape, so that the README's row of pictures is even."""
    sheet = Image.new("RGB", (DESKTOP["viewport"]["width"], DESKTOP["viewport"]["height"]), "#f0eadb")
    framed = [ImageOps.expand(screen, 3, "#1c2b52") for screen in screens]
    gap = (sheet.width - sum(screen.width for screen in framed)) // (len(framed) + 1)
    for place, screen in enumerate(framed):
        sheet.paste(screen, (gap + place * (screen.width + gap), (sheet.height - screen.height) // 2))
    return sheet


def pictures(server: Server, client: Client, browser: Browser) -> Iterator[tuple[str, Image.Image]]:
    treasure = treasure_under_way(client)
    for name, language in (("play", "en"), ("play-ru", "ru")):
        page = open_page(browser, seat_link(server, treasure), locale=language)
        show_whole_scrap(page, language)
        yield name, photograph(page)

    ring = ring_under_way(client)
    screens = [photograph(open_page(browser, server.url, **PHONE))]
    for game, scheme in ((ring, "light"), (terra_under_way(client), "dark")):
        page = open_page(browser, seat_link(server, game), **PHONE, color_scheme=scheme)
        order_box(page).wait_for()
        screens.append(photograph(page))
    yield "phone", side_by_side(screens)

    ring.command("end")
    page = open_page(browser, f"{server.url}/g/{ring.id}/replay")
    button(page, "Step back").click()
    yield "replay", photograph(page)

    page = open_page(browser, f"{server.url}/editor?game=treasure")
    button(page, "New map").click()
    page.locator("dialog input[type=file]").set_input_files(as_file(TREASURE))
    yield "editor", photograph(page)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        server.client() as client,
        sync_playwright() as playwright,
    ):
        for name, picture in pictures(server, client, launch_chromium(playwright)):
            few_colours = picture.quantize(
                256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE
            )
            few_colours.save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
