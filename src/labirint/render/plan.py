"""The picture of a labyrinth on a page: squares, walls, objects, and how its edges are glued."""

from collections import defaultdict
from collections.abc import Iterable

from labirint.board import DIRECTIONS, NOWHERE, Direction, column_name, side_of
from labirint.games.ring.map import Ring, RingMap
from labirint.games.treasure.map import TreasureMap
from labirint.games.treasure.objects import Object
from labirint.maps import Map, best_way_cells
from labirint.maps.seams import Stretch, seams_of
from labirint.maps.standard import depot_block
from labirint.render.page import (
    A4_WIDTH,
    GOLD,
    GREEN,
    INK,
    INNER_WIDTH,
    RED,
    SOFT_INK,
    VIOLET,
    WATER,
    Page,
    arrowhead,
    path,
)

SEAM_COLOURS = (VIOLET, GREEN, GOLD)
_COLOURS = {
    GREEN: ("entrance", "exit", "aid"),
    GOLD: ("room", "chest", "bonus", "depot", "ring"),
    RED: ("pit", "stakes", "monster", "orodruin", "bear", "nazgul", "gollum", "life"),
    WATER: ("river", "mouth"),
    SOFT_INK: ("rock",),
}
FALSE_RING = "#7d879e"
_PALE_WATER, _PALE_GOLD, _PALE_RED, _PALE_GREEN, _STONE = (
    "#cfe6f5",
    "#fbf0cd",
    "#fbe3dd",
    "#dcf0e0",
    "#d5d8df",
)
_TINTS = {
    Object.ENTRANCE: _PALE_GREEN,
    Object.EXIT: _PALE_GREEN,
    Object.ROOM: _PALE_GOLD,
    Object.DEPOT: _PALE_GOLD,
}
_LARGEST_CELL = 20
_LABEL = 2.6
# Millimetres outwards from a glued edge: to the cells' names, to the seam's line, and to the end of it all.
_TO_NAMES, _TO_SEAM, _SEAM_ROOM = 3.6, 8.8, 10.8
_SMALLEST_NAMED_CELL = 5.5


def colour_of(icon: str) -> str:
    return next((colour for colour, icons in _COLOURS.items() if icon in icons), INK)


def draw_plan(page: Page, labyrinth: Map, top: float, room: float) -> float:
    """Centred, and at most `room` high. Returns where it ends."""
    plan = _Plan(page, labyrinth, top, room)
    if isinstance(labyrinth, TreasureMap):
        plan.draw_treasure(labyrinth)
    else:
        plan.draw_ring(labyrinth)
    plan.draw_walls()
    plan.draw_seams()
    plan.draw_coordinates()
    return plan.bottom


def draw_dots(page: Page, points: Iterable[tuple[float, float]], cell_size: float) -> None:
    """The best way's mark."""
    page.stroke("".join(path((x, y), (x + 0.01, y)) for x, y in points), GREEN, cell_size / 7)


class _Plan:
    def __init__(self, page: Page, labyrinth: Map, top: float, room: float) -> None:
        self._page = page
        self._board = labyrinth.board
        self._sheet = sheet = labyrinth.board.sheet
        self._seams = seams_of(sheet)
        glued = {stretch.side for seam in self._seams for stretch in (seam.one, seam.other)}
        self._above, _, below, self._beside = (_SEAM_ROOM if side in glued else 0 for side in DIRECTIONS)
        self._size = min(
            _LARGEST_CELL,
            (INNER_WIDTH - 2 * (self._beside + 2 * _LABEL)) / sheet.width,
            (room - self._above - below - 2 * _LABEL) / sheet.height,
        )
        self._left = (A4_WIDTH - self._size * sheet.width) / 2
        self._top = top + self._above + 2 * _LABEL
        self.bottom = self._top + self._size * sheet.height + below

    def _middle(self, cell: int, towards: Direction | None = None, reach: float = 0) -> tuple[float, float]:
        """The middle of a cell, or the point `reach` millimetres from it."""
        x, y = self._sheet.place_of(cell)
        east, south = (0, 0) if towards is None else towards.offset
        return self._left + (x + 0.5) * self._size + east * reach, self._top + (
            y + 0.5
        ) * self._size + south * reach

    def _tint(self, cell: int, colour: str) -> None:
        x, y = self._middle(cell)
        self._page.box(x - self._size / 2, y - self._size / 2, self._size, self._size, colour)

    def _rule(self) -> None:
        self._page.squares(self._left, self._top, self._sheet.width, self._sheet.height, self._size)

    def draw_treasure(self, labyrinth: TreasureMap) -> None:
        page, size = self._page, self._size
        for cell, kind in labyrinth.objects.items():
            if kind in _TINTS:
                self._tint(cell, _TINTS[kind])
        self._rule()
        flows = labyrinth.flows.items()
        page.stroke(
            "".join(path(self._middle(c), self._middle(c, flow, size)) for c, flow in flows),
            _PALE_WATER,
            0.8 * size,
        )
        arrows = (
            path(self._middle(cell, flow, -size / 5), tip := self._middle(cell, flow, size / 5))
            + arrowhead(*tip, *flow.offset, size / 7)
            for cell, flow in flows
        )
        page.stroke("".join(arrows), WATER, size / 20)
        draw_dots(
            page, (self._middle(c) for c in best_way_cells(labyrinth) if c not in labyrinth.objects), size
        )
        drawn = set(labyrinth.flows)
        for depot in sorted(set(labyrinth.depots.values()), key=min):
            if depot == depot_block(min(depot), self._sheet.width)[0]:
                x, y = self._middle(min(depot))
                page.icon(Object.DEPOT, x + size / 2, y + size / 2, 1.35 * size, GOLD)
                drawn |= depot
        for cell in sorted(labyrinth.objects.keys() - drawn):
            kind = labyrinth.objects[cell]
            page.icon(kind, *self._middle(cell), 0.74 * size, colour_of(kind))

    def draw_ring(self, labyrinth: RingMap) -> None:
        icons: dict[int, list[tuple[str, str]]] = defaultdict(list)
        for cell in sorted(self._board.rocks):
            self._tint(cell, _STONE)
            icons[cell].append(("rock", SOFT_INK))
        for cell in sorted(labyrinth.volcanoes):
            self._tint(cell, _PALE_RED)
            icons[cell].append(("orodruin", RED) if cell in labyrinth.orodruins else ("volcano", INK))
        self._rule()
        for start in labyrinth.starts:
            icons[start.cell].append(("player", INK))
        for beast in labyrinth.beasts:
            icons[beast.cell].append((beast.kind, colour_of(beast.kind)))
        for cell, heap in labyrinth.things.items():
            if Ring.TRUE in heap.rings:
                self._tint(cell, _PALE_GOLD)
            icons[cell] += [
                ("ring", GOLD if ring is Ring.TRUE else FALSE_RING) for ring in Ring if ring in heap.rings
            ]
            icons[cell] += [
                (name, INK) for name, count in (("axe", heap.axes), ("arrow", heap.arrows)) if count
            ]
        for cell, crowd in icons.items():
            self._draw_crowd(cell, list(dict.fromkeys(crowd)))

    def _draw_crowd(self, cell: int, icons: list[tuple[str, str]]) -> None:
        abreast = 1 if len(icons) == 1 else 2 if len(icons) <= 4 else 3
        size = self._size * (0.72 if abreast == 1 else 0.88 / abreast)
        rows = -(-len(icons) // abreast)
        x, y = self._middle(cell)
        for number, (name, colour) in enumerate(icons):
            row, column = divmod(number, abreast)
            place = (x + (column - (abreast - 1) / 2) * size, y + (row - (rows - 1) / 2) * size)
            self._page.icon(name, *place, size, colour)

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
            x_mm, y_mm = self._middle(cell, direction, half := self._size / 2)
            strokes.append(
                path((x_mm - south * half, y_mm - east * half), (x_mm + south * half, y_mm + east * half))
            )
        self._page.stroke("".join(strokes), INK, min(1.0, self._size / 12))

    def draw_seams(self) -> None:
        for number, seam in enumerate(self._seams):
            colour = SEAM_COLOURS[number % len(SEAM_COLOURS)]
            for stretch in (seam.one, seam.other):
                self._draw_stretch(stretch, str(number + 1), colour)

    def _draw_stretch(self, stretch: Stretch, number: str, colour: str) -> None:
        """An arrow along the edge, as its twin has; and by each opening, the cell that it leads to."""
        side, size = stretch.side, self._size
        (x0, y0), (x1, y1) = (self._middle(stretch.cells[end], side, size / 2 + _TO_SEAM) for end in (0, -1))
        length = abs(x1 - x0) + abs(y1 - y0)
        if length:
            east, south = (x1 - x0) / length, (y1 - y0) / length
            tail, tip = (
                (x0 - east * size / 3, y0 - south * size / 3),
                (x1 + east * size / 3, y1 + south * size / 3),
            )
            self._page.stroke(path(tail, tip) + arrowhead(*tip, east, south, 1.3), colour, 0.45)
        self._page.badge(number, (x0 + x1) / 2, (y0 + y1) / 2, 3.8, colour)
        for cell in stretch.cells if size >= _SMALLEST_NAMED_CELL else ():
            if (beyond := self._board.exits[side_of(cell, side)]) != NOWHERE:
                x, y = self._middle(cell, side, size / 2 + _TO_NAMES - (0 if side % 2 else 0.8))
                self._page.write(x, y + 0.9, self._sheet.name_of(beyond), 2.5, colour, anchor="middle")

    def _coordinate(self, x: float, y: float, text: str) -> None:
        size = min(_LABEL, 0.52 * self._size)
        self._page.write(x, y + 0.36 * size, text, size, SOFT_INK, bold=True, anchor="middle")

    def draw_coordinates(self) -> None:
        sheet = self._sheet
        for x in range(sheet.width):
            self._coordinate(self._middle(x)[0], self._top - self._above - _LABEL, column_name(x))
        for y in range(sheet.height):
            self._coordinate(
                self._left - self._beside - 1.3 * _LABEL, self._middle(y * sheet.width)[1], str(y + 1)
            )
