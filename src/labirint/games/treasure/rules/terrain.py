"""A Treasure labyrinth as one walker has left it, and the best ways through it."""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from labirint.board import DIRECTIONS, NOWHERE, Direction, side_of
from labirint.games.treasure.objects import PIT_MOVES, STAKES_LIVES, Object
from labirint.games.treasure.rules.map import TreasureMap

# A cost is one number, in which a life outweighs any number of moves.
_LIFE = 1 << 32


class Way(NamedTuple):
    lives: int
    moves: int


class Terrain:
    def __init__(self, labyrinth: TreasureMap) -> None:
        self.map = labyrinth
        self.exits: Sequence[int] = labyrinth.board.exits
        self.objects = dict(labyrinth.objects)
        self.spent: set[int] = set()
        self.broken_walls: list[int] = []
        self._tolls: dict[int, int] = {}
        self._costs: dict[int, int] | None = None

    def break_wall(self, side: int) -> None:
        board = self.map.board
        facing = board.sheet.facing_side(side)
        if facing is None or self.exits[side] != NOWHERE:
            return
        # The map's own table is shared by every run until a wall falls.
        exits = self.exits if isinstance(self.exits, list) else list(self.exits)
        exits[side], exits[facing] = board.beyond[side], board.beyond[facing]
        self.exits = exits
        self.broken_walls.append(side)
        self._costs = None

    def destroy(self, cell: int) -> None:
        del self.objects[cell]
        self.spent.discard(cell)
        self._costs = None

    def spend(self, cell: int) -> None:
        self.spent.update(self.map.depots.get(cell, (cell,)))
        if self.objects[cell] is Object.MONSTER:
            self._costs = None

    def landing(self, cell: int) -> int:
        """Where a walker who enters the cell ends the move."""
        return self.map.mouths.get(cell, cell)

    def reachable(self) -> set[int]:
        """The cells that can be entered on a walk from the entrance with no bomb, river cells among them."""
        reached = {NOWHERE, self.map.entrance}
        queue = [self.map.entrance]
        for cell in queue:
            if cell == self.map.exit:
                continue
            for next_cell in (
                [self.landing(cell)] if cell in self.map.flows else self.exits[4 * cell : 4 * cell + 4]
            ):
                if next_cell not in reached:
                    reached.add(next_cell)
                    queue.append(next_cell)
        return reached - {NOWHERE}

    def best_way(self, cell: int) -> Way | None:
        """What a best way to the exit costs one who stands in the cell, or is carried off from it."""
        cost = self._costs_to_exit().get(self.landing(cell))
        return None if cost is None else Way(*divmod(cost, _LIFE))

    def best_sides(self, cell: int) -> list[Direction]:
        """Every side of the cell on which a best way begins."""
        costs = self._costs_to_exit()
        sides = []
        for direction in DIRECTIONS:
            entered = self.exits[side_of(cell, direction)]
            rest = costs.get(self.landing(entered))
            if rest is not None and rest + self._tolls.get(entered, 1) == costs.get(cell):
                sides.append(direction)
        return sides

    def _toll(self, cell: int) -> int:
        """The cost of entering a cell with an object, with no shield or ladder."""
        kind = self.objects[cell]
        if kind is Object.PIT:
            return 1 + PIT_MOVES
        if kind is Object.STAKES:
            return 1 + STAKES_LIVES * _LIFE
        if kind is Object.MONSTER and cell not in self.spent:
            monster = self.map.monster_at(cell)
            return 1 + monster.moves + monster.lives * _LIFE
        return 1

    def _costs_to_exit(self) -> dict[int, int]:
        """By cell that a walker can stand in. Dijkstra's search, backwards from the exit."""
        if self._costs is not None:
            return self._costs
        self._tolls = tolls = {cell: self._toll(cell) for cell in self.objects}
        ways_in: dict[int, list[int]] = {}
        for river, mouth in self.map.mouths.items():
            ways_in.setdefault(mouth, [mouth]).append(river)
        exits, flows = self.exits, self.map.flows
        costs: dict[int, int] = {}
        frontier = [(0, self.map.exit)]
        while frontier:
            cost, cell = heappop(frontier)
            if cell in costs:
                continue
            costs[cell] = cost
            for entered in ways_in.get(cell) or (cell,):
                cost_before = cost + tolls.get(entered, 1)
                for before in exits[4 * entered : 4 * entered + 4]:
                    if before != NOWHERE and before not in costs and before not in flows:
                        heappush(frontier, (cost_before, before))
        self._costs = costs
        return costs
