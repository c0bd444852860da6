"""Reading the drawing in a map's `grid`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import Any

from labirint.board import MAX_SIDE, E, N, S, W, cell_name, side_of
from labirint.errors import Argument, Fault
from labirint.maps.foreign import Redrawn, is_foreign, redrawn
from labirint.maps.limits import quoted
from labirint.maps.map import MapFormat, Mark, format_of

_STROKES = str.maketrans(
    dict.fromkeys("┌┐└┘├┤┬┴┼", "+") | dict.fromkeys("─‐‑‒−―", "-") | dict.fromkeys("│¦ǀ∣｜", "|")
)
_TAB_WIDTHS = (8, 4, 2)
# How many hyphens an editor may have turned into an en dash and into an em dash.
_DASH_WIDTHS = ((1, 1), (2, 3), (2, 2), (1, 2))
# How other programs mark a maze's start, and its goal, end or finish.
_DOOR_LETTERS = (("s",), ("g", "e", "f"))


@dataclass(slots=True)
class Drawing:
    """With no `width`, not even the size could be read. A ragged drawing has a row that ends early."""

    width: int = 0
    height: int = 0
    walls: set[int] = field(default_factory=set)
    marks: dict[int, Mark] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    is_whole: bool = False
    is_ragged: bool = False


def read_drawing(grid: str, game: str | None, first_line: int) -> Drawing:
    """With no `game`, the marks are not looked at."""
    ways = _ways_to_read(grid.translate(_STROKES), first_line)
    ours = _best_of(
        [_Reader(_single_spaced(lines), game, line).drawing for lines, line in ways], grid, first_line
    )
    if not ours.faults:
        return ours
    readings = [
        *filter(None, (_read_foreign(lines, game, line) for lines, line in _ways_to_read(grid, first_line)))
    ]
    if not readings:
        return ours
    theirs = _best_of(readings, grid, first_line)
    return theirs if not theirs.faults or is_foreign(grid) else ours


def _read_foreign(lines: list[str], game: str | None, first_line: int) -> Drawing | None:
    try:
        ours = redrawn(lines, first_line)
    except Fault as fault:
        return Drawing(faults=[fault])
    return ours and _Reader(ours, game, first_line).drawing


def _best_of(readings: list[Drawing], grid: str, first_line: int) -> Drawing:
    best = min(readings, key=lambda reading: (not reading.is_whole, len(reading.faults), reading.is_ragged))
    if "\t" in grid.strip() and _depends_on_tabs(best, readings):
        tabbed = grid.count("\n", 0, grid.index("\t"))
        best.faults.insert(0, Fault("map-drawing-tabs", line=first_line + tabbed))
    elif not best.is_whole and best.width and "+ +" in grid and "  " not in grid:
        best.faults = [Fault("map-drawing-squeezed", line=first_line)]
    return best


def _depends_on_tabs(best: Drawing, readings: list[Drawing]) -> bool:
    if best.is_whole:
        rivals = (
            reading for reading in readings if not reading.faults and reading.is_ragged == best.is_ragged
        )
        return any(reading != best for reading in rivals)
    return any(len(reading.faults) != len(best.faults) for reading in readings)


def _ways_to_read(grid: str, first_line: int) -> Iterator[tuple[list[str], int]]:
    """Tabs and long dashes stand for a number of signs that only the rest of the drawing can tell."""
    drawn = grid.rstrip()
    margin = drawn[: len(drawn) - len(drawn.lstrip())]
    drawn = drawn[margin.rfind("\n") + 1 :]
    tabs = _TAB_WIDTHS if "\t" in drawn else _TAB_WIDTHS[:1]
    dashes = _DASH_WIDTHS if "–" in drawn or "—" in drawn else _DASH_WIDTHS[:1]
    for tab, (short, long) in product(tabs, dashes):
        lines = drawn.replace("–", "-" * short).replace("—", "-" * long).expandtabs(tab).split("\n")
        yield lines, first_line + margin.count("\n")


class _Reader:
    def __init__(self, drawn: Redrawn, game: str | None, first_line: int) -> None:
        self.drawing = Drawing()
        self._format = format_of(game) if game else None
        self._line = first_line
        self._corners: list[int] = []
        lines, spacing = drawn
        if not self._measure(lines):
            return
        self.drawing.is_whole = True
        for number, line in enumerate(lines):
            self._line = first_line + int(spacing * number)
            y, is_row = divmod(number, 2)
            if _is_corner_line(line) == is_row and (is_row or "+" not in line):
                self._broken("map-drawing-row-missing" if is_row else "map-drawing-corners-missing")
                # Every line from here on would be out of turn.
                self.drawing.width = 0
                return
            (self._read_row if is_row else self._read_corner_line)(line.rstrip(), y)
        if len(lines) % 2 == 0:
            self._broken("map-drawing-unfinished")

    def _broken(self, code: str, **arguments: Argument) -> None:
        self.drawing.is_whole = False
        self.drawing.faults.append(Fault(code, line=self._line, **arguments))

    def _measure(self, lines: list[str]) -> bool:
        width, height = lines[0].count("+") - 1, len(lines) // 2
        if not _is_corner_line(lines[0]) or width < 1 or "++" in lines[0]:
            self._broken("map-drawing-start")
        elif width > MAX_SIDE or height > MAX_SIDE:
            self._broken("map-drawing-too-big", width=width, height=height, most=MAX_SIDE)
        elif height < 1:
            self._broken("map-drawing-unfinished")
        else:
            self.drawing.width, self.drawing.height = width, height
            if lines[0].startswith("+") and len(indents := {line.find("+") for line in lines[2::2]}) == 1:
                # A copied drawing often loses the indent of its first line.
                lines[0] = " " * indents.pop() + lines[0]
            for _ in range(width + 1):
                self._corners.append(lines[0].index("+", self._corners[-1] + 1 if self._corners else 0))
        return bool(self._corners)

    def _read_corner_line(self, line: str, y: int) -> None:
        below = y < self.drawing.height
        row, direction = (y, N) if below else (y - 1, S)
        for x, corner in enumerate(self._corners):
            if line[corner : corner + 1] != "+":
                cell = cell_name(min(x, self.drawing.width - 1), row)
                self._broken("map-drawing-corner", column=corner + 1, cell=cell)
                return
        self._check_margins(line)
        for x, (left, right) in enumerate(pairwise(self._corners)):
            stroke = line[left + 1 : right]
            if stroke.strip(" -") or stroke != stroke[::-1]:
                self._broken("map-drawing-wall", cell=cell_name(x, row), text=quoted(stroke))
            elif "-" in stroke:
                self.drawing.walls.add(side_of(row * self.drawing.width + x, direction))

    def _read_row(self, line: str, y: int) -> None:
        width = self.drawing.width
        self.drawing.is_ragged |= len(line) <= self._corners[-1]
        for x, corner in enumerate(self._corners):
            column, direction = (x, W) if x < width else (x - 1, E)
            stroke = line[corner : corner + 1].strip()
            inside = line[corner + 1 : self._corners[x + 1]].strip() if x < width else ""
            if "|" in inside:
                self._broken("map-drawing-shifted", cell=cell_name(column, y))
                return
            if stroke == "|":
                self.drawing.walls.add(side_of(y * width + column, direction))
            elif stroke:
                self._broken("map-drawing-side", cell=cell_name(column, y), text=quoted(stroke))
                return
            if inside and self._format:
                self._read_mark(self._format, inside, x, y)
        self._check_margins(line)

    def _read_mark(self, own: MapFormat[Any], spelling: str, x: int, y: int) -> None:
        doors = (
            door
            for door, letters in zip(own.doors, _DOOR_LETTERS, strict=False)
            if spelling.lower() in letters
        )
        if (mark := own.mark_spelled(spelling)) is not None or (mark := next(doors, None)) is not None:
            self.drawing.marks[y * self.drawing.width + x] = mark
            return
        code = "map-mark-unknown"
        if spelling in ("?", "\ufffd"):
            code = "map-mark-lost"
        elif spelling in own.ambiguous:
            code = "map-mark-ambiguous"
        where = {
            "cell": cell_name(x, y),
            "text": quoted(spelling),
            "marks": " ".join(map(own.spelling_of, own.spellings)),
        }
        self.drawing.faults.append(Fault(code, line=self._line, **where))

    def _check_margins(self, line: str) -> None:
        if outside := line[: self._corners[0]].strip() or line[self._corners[-1] + 1 :].strip():
            self._broken("map-drawing-outside", text=quoted(outside))


def _is_corner_line(line: str) -> bool:
    return line.lstrip().startswith("+")


def _single_spaced(lines: list[str]) -> Redrawn:
    """Some chats put an empty line after every line. A glued sheet's own rows may be empty too."""
    is_double = len(lines) > 4 and not _is_corner_line(lines[2]) and not "".join(lines[1::2]).strip()
    return Redrawn(lines[::2], 2) if is_double else Redrawn(lines)
