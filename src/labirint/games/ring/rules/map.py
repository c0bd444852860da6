"""A Ring labyrinth as it is before the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar

from labirint.board import Compass, Direction
from labirint.games.ring.options import RingOptions
from labirint.maps.map import Map


class BeastKind(StrEnum):
    BEAR = "bear"
    NAZGUL = "nazgul"
    GOLLUM = "gollum"
    COW = "cow"


class Ring(StrEnum):
    TRUE = "true"
    FALSE = "false"


@dataclass(frozen=True, slots=True)
class Things:
    arrows: int = 0
    axes: int = 0
    rings: tuple[Ring, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.arrows or self.axes or self.rings)

    def __add__(self, other: "Things") -> "Things":
        return Things(self.arrows + other.arrows, self.axes + other.axes, self.rings + other.rings)


@dataclass(frozen=True, slots=True)
class BeastStart:
    """The bear has a compass and a nazgul a heading; a missing one is drawn at random."""

    kind: BeastKind
    cell: int
    compass: Compass | None = None
    heading: Direction | None = None


@dataclass(frozen=True, slots=True)
class Start:
    cell: int
    compass: Compass | None = None


@dataclass(frozen=True)
class RingMap(Map):
    """`volcanoes` holds every volcano, and `orodruins` those of them in which the true ring wins."""

    game: ClassVar[str] = "ring"
    volcanoes: frozenset[int] = frozenset()
    orodruins: frozenset[int] = frozenset()
    things: Mapping[int, Things] = field(default_factory=dict)
    beasts: tuple[BeastStart, ...] = ()
    starts: tuple[Start, ...] = ()
    options: RingOptions = field(default_factory=RingOptions, kw_only=True)

    @property
    def plain_cells(self) -> list[int]:
        return [cell for cell in self.board.cells if cell not in self.volcanoes]
