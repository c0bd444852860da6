"""What is proved of one cell. What can change in a labyrinth is kept as it was last seen."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import ClassVar, NamedTuple, Self

EMPTY = "empty"


class Side(IntEnum):
    UNKNOWN = 0
    OPEN = 1
    WALL = 2
    # Bumped into, so there is a wall, or the game's barrier beyond, or both.
    BLOCKED = 3
    # A wall that the player blew up.
    BLASTED = 4
    # A wall that stood a bomb.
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


class Look(NamedTuple):
    """How a cell is drawn, on the page and in pictures.

    `icons` are the most telling first, and the first is `faint` once it is gone. `senses` are for the top
    left and the bottom right corner, and `pointers` are the sides that have an arrow.
    """

    icons: Sequence[str] = ()
    faint: bool = False
    crossed: bool = False
    senses: tuple[str | None, str | None] = (None, None)
    pointers: str = ""


@dataclass(slots=True)
class Cell:
    """`sides` is indexed by direction. `on` is None until the cell has been entered or otherwise proved.

    A game adds fields for what else its reports tell of a cell.
    """

    # What a cell may hold that can feel like a wall from outside.
    barrier: ClassVar[str | None] = None
    # What a labyrinth has only one of.
    landmarks: ClassVar[Collection[str]] = ()

    sides: list[Side] = field(default_factory=_UNKNOWN_SIDES.copy)
    on: str | None = None
    visits: int = 0
    deaths: int = 0
    # The number of the last report that changed any of this.
    seq: int = 0

    @property
    def first_on(self) -> str | None:
        """What was here before the player changed it."""
        return self.on

    def contradicts(self, other: Self) -> bool:
        """Whether the game's own fields show that the two are not one cell."""
        return False

    def add_history(self, later: Self) -> None:
        """Take in the game's own fields from a later sight of this cell."""

    def look(self) -> Look:
        return Look([self.on] if self.on and self.on != EMPTY else [])

    def marks(self) -> list[tuple[str, str]]:
        """For a drawing in characters: each with the id of its meaning, the most important first."""
        return []
