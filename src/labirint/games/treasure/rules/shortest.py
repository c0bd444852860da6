"""The fewest moves in which a walker who knows the map gets out alive, using no bomb."""

from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from labirint.games.steps import MOVES
from labirint.games.treasure.objects import Item, Object
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.run import Outcome, Run
from labirint.games.treasure.rules.terrain import Terrain

# Things to pick up multiply the positions, and a drawn map may be full of them.
_MOST_POSITIONS = 30_000


class _Position(NamedTuple):
    cell: int
    lives: int
    ladders: int
    shields: int
    spent: frozenset[int]


def shortest_way(labyrinth: TreasureMap) -> int | None:
    """None if there is no such way, or too many to search. A*, in which a real run makes every move."""
    run, bare = Run(labyrinth), Terrain(labyrinth)
    bare.objects.clear()
    helps_or_harms = frozenset(
        cell
        for cell, kind in labyrinth.objects.items()
        if kind in (Object.AID, Object.MONSTER) or labyrinth.items.get(cell) in (Item.LADDER, Item.SHIELD)
    )
    ties = count(step=-1)
    frontier = [(0, next(ties), 0, _position(run, helps_or_harms))]
    seen: set[_Position] = set()
    while frontier and len(seen) < _MOST_POSITIONS:
        _, _, moves, position = heappop(frontier)
        if position.cell == labyrinth.exit:
            return moves
        if position in seen:
            continue
        seen.add(position)
        for move in MOVES:
            _put(run, position, moves)
            run.step(move)
            if run.outcome is not Outcome.PERISHED and (rest := bare.best_way(run.cell)):
                reached = _position(run, helps_or_harms)
                heappush(frontier, (run.moves + rest.moves, next(ties), run.moves, reached))
    return None


def _position(run: Run, cells_that_matter: frozenset[int]) -> _Position:
    spent = cells_that_matter & run.terrain.spent
    return _Position(run.cell, run.lives, run.kit[Item.LADDER], run.kit[Item.SHIELD], spent)


def _put(run: Run, position: _Position, moves: int) -> None:
    run.cell, run.lives, run.moves, run.outcome = position.cell, position.lives, moves, None
    run.kit = dict.fromkeys(run.kit, 0) | {"ladder": position.ladders, "shield": position.shields}
    run.terrain.spent = set(position.spent)
