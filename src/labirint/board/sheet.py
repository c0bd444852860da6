"""A rectangle of cells and the gluing of its edges.

A cell is a number, counted row by row. A side is `4 * cell + direction`.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from labirint.board.compass import PLAIN, Compass
from labirint.board.directions import DIRECTIONS, Direction, E, N, W

MAX_SIDE = 100
NOWHERE = -1

_SWAP_NORTH_SOUTH = Compass.named("SE")
_SWAP_EAST_WEST = Compass.named("NW")
_HALF_TURN = Compass.named("SW")
_CLOCKWISE = Compass.named("ES")
_ANTICLOCKWISE = Compass.named("WN")
_CELL_NAME = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,3})")


class Surface(StrEnum):
    PLANE = "plane"
    CYLINDER = "cylinder"
    MOEBIUS = "moebius"
    TORUS = "torus"
    KLEIN = "klein"
    PROJECTIVE = "projective"
    PILLOW = "pillow"
    TRIANGLE = "triangle"

    def fits(self, width: int, height: int) -> bool:
        if self is Surface.PILLOW:
            return height % 2 == 0
        return self is not Surface.TRIANGLE or width == height


class Gluing(NamedTuple):
    """By side: the cell beyond it (or NOWHERE), and the twist of whatever crosses, where there is one."""

    beyond: tuple[int, ...]
    twists: Mapping[int, Compass]


def side_of(cell: int, direction: int) -> int:
    return 4 * cell + direction


def column_name(x: int) -> str:
    earlier, letter = divmod(x, 26)
    return (column_name(earlier - 1) if earlier else "") + chr(ord("A") + letter)


def cell_name(x: int, y: int) -> str:
    return f"{column_name(x)}{y + 1}"


@dataclass(frozen=True, slots=True)
class Sheet:
    width: int
    height: int
    surface: Surface = Surface.PLANE
    shift: int = 0

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def gluing(self) -> Gluing:
        return _glue(self)

    def cell_at(self, x: int, y: int) -> int:
        return y * self.width + x

    def place_of(self, cell: int) -> tuple[int, int]:
        y, x = divmod(cell, self.width)
        return x, y

    def name_of(self, cell: int) -> str:
        return cell_name(*self.place_of(cell))

    def cell_named(self, name: str) -> int | None:
        """The cell called, say, "B3"; None if that is no name of a cell on this sheet."""
        if not (parts := _CELL_NAME.fullmatch(name)):
            return None
        column = 0
        for letter in parts[1]:
            column = 26 * column + ord(letter) - ord("A") + 1
        row = int(parts[2])
        return self.cell_at(column - 1, row - 1) if column <= self.width and row <= self.height else None

    def facing_side(self, side: int) -> int | None:
        """The same side as the cell beyond it sees it."""
        beyond, twists = self.gluing
        if beyond[side] == NOWHERE:
            return None
        return side_of(beyond[side], twists.get(side, PLAIN)[side % 4].opposite)


def _over_east_or_west(sheet: Sheet, y: int, direction: Direction) -> tuple[int, int, Compass] | None:
    last_x, last_y = sheet.width - 1, sheet.height - 1
    far_x = 0 if direction is E else last_x
    match sheet.surface:
        case Surface.CYLINDER | Surface.TORUS:
            return far_x, y, PLAIN
        case Surface.MOEBIUS | Surface.KLEIN | Surface.PROJECTIVE:
            return far_x, last_y - y, _SWAP_NORTH_SOUTH
        case Surface.PILLOW:
            return last_x - far_x, last_y - y, _HALF_TURN
        case Surface.TRIANGLE:
            return last_x - y, 0 if direction is E else last_y, _CLOCKWISE
    return None


def _over_north_or_south(sheet: Sheet, x: int, direction: Direction) -> tuple[int, int, Compass] | None:
    last_x, last_y = sheet.width - 1, sheet.height - 1
    far_y = last_y if direction is N else 0
    match sheet.surface:
        case Surface.TORUS:
            return (x + sheet.shift if direction is N else x - sheet.shift) % sheet.width, far_y, PLAIN
        case Surface.KLEIN | Surface.PILLOW:
            return x, far_y, PLAIN
        case Surface.PROJECTIVE:
            return last_x - x, far_y, _SWAP_EAST_WEST
        case Surface.TRIANGLE:
            return last_x if direction is N else 0, last_y - x, _ANTICLOCKWISE
    return None


def _cross(sheet: Sheet, x: int, y: int, direction: Direction) -> tuple[int, int, Compass] | None:
    east, south = direction.offset
    if 0 <= x + east < sheet.width and 0 <= y + south < sheet.height:
        return x + east, y + south, PLAIN
    if direction in (E, W):
        return _over_east_or_west(sheet, y, direction)
    return _over_north_or_south(sheet, x, direction)


@lru_cache(maxsize=64)
def _glue(sheet: Sheet) -> Gluing:
    beyond = [NOWHERE] * (4 * sheet.size)
    twists: dict[int, Compass] = {}
    for cell in range(sheet.size):
        place = sheet.place_of(cell)
        for direction in DIRECTIONS:
            crossing = _cross(sheet, *place, direction)
            if crossing is None or crossing[:2] == place:
                continue
            x, y, twist = crossing
            beyond[side_of(cell, direction)] = sheet.cell_at(x, y)
            if twist != PLAIN:
                twists[side_of(cell, direction)] = twist
    return Gluing(tuple(beyond), twists)
