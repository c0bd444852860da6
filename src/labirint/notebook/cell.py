"""What is proved of one cell. What can change in a labyrinth is kept as it was last seen."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

EMPTY = "empty"
VOLCANO = "volcano"


class Side(IntEnum):
    UNKNOWN = 0
    OPEN = 1
    WALL = 2
    # Ring: bumped without a ring, so there is a wall, or a volcano beyond, or both.
    BLOCKED = 3
    # Treasure: a wall that the walker blew up.
    BLASTED = 4
    # Treasure: a wall that stood a bomb.
    OUTER = 5

    @property
    def is_open(self) -> bool:
        return self in OPEN_SIDES

    @property
    def is_wall(self) -> bool:
        return self in WALL_SIDES


OPEN_SIDES = frozenset({Side.OPEN, Side.BLASTED})
WALL_SIDES = frozenset({Side.WALL, Side.OUTER})
_UNKNOWN_SIDES = [Side.UNKNOWN] * 4


class Heap(NamedTuple):
    arrows: int = 0
    axes: int = 0
    rings: int = 0

    def plus(self, other: "Heap") -> "Heap":
        return Heap(self.arrows + other.arrows, self.axes + other.axes, self.rings + other.rings)


NO_HEAP = Heap()


@dataclass(slots=True)
class Cell:
    """`sides` is indexed by direction. `on` is None until the cell has been entered or otherwise proved."""

    sides: list[Side] = field(default_factory=_UNKNOWN_SIDES.copy)
    on: str | None = None
    visits: int = 0
    deaths: int = 0
    # The number of the last report that changed any of this.
    seq: int = 0

    # Ring. `found` sums all that was found here; `dropped` is what was left here since the last entry.
    found: Heap = NO_HEAP
    dropped: Heap = NO_HEAP
    beast_near: int = 0
    saw_someone: int = 0
    # What came of a ring thrown in here: "destroyed", "died" (so this is not Orodruin) or "won".
    thrown: str | None = None

    # Treasure. `destroyed` is the object that a bomb took from this cell, which is empty since.
    spent: bool = False
    destroyed: str | None = None
    item: str | None = None
    name: str | None = None
    # The most lives that an entry was seen to cost.
    hurt: int = 0
    # What the compass and the thread said here, as in the `here` event.
    exit: str | None = None
    way: str | None = None
