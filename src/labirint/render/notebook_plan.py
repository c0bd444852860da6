"""The picture of a scrap on a page: floor, walls, icons, pencil and the player."""

from collections import defaultdict
from typing import NamedTuple

from labirint.board import DIRECTIONS, Direction
from labirint.notebook import Cell, Place, Side
from labirint.notebook.cell import Look
from labirint.notebook.collage import Collage
from labirint.render.page import A4_WIDTH, GOLD, INK, INNER_WIDTH, RED, SOFT_INK, WHITE, Page, arrowhead, path
from labirint.render.pictures import pictures_of

PENCIL, _YOU, _FLOOR, _SEEN, _CLASH = "#7a756b", "#2349b0", "#e3e8f4", "#f3f5fa", "#f2c4c0"
FAINT = "#a9b1c4"
# In millimetres.
_LARGEST_CELL, _SMALLEST_DETAILED_CELL, _TALLEST_PLAN, _TOP = 20, 2, 250, 22
_THINNEST = 0.1
_MOST_DOTS = 7
_GLYPHS = {"question": "?", "cross": "×", "dot": "•"}
# By side: its colour, its width in cells, and the stretches of it that are drawn.
_WHOLE = ((-0.5, 0.5),)
SIDE_STROKES = {
    Side.WALL: (INK, 0.09, _WHOLE),
    Side.OUTER: (INK, 0.2, _WHOLE),
    Side.BLOCKED: (INK, 0.07, ((-0.4, -0.23), (-0.085, 0.085), (0.23, 0.4))),
    Side.BLASTED: (RED, 0.07, ((-0.5, -0.3), (0.3, 0.5))),
}


class Pencil(NamedTuple):
    """Lines with their kinds, and marks with their icons and notes, as they lie on a collage."""

    lines: list[tuple[Place, Direction, str]]
    marks: list[tuple[Place, str | None, str]]

    @property
    def notes(self) -> dict[Place, str]:
        """A cell has one number in the picture, so the notes that merged scraps bring to it are joined."""
        notes = defaultdict(list)
        for place, _, note in self.marks:
            if note:
                notes[place].append(note)
        return {place: "; ".join(texts) for place, texts in notes.items()}


class ScrapPlan:
    """`icons` (with their colours) and `sides` gather what has been drawn, for the legend."""

    def __init__(self, game: str, places: list[Place]) -> None:
        self._pictures = pictures_of(game)
        xs, ys = zip(*places, strict=True)
        columns, rows = max(xs) - min(xs) + 3, max(ys) - min(ys) + 3
        self.page = Page()
        self._size = size = min(_LARGEST_CELL, INNER_WIDTH / columns, _TALLEST_PLAN / rows)
        left = (A4_WIDTH - size * columns) / 2
        self._origin = (left + (1.5 - min(xs)) * size, _TOP + (1.5 - min(ys)) * size)
        self.bottom: float = _TOP + rows * size
        self._is_detailed = size >= _SMALLEST_DETAILED_CELL
        if self._is_detailed:
            self.page.squares(left, _TOP, columns, rows, size)
        self._strokes: dict[tuple[str, float], list[str]] = defaultdict(list)
        self.icons: dict[str, str] = {}
        self.sides: set[Side] = set()

    def _at(self, place: Place, right: float = 0, down: float = 0) -> tuple[float, float]:
        return self._origin[0] + (place[0] + right) * self._size, self._origin[1] + (
            place[1] + down
        ) * self._size

    def _line(self, colour: str, width: float, *points: tuple[float, float]) -> None:
        self._strokes[colour, width].append(path(*points))

    def _along(
        self, place: Place, direction: Direction, colour: str, width: float, ends: tuple[float, float]
    ) -> None:
        east, south = direction.offset
        points = (self._at(place, east / 2 + south * end, south / 2 + east * end) for end in ends)
        self._line(colour, width, *points)

    def _icon(self, name: str, point: tuple[float, float], share: float, colour: str = "") -> None:
        self.icons[name] = RED if name in self._pictures.warnings else self._pictures.colour_of(name)
        self.page.icon(name, *point, share * self._size, colour or self.icons[name])

    def draw_floor(self, collage: Collage) -> None:
        floors = defaultdict(list)
        clash = collage.clash.union(*(repeat.fit.clash for repeat in collage.repeats))
        for place, cell in collage.scrap.cells.items():
            north, east, south, west = (0.5 if side.is_open else 0.4 for side in cell.sides)
            colour = _CLASH if place in clash else _FLOOR if cell.visits else _SEEN
            for left, top, right, bottom in ((-west, -0.4, east, 0.4), (-0.4, -north, 0.4, south)):
                corners = ((left, top), (right, top), (right, bottom), (left, bottom))
                floors[colour].append(path(*(self._at(place, *corner) for corner in corners)) + "z")
        self.page.shapes += [
            f'<path d="{"".join(parts)}" fill="{colour}"/>' for colour, parts in floors.items()
        ]

    def draw_cell(self, place: Place, cell: Cell) -> None:
        self.sides.update(cell.sides)
        look = cell.look()
        for direction, side in zip(DIRECTIONS, cell.sides, strict=True):
            colour, width, stretches = SIDE_STROKES.get(side, (INK, 0, ()))
            for ends in stretches:
                self._along(place, direction, colour, width, ends)
            if direction.name in look.pointers:
                east, south = direction.offset
                tip = self._at(place, east / 2, south / 2)
                self._strokes[GOLD, 0.05].append(arrowhead(*tip, east, south, self._size / 10))
        if self._is_detailed:
            self._draw_contents(place, cell, look)

    def _draw_contents(self, place: Place, cell: Cell, look: Look) -> None:
        main, second, *_ = *look.icons, None, None
        if main:
            self._icon(main, self._at(place, 0, -0.03), 0.6, FAINT if look.faint else "")
        if look.crossed:
            for slant in (-0.26, 0.26):
                self._line(RED, 0.05, self._at(place, -0.26, slant), self._at(place, 0.26, -slant))
        badges = ((look.senses[0], -1, -1), (look.senses[1], 1, 1), (second, 1, -1))
        for name, right, down in badges:
            if name:
                self._icon(name, self._at(place, 0.27 * right, 0.27 * down), 0.28)
        dots = min(cell.visits, _MOST_DOTS)
        for dot in range(dots):
            x, y = self._at(place, (dot - (dots - 1) / 2) * 0.1, 0.34 if main else 0)
            self._line(SOFT_INK, 0.07, (x, y), (x + 0.01, y))

    def draw_pencil(self, pencil: Pencil) -> None:
        for place, direction, kind in pencil.lines:
            if kind == "wall":
                self._along(place, direction, PENCIL, 0.06, _WHOLE[0])
            else:
                self._line(PENCIL, 0.03, self._at(place), self._at(place, *direction.offset))
        for place, icon, _ in pencil.marks:
            if icon in _GLYPHS:
                self.page.write(
                    *self._at(place, 0, 0.2), _GLYPHS[icon], 0.6 * self._size, PENCIL, anchor="middle"
                )
            elif icon:
                self._icon(icon, self._at(place), 0.6, PENCIL)

    def draw_note_numbers(self, pencil: Pencil) -> None:
        for number, place in enumerate(pencil.notes, start=1):
            self.page.badge(str(number), *self._at(place, -0.26, 0.26), 0.32 * self._size, PENCIL)

    def draw_strokes(self) -> None:
        for (colour, width), parts in self._strokes.items():
            self.page.stroke("".join(parts), colour, max(_THINNEST, width * self._size))

    def draw_player(self, place: Place, cell: Cell) -> None:
        """On a cell with an icon the player is only a ring, so as not to hide it."""
        (x, y), has_icon = self._at(place), bool(cell.look().icons)
        fill, radius = ("none", 0.42) if has_icon else (_YOU, 0.26)
        self.page.shapes.append(
            f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{max(1, radius * self._size):.2f}" fill="{fill}"'
            f' stroke="{_YOU}" stroke-width="{0.07 * self._size:.2f}"/>'
        )
        if not has_icon:
            self._icon("player", (x, y), 0.4, WHITE)
