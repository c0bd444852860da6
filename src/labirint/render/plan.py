"""The picture of a labyrinth on a page: squares, walls, objects, and how its edges are glued."""

from collections.abc import Iterable

from labirint.board import DIRECTIONS, NOWHERE, Direction, column_name, side_of
from labirint.maps import Map
from labirint.maps.seams import Stretch, seams_of
from labirint.render.page import (
    A4_WIDTH,
    GOLD,
    GREEN,
    INK,
    INNER_WIDTH,
    SOFT_INK,
    VIOLET,
    Page,
    arrowhead,
    path,
)
from labirint.render.pictures import pictures_of

SEAM_COLOURS = (VIOLET, GREEN, GOLD)
_LARGEST_CELL = 20
_LABEL = 2.6
# Millimetres outwards from a glued edge: to the cells' names, to the seam's line, and to the end of it all.
_TO_NAMES, _TO_SEAM, _SEAM_ROOM = 3.6, 8.8, 10.8
_SMALLEST_NAMED_CELL = 5.5


def draw_plan(page: Page, labyrinth: Map, top: float, room: float) -> float:
    """Centred, and at most `room` high. Returns where it ends."""
    plan = Plan(page, labyrinth, top, room)
    pictures_of(labyrinth.game).draw(plan, labyrinth)
    plan.draw_walls()
    plan.draw_seams()
    plan.draw_coordinates()
    return plan.bottom


def draw_dots(page: Page, points: Iterable[tuple[float, float]], cell_size: float) -> None:
    """The best way's mark."""
    page.stroke("".join(path((x, y), (x + 0.01, y)) for x, y in points), GREEN, cell_size / 7)


class Plan:
    def __init__(self, page: Page, labyrinth: Map, top: float, room: float) -> None:
        self.page = page
        self._board = labyrinth.board
        self._sheet = sheet = labyrinth.board.sheet
        self._seams = seams_of(sheet)
        glued = {stretch.side for seam in self._seams for stretch in (seam.one, seam.other)}
        self._above, _, below, self._beside = (_SEAM_ROOM if side in glued else 0 for side in DIRECTIONS)
        self.size = min(
            _LARGEST_CELL,
            (INNER_WIDTH - 2 * (self._beside + 2 * _LABEL)) / sheet.width,
            (room - self._above - below - 2 * _LABEL) / sheet.height,
        )
        self._left = (A4_WIDTH - self.size * sheet.width) / 2
        self._top = top + self._above + 2 * _LABEL
        self.bottom = self._top + self.size * sheet.height + below

    def middle(self, cell: int, towards: Direction | None = None, reach: float = 0) -> tuple[float, float]:
        """The middle of a cell, or the point `reach` millimetres from it."""
        x, y = self._sheet.place_of(cell)
        east, south = (0, 0) if towards is None else towards.offset
        return self._left + (x + 0.5) * self.size + east * reach, self._top + (
            y + 0.5
        ) * self.size + south * reach

    def tint(self, cell: int, colour: str) -> None:
        x, y = self.middle(cell)
        self.page.box(x - self.size / 2, y - self.size / 2, self.size, self.size, colour)

    def rule(self) -> None:
        self.page.squares(self._left, self._top, self._sheet.width, self._sheet.height, self.size)

    def draw_crowd(self, cell: int, icons: list[tuple[str, str]]) -> None:
        abreast = 1 if len(icons) == 1 else 2 if len(icons) <= 4 else 3
        size = self.size * (0.72 if abreast == 1 else 0.88 / abreast)
        rows = -(-len(icons) // abreast)
        x, y = self.middle(cell)
        for number, (name, colour) in enumerate(icons):
            row, column = divmod(number, abreast)
            place = (x + (column - (abreast - 1) / 2) * size, y + (row - (rows - 1) / 2) * size)
            self.page.icon(name, *place, size, colour)

    def draw_walls(self) -> None:
        strokes = []
        rocks = self._board.rocks
        for side in self._board.walls:
            cell, direction = side // 4, DIRECTIONS[side % 4]
            east, south = direction.offset
            x, y = self._sheet.place_of(cell)
            is_inner = 0 <= x + east < self._sheet.width and 0 <= y + south < self._sheet.height
            if is_inner and (east + south < 0 or rocks >= {cell, self._board.beyond[side]}):
                continue
            x_mm, y_mm = self.middle(cell, direction, half := self.size / 2)
            strokes.append(
                path((x_mm - south * half, y_mm - east * half), (x_mm + south * half, y_mm + east * half))
            )
        self.page.stroke("".join(strokes), INK, min(1.0, self.size / 12))

    def draw_seams(self) -> None:
        for number, seam in enumerate(self._seams):
            colour = SEAM_COLOURS[number % len(SEAM_COLOURS)]
            for stretch in (seam.one, seam.other):
                self._draw_stretch(stretch, str(number + 1), colour)

    def _draw_stretch(self, stretch: Stretch, number: str, colour: str) -> None:
        """An arrow along the edge, as its twin has; and by each opening, the cell that it leads to."""
        side, size = stretch.side, self.size
        (x0, y0), (x1, y1) = (self.middle(stretch.cells[end], side, size / 2 + _TO_SEAM) for end in (0, -1))
        length = abs(x1 - x0) + abs(y1 - y0)
        if length:
            east, south = (x1 - x0) / length, (y1 - y0) / length
            tail, tip = (
                (x0 - east * size / 3, y0 - south * size / 3),
                (x1 + east * size / 3, y1 + south * size / 3),
            )
            self.page.stroke(path(tail, tip) + arrowhead(*tip, east, south, 1.3), colour, 0.45)
        self.page.badge(number, (x0 + x1) / 2, (y0 + y1) / 2, 3.8, colour)
        for cell in stretch.cells if size >= _SMALLEST_NAMED_CELL else ():
            if (beyond := self._board.exits[side_of(cell, side)]) != NOWHERE:
                x, y = self.middle(cell, side, size / 2 + _TO_NAMES - (0 if side % 2 else 0.8))
                self.page.write(x, y + 0.9, self._sheet.name_of(beyond), 2.5, colour, anchor="middle")

    def _coordinate(self, x: float, y: float, text: str) -> None:
        size = min(_LABEL, 0.52 * self.size)
        self.page.write(x, y + 0.36 * size, text, size, SOFT_INK, bold=True, anchor="middle")

    def draw_coordinates(self) -> None:
        sheet = self._sheet
        for x in range(sheet.width):
            self._coordinate(self.middle(x)[0], self._top - self._above - _LABEL, column_name(x))
        for y in range(sheet.height):
            self._coordinate(
                self._left - self._beside - 1.3 * _LABEL, self.middle(y * sheet.width)[1], str(y + 1)
            )
