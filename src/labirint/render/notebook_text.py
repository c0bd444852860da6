"""A scrap in characters, drawn like a map file. `@` is the player."""

from labirint.board import E, N, W
from labirint.notebook import Cell, Notebook, Place, Scrap, Side, beyond
from labirint.text.catalogue import say

_CELL_WIDTH, _CELL_HEIGHT = 4, 2
# By `Side`.
_LYING = (" . ", "   ", "---", "-?-", "- -", "===")
_STANDING = (":", " ", "|", "?", "'", "#")
_SIDE_NAMES = {Side.UNKNOWN: "unknown", Side.BLOCKED: "blocked", Side.BLASTED: "blasted", Side.OUTER: "outer"}


def notebook_text(
    notebook: Notebook, width: int | None = None, height: int | None = None, scrap: Scrap | None = None
) -> str:
    """The current scrap or another: as much around the player as fits `width` by `height` characters."""
    scrap = scrap or notebook.scrap
    columns, rows = _window(scrap, width, height)
    player = notebook.place if scrap.number == notebook.scrap.number else None
    lines = []
    for y in rows:
        lines.append(_lying_line(scrap, columns, y))
        cells = (_STANDING[_side(scrap, (x, y), W)] + _inside(scrap, (x, y), player) for x in columns)
        lines.append("".join(cells) + _STANDING[_side(scrap, (columns[-1], y), E)])
    lines.append(_lying_line(scrap, columns, rows[-1] + 1))
    return "\n".join(line.rstrip() for line in lines)


def notebook_legend(notebook: Notebook, language: str, scrap: Scrap | None = None) -> list[tuple[str, str]]:
    """The marks that `notebook_text` has used on the scrap, each with its meaning."""
    cells = (scrap or notebook.scrap).cells.values()
    marks = dict([("@", "notebook-you"), *sorted({mark for cell in cells for mark in _marks(cell)})])
    for side, name in _SIDE_NAMES.items():
        if any(side in cell.sides for cell in cells):
            marks[f"{_LYING[side].strip()} {_STANDING[side]}"] = f"notebook-side-{name}"
    return [(mark, say(language, meaning)) for mark, meaning in marks.items()]


def _window(scrap: Scrap, width: int | None, height: int | None) -> tuple[range, range]:
    left, top, right, bottom = scrap.bounds
    x, y = scrap.last_place
    return _span(left, right, x, width, _CELL_WIDTH), _span(top, bottom, y, height, _CELL_HEIGHT)


def _span(first: int, last: int, centre: int, room: int | None, a_cell: int) -> range:
    count = last - first + 1
    if room is not None:
        count = min(count, max(1, (room - 1) // a_cell))
    start = min(max(centre - count // 2, first), last - count + 1)
    return range(start, start + count)


def _side(scrap: Scrap, place: Place, direction: int) -> Side:
    """As either of its cells knows it. Between two cells that are not on the scrap, nothing is drawn."""
    there = beyond(place, direction)
    if place not in scrap.cells and there not in scrap.cells:
        return Side.OPEN
    return scrap.side(place, direction) or scrap.side(there, direction ^ 2)


def _lying_line(scrap: Scrap, columns: range, y: int) -> str:
    sides = (_corner(scrap, x, y) + _LYING[_side(scrap, (x, y), N)] for x in columns)
    return "".join(sides) + _corner(scrap, columns[-1] + 1, y)


def _corner(scrap: Scrap, x: int, y: int) -> str:
    around = ((x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1))
    return "+" if any(place in scrap.cells for place in around) else " "


def _inside(scrap: Scrap, place: Place, player: Place | None) -> str:
    cell = scrap.cells.get(place)
    marks = [mark for mark, _ in _marks(cell)] if cell else []
    if place == player:
        marks = ["@", *(mark for mark in marks if mark != "·")]
    return f"{''.join(marks)[:3]:^3}"


def _marks(cell: Cell) -> list[tuple[str, str]]:
    return cell.marks() or [("·", "notebook-walked")] * bool(cell.visits)
