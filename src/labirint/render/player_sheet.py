"""The player's sheet: squared paper and boxes to keep count in. It tells nothing of the labyrinth."""

from labirint.games.treasure.map import TreasureMap
from labirint.games.treasure.objects import Object
from labirint.maps import Map
from labirint.render.page import (
    A4_HEIGHT,
    A4_WIDTH,
    GREEN,
    INNER_WIDTH,
    MARGIN,
    RULING,
    SOFT_INK,
    Page,
    arrowhead,
    path,
)
from labirint.render.tallies import TALLIES_HEIGHT, draw_heading, draw_tallies
from labirint.text import say

# The entrance may be in any corner, so a standard labyrinth can reach 19 cells from it each way.
_STANDARD_SQUARES = 39
_LARGE_SQUARES = 23
_RING_SQUARES = 31


def player_page(labyrinth: Map, language: str) -> Page:
    page = Page()
    title, hint = say(language, f"name-game-{labyrinth.game}"), say(language, f"paper-hint-{labyrinth.game}")
    top = draw_heading(page, title, hint, say(language, "paper-player"))
    bottom = A4_HEIGHT - MARGIN - TALLIES_HEIGHT
    columns = _squares_across(labyrinth)
    size = INNER_WIDTH / columns
    rows = int((bottom - top - 1) // size)
    page.squares(MARGIN, top, columns, rows, size, RULING)
    if isinstance(labyrinth, TreasureMap):
        page.icon(Object.ENTRANCE, A4_WIDTH / 2, top + (rows // 2 + 0.5) * size, 0.8 * size, GREEN)
    _draw_north(page, say(language, "paper-north"), A4_WIDTH - MARGIN + 3.5, top)
    draw_tallies(page, language, labyrinth, bottom)
    return page


def _squares_across(labyrinth: Map) -> int:
    """A small Treasure labyrinth is for small hands. In Ring even the size is a secret."""
    if not isinstance(labyrinth, TreasureMap):
        return _RING_SQUARES
    sheet = labyrinth.board.sheet
    return _LARGE_SQUARES if 2 * max(sheet.width, sheet.height) <= _LARGE_SQUARES else _STANDARD_SQUARES


def _draw_north(page: Page, letter: str, x: float, top: float) -> None:
    page.write(x, top + 3, letter, 3.2, SOFT_INK, bold=True, anchor="middle")
    page.stroke(path((x, top + 13), (x, top + 4.5)) + arrowhead(x, top + 4.5, 0, -1, 1.2), SOFT_INK, 0.35)
