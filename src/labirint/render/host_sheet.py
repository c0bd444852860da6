"""The host's sheet: the labyrinth with its legend, and a page of rules and scores."""

from collections.abc import Iterator

from labirint.maps import Map
from labirint.maps.map import format_of
from labirint.render.lettering import shortened, wrapped
from labirint.render.page import A4_HEIGHT, INK, INNER_WIDTH, LINE_SPACING, MARGIN, SOFT_INK, Page
from labirint.render.pictures import Entry, pictures_of
from labirint.render.plan import draw_dots, draw_plan
from labirint.render.tallies import TALLIES_HEIGHT, draw_heading, draw_roster, draw_tallies
from labirint.text import say
from labirint.text.options import describe_option
from labirint.text.rules import rules_summary

_BOTTOM = A4_HEIGHT - MARGIN
_COLUMNS = 3
_COLUMN = INNER_WIDTH / _COLUMNS
_ICON, _INDENT, _GAP = 6.4, 8.4, 2.4
_TITLE, _SMALL = 3.0, 2.5
_MOST_LINES = 12
_MOST_PAGES = 6
_PLAN_HEIGHTS = (150, 190)
_RULE_SIZES = (4.1, 3.9, 3.7, 3.5, 3.3, 3.1, 2.9, 2.7)

# An entry and the lines under its title, each with its colour.
_Block = tuple[Entry, list[tuple[str, str]]]


def host_pages(labyrinth: Map, language: str) -> list[Page]:
    return [*map_pages(labyrinth, language, say(language, "paper-host"))[0], _rules_page(labyrinth, language)]


def map_pages(labyrinth: Map, language: str, note: str = "") -> tuple[list[Page], float]:
    """The map, with more pages if its legend needs them; and where the first page's drawing ends."""
    page = Page()
    top = draw_heading(page, labyrinth.title or _game(labyrinth, language), _facts(labyrinth, language), note)
    legend = pictures_of(labyrinth.game).legend(language, labyrinth)
    blocks = [block for entry in legend for block in _blocks(entry)]
    rows = [blocks[first : first + _COLUMNS] for first in range(0, len(blocks), _COLUMNS)]
    least, most = _PLAN_HEIGHTS
    room = _BOTTOM - top - 2 * _GAP - sum(map(_height, rows))
    top = draw_plan(page, labyrinth, top, min(most, max(least, room))) + 2 * _GAP
    pages, end = [page], top
    for row in rows:
        if top + _height(row) > _BOTTOM + _GAP:
            if len(pages) == _MOST_PAGES:
                pages[-1].write(MARGIN, _BOTTOM + _TITLE, say(language, "paper-more"), _TITLE, SOFT_INK)
                break
            pages.append(Page())
            top = MARGIN
        for column, block in enumerate(row):
            _draw_block(pages[-1], block, MARGIN + column * _COLUMN, top)
        top += _height(row)
        end = top if len(pages) == 1 else end
    return pages, end


def _game(labyrinth: Map, language: str) -> str:
    return say(language, f"name-game-{labyrinth.game}")


def _facts(labyrinth: Map, language: str) -> str:
    sheet = labyrinth.board.sheet
    facts = [_game(labyrinth, language) if labyrinth.title else "", f"{sheet.width} × {sheet.height}"]
    if "surface" in format_of(labyrinth.game).keys:
        facts.append(say(language, f"name-surface-{sheet.surface}"))
    if labyrinth.author:
        facts.append(say(language, "paper-author", author=labyrinth.author))
    return " · ".join(filter(None, facts))


def _blocks(entry: Entry) -> Iterator[_Block]:
    room = _COLUMN - _INDENT - 1
    notes = entry.places if any(":" in place for place in entry.places) else [", ".join(entry.places)]
    lines = [(line, SOFT_INK) for line in wrapped(entry.about, _SMALL, room)]
    lines += [(line, INK) for note in notes for line in wrapped(note, _SMALL, room)]
    for first in range(0, max(1, len(lines)), _MOST_LINES):
        yield entry, lines[first : first + _MOST_LINES]


def _height(row: list[_Block]) -> float:
    return max(_ICON, (_TITLE + max(len(lines) for _, lines in row) * _SMALL) * LINE_SPACING) + _GAP


def _draw_block(page: Page, block: _Block, left: float, top: float) -> None:
    entry, lines = block
    if not entry.icon:
        draw_dots(page, [(left + step * _ICON / 4, top + _ICON / 3) for step in (1, 2, 3)], _ICON)
    elif entry.icon.isdigit():
        page.badge(entry.icon, left + _ICON / 2, top + _ICON / 2, 0.75 * _ICON, entry.colour)
    else:
        page.icon(entry.icon, left + _ICON / 2, top + _ICON / 2, _ICON, entry.colour)
    left += _INDENT
    page.write(
        left, top + _TITLE, shortened(entry.title, _TITLE, _COLUMN - _INDENT, bold=True), _TITLE, bold=True
    )
    for number, (line, colour) in enumerate(lines, start=1):
        page.write(left, top + _TITLE + number * _SMALL * LINE_SPACING + 0.2, line, _SMALL, colour)


def _rules_page(labyrinth: Map, language: str) -> Page:
    page = Page()
    top = draw_heading(
        page, _game(labyrinth, language), say(language, "paper-rules"), say(language, "paper-host")
    )
    rules = rules_summary(language, labyrinth.game)
    if changes := labyrinth.options.differences():
        changed = ". ".join(describe_option(language, name, value) for name, value in changes.items())
        rules = [say(language, "paper-changed", options=changed), *rules]
    room, bottom = INNER_WIDTH - _INDENT, _BOTTOM - TALLIES_HEIGHT

    def fits(size: float) -> bool:
        lines = sum(len(list(wrapped(rule, size, room))) for rule in rules)
        return top + lines * size * LINE_SPACING + len(rules) * _GAP < bottom

    size = next(filter(fits, _RULE_SIZES), _RULE_SIZES[-1])
    for number, rule in enumerate(rules, start=1 - bool(changes)):
        page.badge(str(number or "!"), MARGIN + 2.5, top + 0.66 * size, 5, SOFT_INK)
        top = page.paragraph(MARGIN + _INDENT, top, rule, size, room) + _GAP
    if roster := pictures_of(labyrinth.game).roster:
        draw_roster(page, language, roster, bottom)
    else:
        draw_tallies(page, language, labyrinth, bottom)
    return page
