"""Several labyrinths to print for a class: the rules, a sheet for each player, and a map for each host."""

from collections.abc import Sequence
from dataclasses import replace

from labirint.maps import Map
from labirint.render.host_sheet import host_pages, map_pages
from labirint.render.page import INNER_WIDTH, MARGIN, SOFT_INK, Page
from labirint.render.pdf import pages_pdf
from labirint.render.player_sheet import player_page
from labirint.render.tallies import draw_heading
from labirint.text import say
from labirint.text.rules import rules_markdown

_SIZE, _HEADING, _INDENT, _GAP = 3.9, 5, 8.4, 2.6
_STEPS = ("pairs", "host", "player", "swap")


def booklet_pdf(labyrinths: Sequence[Map], language: str) -> bytes:
    """`labyrinths` are of one game. Takes about as long as their sheets would."""
    game = say(language, f"name-game-{labyrinths[0].game}")
    return pages_pdf(booklet_pages(labyrinths, language), game)


def booklet_pages(labyrinths: Sequence[Map], language: str) -> list[Page]:
    first = labyrinths[0]
    pages = [_cover(first, len(labyrinths), language), player_page(first, language)]
    pages.append(host_pages(first, language)[-1])
    for number, labyrinth in enumerate(labyrinths, start=1):
        titled = replace(labyrinth, title=say(language, "booklet-labyrinth", number=number))
        pages += map_pages(titled, language, say(language, "paper-host"))[0]
    return pages


def _cover(labyrinth: Map, count: int, language: str) -> Page:
    page = Page()
    game = say(language, f"name-game-{labyrinth.game}")
    top = draw_heading(page, game, say(language, "booklet-count", count=count), "") + _GAP
    about, heading, steps = _opening_of(rules_markdown(language, labyrinth.game))
    top = page.paragraph(MARGIN, top, about, _SIZE, INNER_WIDTH)
    top = _draw_list(page, top, heading, steps)
    uses = [say(language, f"booklet-{step}") for step in _STEPS]
    _draw_list(page, top, say(language, "booklet-how"), uses)
    return page


def _opening_of(book: str) -> tuple[str, str, list[str]]:
    """A rule book's first paragraph, and the heading and steps of its "how to play"."""
    title, section, *_ = book.translate(dict.fromkeys(map(ord, "*`†"))).split("\n## ")
    heading, *lines = section.splitlines()
    steps = [line.partition(" ")[2] for line in lines if line[:1].isdigit()]
    return title.split("\n\n")[1].strip(), heading, steps


def _draw_list(page: Page, top: float, heading: str, steps: Sequence[str]) -> float:
    top += _HEADING + 3 * _GAP
    page.write(MARGIN, top, heading, _HEADING, bold=True)
    top += 1.5 * _GAP
    for number, step in enumerate(steps, start=1):
        page.badge(str(number), MARGIN + 2.5, top + 0.66 * _SIZE, 5, SOFT_INK)
        top = page.paragraph(MARGIN + _INDENT, top, step, _SIZE, INNER_WIDTH - _INDENT) + _GAP
    return top
