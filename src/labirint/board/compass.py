"""The eight ways to lay north and east on a sheet. They are also the eight ways to turn or mirror one."""

from functools import cache
from typing import NamedTuple

from labirint.board.directions import DIRECTIONS, Direction


class Compass(NamedTuple):
    """`compass[direction]` is where on the sheet that direction points."""

    north: Direction
    east: Direction
    south: Direction
    west: Direction

    @staticmethod
    def named(name: str) -> "Compass":
        """The compass called, say, "NE". Raises KeyError for any name but the eight."""
        return _BY_NAME[name]

    @property
    def name(self) -> str:
        return _NAMES[self]

    def then(self, twist: "Compass") -> "Compass":
        """This compass after the sheet under it has been turned or mirrored by `twist`."""
        return _compose(self, twist)

    def inverse(self) -> "Compass":
        return next(other for other in COMPASSES if self.then(other) == PLAIN)

    def carry(self, x: int, y: int) -> tuple[int, int]:
        """Where on the sheet lies the point `x` cells east and `y` south by this compass."""
        east_x, east_y = self.east.offset
        south_x, south_y = self.south.offset
        return x * east_x + y * south_x, x * east_y + y * south_y


@cache
def _compose(compass: Compass, twist: Compass) -> Compass:
    return Compass(*(twist[direction] for direction in compass))


COMPASSES = tuple(
    Compass(north, east, north.opposite, east.opposite)
    for north in DIRECTIONS
    for east in DIRECTIONS
    if (north - east) % 2
)
PLAIN = COMPASSES[0]
_NAMES = {compass: compass.north.name + compass.east.name for compass in COMPASSES}
_BY_NAME = {name: compass for compass, name in _NAMES.items()}
