"""Placing a Treasure labyrinth's doors, loot and hazards where they make the walk interesting."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle

from labirint.board import NOWHERE, UNREACHABLE
from labirint.dice import Dice
from labirint.games.treasure.maps.layout import walkable_cells
from labirint.games.treasure.maps.recipe import TreasureRecipe
from labirint.games.treasure.objects import Monster, Object
from labirint.games.treasure.rules.map import TreasureMap

_HAZARDS = (Object.MONSTER, Object.STAKES, Object.PIT)
_SAFE_FIRST_STEPS = 3
_SPOTS_TRIED = 6


def furnish(plan: TreasureMap, recipe: TreasureRecipe, dice: Dice) -> TreasureMap | None:
    """The plan with every object that it lacks, or None if there is no room for them."""
    lacking = {kind: count - len(plan.cells_of(kind)) for kind, count in recipe.counts.items()}
    furnisher = _Furnisher(plan, dice)
    if len(furnisher.free) < sum(lacking.values()):
        return None
    furnisher.add_doors()
    for kind in (Object.CHEST, Object.BONUS, Object.AID):
        for _ in range(lacking[kind]):
            furnisher.add_loot(kind, on_the_way=recipe.loot_on_the_way or kind is Object.AID)
    hazards = dice.shuffled(kind for kind in _HAZARDS for _ in range(lacking[kind]))
    for turn, hazard in enumerate(hazards):
        furnisher.add_hazard(hazard, guards_loot=turn % 3 == 1)
    added = [
        cell
        for cell, kind in furnisher.objects.items()
        if kind is Object.MONSTER and cell not in plan.objects
    ]
    characters = {
        cell: monster for cell, monster in zip(added, cycle(recipe.characters)) if monster != Monster()
    }
    chests = [cell for cell, kind in furnisher.objects.items() if kind is Object.CHEST]
    holds = {**dict(zip(chests, cycle(recipe.chest_items))), **plan.holds}
    return replace(plan, objects=furnisher.objects, holds=holds, monsters={**plan.monsters, **characters})


class _Furnisher:
    def __init__(self, plan: TreasureMap, dice: Dice) -> None:
        self.objects = dict(plan.objects)
        self.free = walkable_cells(plan) - self.objects.keys()
        self._plan = plan
        self._board = plan.board
        self._dice = dice
        self._searches: dict[tuple[int, frozenset[int]], Sequence[int]] = {}
        self._places = [plan.board.sheet.place_of(cell) for cell in self.objects]
        exits = plan.board.exits
        self._ways = [4 - exits[side : side + 4].count(NOWHERE) for side in range(0, len(exits), 4)]
        self._dead_ends = [cell for cell in sorted(self.free) if self._ways[cell] == 1]

    def _cells_of(self, *kinds: Object) -> list[int]:
        return sorted(cell for cell, kind in self.objects.items() if kind in kinds)

    def _put(self, kind: Object, *wishes: Iterable[int]) -> None:
        """On a free cell of the first wish that has one, or else on any."""
        cells = next(
            cells
            for wish in (*wishes, sorted(self.free))
            if (cells := [*filter(self.free.__contains__, wish)])
        )
        cell = self._dice.choice(cells)
        self.free.remove(cell)
        self.objects[cell] = kind
        self._places.append(self._board.sheet.place_of(cell))

    def _distances(self, origin: int, *closed: int) -> Sequence[int]:
        search = (origin, frozenset(closed))
        if search not in self._searches:
            self._searches[search] = self._board.distances_avoiding(origin, (*self._plan.flows, *closed))
        return self._searches[search]

    def _far_from(self, origin: int, cells: Iterable[int]) -> list[int]:
        """The farther third of the cells."""
        distances = self._distances(origin)
        ranked = sorted(
            (cell for cell in cells if cell in self.free), key=lambda cell: (distances[cell], cell)
        )
        return ranked[2 * len(ranked) // 3 :]

    def add_doors(self) -> None:
        exits = self._cells_of(Object.EXIT)
        if not self._cells_of(Object.ENTRANCE):
            forks = [cell for cell in sorted(self.free) if self._ways[cell] > 1]
            self._put(Object.ENTRANCE, self._far_from(exits[0], forks) if exits else forks)
        if not exits:
            # A way ends at the exit, so only in a dead end does it hide nothing behind it.
            self._put(Object.EXIT, self._far_from(self._cells_of(Object.ENTRANCE)[0], self._dead_ends))

    def add_loot(self, kind: Object, *, on_the_way: bool) -> None:
        """It rewards a dead end, unless it is to be met on the way. Each is the loneliest of a few spots."""
        spots = [cell for cell in self._dead_ends if cell in self.free]
        if on_the_way or not spots:
            spots = sorted(self.free.difference(spots) or self.free)
        self._put(kind, [max((self._dice.choice(spots) for _ in range(_SPOTS_TRIED)), key=self._elbow_room)])

    def _elbow_room(self, cell: int) -> int:
        x, y = self._board.sheet.place_of(cell)
        return min(abs(x - other_x) + abs(y - other_y) for other_x, other_y in self._places)

    def add_hazard(self, kind: Object, *, guards_loot: bool) -> None:
        """Before a chest, or on the shortest safe way out if a longer one is left: either way, a choice."""
        entrance, way_out = self._cells_of(Object.ENTRANCE)[0], self._cells_of(Object.EXIT)[0]
        hazards = self._cells_of(*_HAZARDS)
        starts = [entrance, *self._cells_of(Object.MOUTH)]
        from_entrance, to_exit = self._distances(entrance, *hazards), self._distances(way_out, *hazards)
        spots = [cell for cell in sorted(self.free) if not 0 <= from_entrance[cell] <= _SAFE_FIRST_STEPS]
        loot = self._cells_of(Object.CHEST, Object.BONUS)
        doorsteps = {cell for at in loot for cell in self._board.exits[4 * at : 4 * at + 4]}
        guarding = [cell for cell in spots if cell in doorsteps and guards_loot]
        on_the_way = [cell for cell in spots if from_entrance[cell] + to_exit[cell] == to_exit[entrance]]
        for wish in (guarding, on_the_way, spots):
            tried = [self._dice.choice(wish) for _ in range(_SPOTS_TRIED if wish else 0)]
            for cell in sorted(dict.fromkeys(tried), key=self._elbow_room, reverse=True):
                around = self._distances(way_out, cell, *hazards)
                if all(around[start] != UNREACHABLE or to_exit[start] == UNREACHABLE for start in starts):
                    self._put(kind, [cell])
                    return
        self._put(kind, spots)
