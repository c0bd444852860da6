"""The four directions, numbered clockwise from north."""

from enum import IntEnum


class Direction(IntEnum):
    N = 0
    E = 1
    S = 2
    W = 3

    @property
    def opposite(self) -> "Direction":
        return DIRECTIONS[self ^ 2]

    @property
    def offset(self) -> tuple[int, int]:
        """The change of `x` and `y`, counted eastwards and southwards."""
        return _OFFSETS[self]


N, E, S, W = DIRECTIONS = (Direction.N, Direction.E, Direction.S, Direction.W)
_OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0))
