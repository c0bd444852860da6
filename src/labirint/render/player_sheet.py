"""The player's sheet: squared paper and boxes to keep count in. It tells nothing of the labyrinth."""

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
from labirint.render.pictures import pictures_of
from labirint.render.tallies import TALLIES_HEIGHT, draw_heading, draw_tallies
from labirint.text import say


def player_page(labyrinth: Map, language: str) -> Page:
    page = Page()
    title, hint = say(language, f"name-game-{labyrinth.game}"), say(language, f"paper-hint-{labyrinth.game}")
    top = draw_heading(page, title, hint, say(language, "paper-player"))
    bottom = A4_HEIGHT - MARGIN - TALLIES_HEIGHT
    pictures = pictures_of(labyrinth.game)
    columns = pictures.squares_across(labyrinth)
    size = INNER_WIDTH / columns
    rows = int((bottom - top - 1) // size)
    page.squares(MARGIN, top, columns, rows, size, RULING)
    if pictures.first_icon:
        page.icon(pictures.first_icon, A4_WIDTH / 2, top + (rows // 2 + 0.5) * size, 0.8 * size, GREEN)
    _draw_north(page, say(language, "paper-north"), A4_WIDTH - MARGIN + 3.5, top)
    draw_tallies(page, language, labyrinth, bottom)
    return page


def _draw_north(page: Page, letter: str, x: float, top: float) -> None:
    page.write(x, top + 3, letter, 3.2, SOFT_INK, bold=True, anchor="middle")
    page.stroke(path((x, top + 13), (x, top + 4.5)) + arrowhead(x, top + 4.5, 0, -1, 1.2), SOFT_INK, 0.35)
