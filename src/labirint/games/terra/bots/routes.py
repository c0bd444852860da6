"""Which movement is worth most, on one guess at the chart."""

from collections.abc import Mapping
from typing import NamedTuple

from labirint.games.terra.events import DELTA, PIT, RIVER
from labirint.games.terra.notebook import chart
from labirint.games.terra.notebook.chart import Chart, Link, is_one

ONWARD_WAY = 4
# What is left of a prize for each turn that it takes.
_PATIENCE = 0.75
_FARTHEST = 12


class Wishes(NamedTuple):
    """The worth of entering an unknown cell, and of standing in certain ones.

    `exits` has the worth of trying the outer wall, by direction and cell; None with nothing to carry out.
    """

    unknown: float
    cells: Mapping[int, float]
    exits: Mapping[tuple[int, int], float] | None
    pull: int
    has_grenade: bool


def worth_of_ways(known: Chart, start: int, wishes: Wishes) -> list[float]:
    """For the four directions and for `onward`: the best prize that a walk which starts so leads to."""
    outcomes: dict[int, list[tuple[float, int]]] = {}
    frontier = [start]
    for _ in range(_FARTHEST):
        for cell in frontier:
            outcomes[cell] = [_outcome(known, cell, way, wishes) for way in range(5)]
        frontier = [
            *{there: 0 for cell in frontier for _, there in outcomes[cell] if there and there not in outcomes}
        ]
    best = dict.fromkeys(outcomes, 0.0)
    for _ in range(2):
        for cell in reversed(outcomes):
            best[cell] = max(max(prize, _PATIENCE * best.get(there, 0)) for prize, there in outcomes[cell])
    return [max(prize, _PATIENCE * best.get(there, 0)) for prize, there in outcomes[start]]


def _outcome(known: Chart, cell: int, way: int, wishes: Wishes) -> tuple[float, int]:
    """The prize of a movement, and the cell that it ends in, or 0 if that is unknown or no use."""
    if way == ONWARD_WAY:
        is_moving = cell & (known.grounds[PIT] | known.grounds[RIVER])
        return _landing(known, cell, wishes) if is_moving else (0, 0)
    is_open, is_wall = cell & known.open[way], cell & known.walls[way]
    if cell & known.edges[way]:
        if wishes.exits is None or (is_wall and not is_open):
            return 0, 0
        return 10 if is_open else 1 + wishes.exits.get((way, cell), 0), 0
    if is_wall and not is_open and not wishes.has_grenade:
        return 0, 0
    there = known.beyond(cell, way)
    prize, end = (
        _landing(known, there, wishes)
        if there & known.known
        else (wishes.unknown + wishes.cells.get(there, 0), 0)
    )
    return prize if is_open else 0.85 * prize, end


def _landing(known: Chart, cell: int, wishes: Wishes) -> tuple[float, int]:
    end = cell
    if cell & known.grounds[PIT]:
        end = known.pits.get(cell, 0)
    elif cell & known.grounds[RIVER]:
        end = 0
        if any(cell & flow for flow in known.flows):
            for ground in (RIVER, DELTA):
                end |= known.after(Link(chart.DRIFT, (wishes.pull, ground)), cell)
    return (wishes.cells.get(end, 0), end) if is_one(end) else (0.35 * wishes.unknown + 0.1, 0)


def line_of_fire(known: Chart, cell: int, way: int, shelters: tuple[int, int]) -> list[tuple[int, float]]:
    """The cells that a bullet would hit in, each with the chance that it gets there."""
    hospitals, armories = shelters
    line, chance = [], 1.0
    while cell & ~hospitals:
        line.append((cell, chance))
        if not cell & known.open[way]:
            chance *= 0 if cell & known.walls[way] else 0.7
        cell = known.beyond(cell & ~armories, way) if chance else 0
    return line
