"""Choosing where to go: the goal whose worth is greatest after the cost of the way there."""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from math import inf
from typing import Protocol, TypeAlias

from labirint.games.steps import MOVES, Step
from labirint.games.treasure.cell import TreasureCell
from labirint.games.treasure.objects import Object
from labirint.games.treasure.steps import BOMBS
from labirint.notebook import EMPTY, Place, Side
from labirint.notebook.cell import OPEN_SIDES
from labirint.notebook.placement import OFFSETS

# The steps that take a walker from one cell into the next.
Leg: TypeAlias = tuple[Step, ...]

# More than a standard sheet with its rim. On a larger one, the best goal among so many places will do.
_ENOUGH_PLACES = 500
_WALL = Side.WALL
_WAYS = tuple(
    (*offset, (move,), (bomb, move)) for offset, move, bomb in zip(OFFSETS, MOVES, BOMBS, strict=True)
)


class Prices(Protocol):
    """Everything is reckoned in moves."""

    # What it costs to blast a wall for a short cut; infinite if that is not to be done.
    breach: float
    # Where the river would carry the walker, if that is on the scrap.
    mouth: Place | None

    def crossing(self, cell: TreasureCell) -> tuple[float, bool]:
        """The cost of entering a cell with a known object, and whether to throw a bomb into it first."""

    def risk(self, place: Place) -> tuple[float, bool]:
        """What the signs add to the cost of entering a new cell, and whether to bomb it first."""

    def worth(self, place: Place) -> float:
        """How a new cell compares with the best that there could be: 0 or less."""


def best_plan(
    cells: Mapping[Place, TreasureCell], start: Place, prices: Prices, errands: Mapping[Place, float]
) -> list[Step]:
    """Dijkstra's search over the cells whose contents are known. All others are goals, as are `errands`."""
    came: dict[Place, tuple[Place, Leg]] = {}
    frontier: list[tuple[float, int, Place, Place, Leg]] = [(0, 0, start, start, ())]
    most_worth = max(errands.values(), default=0)
    best, best_gain, pushes = start, -inf, 0
    while frontier and most_worth - frontier[0][0] > best_gain:
        cost, _, place, before, leg = heappop(frontier)
        if place in came:
            continue
        if len(came) > _ENOUGH_PLACES and best != start:
            break
        came[place] = before, leg
        cell = cells.get(place)
        # A hazard that the signs gave away is blown up unvisited, and its cell is still to be seen.
        is_known = cell is not None and cell.on is not None and bool(cell.visits or not cell.destroyed)
        if place != start and (place in errands or not is_known):
            gain = (errands.get(place) or prices.worth(place)) - cost
            if gain > best_gain:
                best, best_gain = place, gain
        if is_known:
            for there, toll, leg in _legs_from(place, cells, prices):
                if there not in came:
                    pushes += 1
                    heappush(frontier, (cost + toll, pushes, there, place, leg))
    plan: list[Step] = []
    while best != start:
        best, leg = came[best]
        plan[:0] = leg
    return plan


def _legs_from(
    place: Place, cells: Mapping[Place, TreasureCell], prices: Prices
) -> Iterator[tuple[Place, float, Leg]]:
    x, y = place
    for side, (east, south, walk, blast) in zip(cells[place].sides, _WAYS, strict=True):
        there = x + east, y + south
        cell = cells.get(there)
        if cell is None or cell.on is None or cell.on == EMPTY:
            if side in OPEN_SIDES:
                risk, is_bombed = prices.risk(there) if cell and cell.threat else (0, False)
                yield there, 1 + risk, blast if is_bombed else walk
            elif side is _WALL and prices.breach < inf:
                yield there, 1 + prices.breach + prices.risk(there)[0], blast
        elif side in OPEN_SIDES and cell.on != Object.RIVER:
            toll, is_bombed = prices.crossing(cell)
            yield there, toll, blast if is_bombed else walk
        elif side in OPEN_SIDES and prices.mouth:
            yield prices.mouth, 1, walk
