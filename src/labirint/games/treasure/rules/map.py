"""A Treasure labyrinth as its author drew it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle
from typing import ClassVar

from labirint.board import NOWHERE, Direction, side_of
from labirint.games.treasure.objects import DEFAULT_ITEMS, HAZARDS, Item, Monster, Object
from labirint.games.treasure.options import TreasureOptions
from labirint.maps.map import Map

_USUAL_MONSTER = Monster()


@dataclass(frozen=True)
class TreasureMap(Map):
    """`flows` has every river cell's arrow. `holds` and `monsters` have only what the author named."""

    game: ClassVar[str] = "treasure"
    objects: Mapping[int, Object]
    flows: Mapping[int, Direction] = field(default_factory=dict)
    holds: Mapping[int, Item] = field(default_factory=dict)
    monsters: Mapping[int, Monster] = field(default_factory=dict)
    options: TreasureOptions = field(default_factory=TreasureOptions, kw_only=True)

    def cells_of(self, kind: Object) -> list[int]:
        """In reading order."""
        return sorted(cell for cell, there in self.objects.items() if there is kind)

    def monster_at(self, cell: int) -> Monster:
        return self.monsters.get(cell, _USUAL_MONSTER)

    def hazards_beside(self, cell: int) -> int:
        """Wall or no wall."""
        return sum(self.objects.get(there) in HAZARDS for there in self.board.beyond[4 * cell : 4 * cell + 4])

    @cached_property
    def entrance(self) -> int:
        return self.cells_of(Object.ENTRANCE)[0]

    @cached_property
    def exit(self) -> int:
        return self.cells_of(Object.EXIT)[0]

    @cached_property
    def items(self) -> Mapping[int, Item]:
        """What every room, chest and bonus holds."""
        return {
            cell: self.holds.get(cell, item)
            for kind, items in DEFAULT_ITEMS.items()
            for cell, item in zip(self.cells_of(kind), cycle(items))
        }

    @cached_property
    def mouths(self) -> Mapping[int, int]:
        """By river cell: the mouth that it carries a walker to, or NOWHERE if its flow never gets to one."""
        ends: dict[int, int] = {}
        for source in self.flows:
            course: dict[int, None] = {}
            cell = source
            while cell in self.flows and cell not in ends and cell not in course:
                course[cell] = None
                cell = self.board.exits[side_of(cell, self.flows[cell])]
            end = cell if self.objects.get(cell) is Object.MOUTH else ends.get(cell, NOWHERE)
            ends.update(dict.fromkeys(course, end))
        return ends

    @cached_property
    def depots(self) -> Mapping[int, frozenset[int]]:
        """By depot cell: all the cells of its depot. Cells that share a side are one, wall or no wall."""
        depots: dict[int, frozenset[int]] = {}
        unseen = set(self.cells_of(Object.DEPOT))
        while unseen:
            depot = [unseen.pop()]
            for cell in depot:
                touching = unseen.intersection(self.board.beyond[4 * cell : 4 * cell + 4])
                unseen -= touching
                depot += touching
            depots.update(dict.fromkeys(depot, frozenset(depot)))
        return depots
