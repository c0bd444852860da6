"""Places on a scrap, and the ways to lay one scrap on another."""

from typing import NamedTuple, TypeAlias

from labirint.board import DIRECTIONS, PLAIN, Compass

# Cells east and south of where the scrap began, by the seat's own compass.
Place: TypeAlias = tuple[int, int]

ORIGIN: Place = (0, 0)
OFFSETS = tuple(direction.offset for direction in DIRECTIONS)


def beyond(place: Place, direction: int) -> Place:
    east, south = OFFSETS[direction]
    return place[0] + east, place[1] + south


class Placement(NamedTuple):
    """A scrap turned so that its north and east lie as `compass` says, with its origin put on `x`, `y`."""

    compass: Compass = PLAIN
    x: int = 0
    y: int = 0

    @staticmethod
    def putting(place: Place, onto: Place, compass: Compass = PLAIN) -> "Placement":
        x, y = compass.carry(*place)
        return Placement(compass, onto[0] - x, onto[1] - y)

    def carry(self, place: Place) -> Place:
        x, y = self.compass.carry(*place)
        return x + self.x, y + self.y

    def then(self, other: "Placement") -> "Placement":
        return Placement(self.compass.then(other.compass), *other.carry((self.x, self.y)))

    def inverse(self) -> "Placement":
        return Placement.putting((self.x, self.y), ORIGIN, self.compass.inverse())


UNMOVED = Placement()
