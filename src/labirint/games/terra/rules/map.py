"""A Terra labyrinth as it is before the game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple

from labirint.board import NOWHERE, Board, Direction, Sheet
from labirint.games.terra.events import LAND, PIT, RIVER
from labirint.games.terra.options import TerraOptions
from labirint.maps.map import Map

TREASURES = TRUE, FALSE = "true", "false"


class BoardWithGaps(Board):
    """An edge is a wall only where one is drawn. The other outer sides are its `gaps`."""

    def __init__(self, sheet: Sheet, walls: Collection[int]) -> None:
        super().__init__(sheet, walls)
        self.gaps = frozenset(side for side, cell in enumerate(self.beyond) if cell == NOWHERE) - {*walls}

    def _identity(self) -> tuple[object, ...]:
        return *super()._identity(), self.gaps

    @property
    def walls(self) -> list[int]:
        return [side for side in super().walls if side not in self.gaps]

    def has_wall(self, cell: int, direction: int) -> bool:
        return super().has_wall(cell, direction) and 4 * cell + direction not in self.gaps


class Things(NamedTuple):
    """The last of the `treasures` lies on top."""

    bullets: int = 0
    grenades: int = 0
    treasures: tuple[str, ...] = ()


class Handicap(NamedTuple):
    """One of a map's `starts`. A count that is None is the option's."""

    cell: int
    bullets: int | None = None
    grenades: int | None = None
    wounded: bool = False
    treasure: str | None = None


@dataclass(frozen=True)
class TerraMap(Map):
    """`grounds` are by cell. `pits` has each one's number, and `hidden_exits` are sides."""

    game: ClassVar[str] = "terra"
    board: BoardWithGaps
    grounds: tuple[str, ...]
    flows: Mapping[int, Direction] = field(default_factory=dict)
    pits: Mapping[int, int] = field(default_factory=dict)
    things: Mapping[int, Things] = field(default_factory=dict)
    hidden_exits: frozenset[int] = frozenset()
    starts: tuple[Handicap, ...] = ()
    options: TerraOptions = field(default_factory=TerraOptions, kw_only=True)

    def cells_of(self, ground: str = LAND) -> list[int]:
        return [cell for cell, own in enumerate(self.grounds) if own == ground]

    @cached_property
    def next_pits(self) -> dict[int, int]:
        in_order = sorted(self.pits, key=self.pits.__getitem__)
        return dict(zip(in_order, in_order[1:] + in_order[:1], strict=True))

    def downstream(self, cell: int, pull: int) -> int:
        """Where a river leaves whoever it carries from this cell."""
        while pull and cell in self.flows:
            cell, pull = self.board.beyond[4 * cell + self.flows[cell]], pull - 1
        return cell

    def landing(self, cell: int) -> int:
        """Where whoever enters the cell ends up."""
        if self.grounds[cell] == RIVER:
            return self.downstream(cell, self.options.river_pull)
        return self.next_pits[cell] if self.grounds[cell] == PIT else cell
