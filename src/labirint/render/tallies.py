"""What the host's and the player's sheets share: the heading, and boxes to keep count in."""

from collections.abc import Mapping

from labirint.maps import Map
from labirint.render.lettering import shortened, width_of
from labirint.render.page import A4_WIDTH, INK, INNER_WIDTH, MARGIN, RULING, SHADE, SOFT_INK, Page, path
from labirint.render.pictures import pictures_of, title_of
from labirint.text import say

TALLIES_HEIGHT = 60
_RIGHT = A4_WIDTH - MARGIN
_LABEL = 3.0
_BOXES, _BOX_ROWS, _BOX_HEIGHT, _STROKES_A_BOX = 20, 4, 6.5, 5
_ROSTER_ROWS, _ROSTER_ROW = 6, 8.5


def draw_heading(page: Page, title: str, subtitle: str, note: str) -> float:
    """Returns where the page's body may start."""
    room = INNER_WIDTH - width_of(note, _LABEL) - 4
    page.write(MARGIN, MARGIN + 5, shortened(title, 6.5, room, bold=True), 6.5, bold=True)
    page.write(_RIGHT, MARGIN + 5, note, _LABEL, SOFT_INK, anchor="end")
    page.write(MARGIN, MARGIN + 10.3, shortened(subtitle, _LABEL, INNER_WIDTH), _LABEL, SOFT_INK)
    page.stroke(path((MARGIN, MARGIN + 13), (_RIGHT, MARGIN + 13)), INK, 0.35)
    return MARGIN + 16


def draw_tallies(page: Page, language: str, labyrinth: Map, top: float) -> None:
    pictures = pictures_of(labyrinth.game)
    counted, stocks, ticks = pictures.tallies(labyrinth)
    width = INNER_WIDTH / max(1, len(stocks))
    for number, (icon, name, count) in enumerate(stocks):
        left = MARGIN + number * width
        page.icon(icon, left + 2.4, top + 3.4, 4.6, pictures.colour_of(icon))
        page.write(left + 6, top + 4.5, say(language, f"paper-{name}"), _LABEL, bold=True)
        page.box(
            left, top + 6.6, width - (3 if number + 1 < len(stocks) else 0), 9, outline=RULING, radius=1.2
        )
        page.write(left + 2, top + 12.6, str(count), 4.2, SOFT_INK)
    for number, name in enumerate(ticks):
        left = MARGIN + number * INNER_WIDTH / len(ticks)
        page.box(left, top + 18.5, 4.6, 4.6, outline=RULING, radius=0.8)
        page.icon(name, left + 8.4, top + 20.8, 4.6, pictures.colour_of(name))
        page.write(left + 12, top + 21.9, title_of(language, name), _LABEL)
    _draw_count(page, say(language, f"paper-{counted}"), say(language, "paper-tally"), top + 30.5)


def _draw_count(page: Page, title: str, hint: str, top: float) -> None:
    page.write(MARGIN, top, title, _LABEL, bold=True)
    page.write(MARGIN + width_of(title, _LABEL, bold=True) + 3, top, hint, 2.5, SOFT_INK)
    width = (INNER_WIDTH - 8) / _BOXES
    for row in range(_BOX_ROWS):
        y = top + 2 + row * _BOX_HEIGHT
        for column in range(_BOXES):
            page.box(MARGIN + column * width, y, width, _BOX_HEIGHT, outline=RULING)
        total = (row + 1) * _BOXES * _STROKES_A_BOX
        page.write(_RIGHT, y + 4.3, str(total), _LABEL, SOFT_INK, anchor="end")


def draw_roster(page: Page, language: str, columns: Mapping[str, int], top: float) -> None:
    """A line for each player."""
    left: float = MARGIN
    for name, width in columns.items():
        page.box(left, top + 2, width, 7, SHADE, RULING)
        page.write(left + 2, top + 6.6, say(language, f"paper-roster-{name}"), _LABEL, bold=True)
        for row in range(_ROSTER_ROWS):
            page.box(left, top + 9 + row * _ROSTER_ROW, width, _ROSTER_ROW, outline=RULING)
        left += width
