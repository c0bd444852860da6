"""A scrap in the form in which scraps are compared: yes-or-no marks on points.

Points are places doubled, so that a cell's four sides have points of their own around it. Turning or
shifting a scrap then moves cells and sides alike.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeAlias

from labirint.board import COMPASSES
from labirint.games.ring.cell import VOLCANO
from labirint.notebook import EMPTY, Place, Placement, Scrap, Side, beyond
from labirint.notebook.placement import OFFSETS

Point: TypeAlias = tuple[int, int]
YES, NO = 1, -1
# Indexes into `Marks.layers`.
WALKABLE, PASSABLE, DEADLY = range(3)

_AXES = {compass: (*compass.east.offset, *compass.south.offset) for compass in COMPASSES}


def cell_point(place: Place) -> Point:
    return 2 * place[0], 2 * place[1]


def side_point(place: Place, direction: int) -> Point:
    east, south = OFFSETS[direction]
    return 2 * place[0] + east, 2 * place[1] + south


def is_cell(point: Point) -> bool:
    return not (point[0] | point[1]) & 1


def carry(placement: Placement, points: Iterable[Point]) -> list[Point]:
    """Where points go when the places around them are carried by `placement`."""
    east_x, east_y, south_x, south_y = _AXES[placement.compass]
    left, top = 2 * placement.x, 2 * placement.y
    return [(left + x * east_x + y * south_x, top + x * east_y + y * south_y) for x, y in points]


@dataclass(slots=True, eq=False)
class Marks:
    """Each is YES or NO, in the order of learning.

    `walkable`: whether a player without a ring can cross this side or stand in this cell.
    `passable`: for a side that is not walkable, whether it lets a bearer through, into a volcano.
    `deadly`: the volcanoes where the true ring killed its thrower.
    """

    walkable: dict[Point, int] = field(default_factory=dict)
    passable: dict[Point, int] = field(default_factory=dict)
    deadly: dict[Point, int] = field(default_factory=dict)

    @property
    def layers(self) -> tuple[dict[Point, int], ...]:
        return self.walkable, self.passable, self.deadly

    def latest(self, count: int) -> "Marks":
        return Marks(
            *(dict(islice(layer.items(), max(0, len(layer) - count), None)) for layer in self.layers)
        )

    def copy_cell(self, scrap: Scrap, place: Place) -> None:
        """Take over what the notebook has proved of one cell and its sides."""
        cell = scrap.cells[place]
        self.walkable[cell_point(place)] = NO if cell.on == VOLCANO else YES
        if cell.thrown == "died":
            self.deadly[cell_point(place)] = YES
        for direction, side in enumerate(cell.sides):
            if side is Side.OPEN:
                far = scrap.cells[beyond(place, direction)].on
                if cell.on == far == EMPTY:
                    self.walkable[side_point(place, direction)] = YES
                elif far:
                    self.walkable[side_point(place, direction)] = NO
                    self.passable[side_point(place, direction)] = YES
            elif side:
                self.walkable[side_point(place, direction)] = NO
                if side is Side.WALL:
                    self.passable[side_point(place, direction)] = NO
