"""Why a map cannot be played, or is not fair."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from labirint.board import DIRECTIONS, NOWHERE
from labirint.errors import Fault
from labirint.games.terra.events import ARMORY, DELTA, HOSPITAL, LAND
from labirint.games.terra.rules.map import FALSE, TRUE, TerraMap


def unplayable_faults(labyrinth: TerraMap, line: int) -> Iterator[Fault]:
    fault_at, board = labyrinth.fault_at, labyrinth.board
    numbers: set[int] = set()
    for cell, number in sorted(labyrinth.pits.items()):
        if len(labyrinth.pits) == 1:
            yield fault_at(cell, "map-terra-lone-pit")
        if number in numbers:
            yield fault_at(cell, "map-terra-pit-twice", number=number)
        numbers.add(number)
    yield from _river_faults(labyrinth)
    for cell, heap in sorted(labyrinth.things.items()):
        if heap.treasures and labyrinth.grounds[cell] != LAND:
            yield fault_at(cell, "map-terra-not-on-land")
    true_ones = _cells_with(labyrinth, TRUE)
    if not true_ones:
        yield Fault("map-terra-no-true", line=line)
    yield from (fault_at(cell, "map-terra-second-true") for cell in dict.fromkeys(true_ones[1:]))
    for side in sorted(labyrinth.hidden_exits):
        if board.beyond[side] != NOWHERE or side in board.gaps:
            yield fault_at(side >> 2, "map-terra-hidden-exit", side=DIRECTIONS[side & 3].name)
    if not board.gaps and not labyrinth.hidden_exits:
        yield Fault("map-terra-no-exit", line=line)
    for start in labyrinth.starts:
        if start.wounded and (start.bullets or start.treasure):
            yield fault_at(start.cell, "map-terra-wounded-start")


def _cells_with(labyrinth: TerraMap, kind: str) -> list[int]:
    """A cell for each such treasure, on the floor or in a starting player's hands."""
    lying = [cell for cell, heap in sorted(labyrinth.things.items()) for one in heap.treasures if one == kind]
    return lying + [start.cell for start in labyrinth.starts if start.treasure == kind]


def _river_faults(labyrinth: TerraMap) -> Iterator[Fault]:
    board, flows = labyrinth.board, labyrinth.flows
    below = {cell: board.exits[4 * cell + flow] for cell, flow in sorted(flows.items())}
    followed_from: dict[int, int] = {}
    for first, after in below.items():
        if board.has_wall(first, flows[first]):
            yield labyrinth.fault_at(first, "map-river-wall")
        elif after == NOWHERE or (after not in flows and labyrinth.grounds[after] != DELTA):
            yield labyrinth.fault_at(first, "map-terra-no-delta")
        cell = first
        while cell in below and cell not in followed_from:
            followed_from[cell], cell = first, below[cell]
        if followed_from.get(cell) == first:
            yield labyrinth.fault_at(cell, "map-terra-river-circle")


def strict_faults(labyrinth: TerraMap) -> Iterator[Fault]:
    gaps = labyrinth.board.gaps
    has = {
        HOSPITAL: HOSPITAL in labyrinth.grounds,
        ARMORY: ARMORY in labyrinth.grounds,
        FALSE: bool(_cells_with(labyrinth, FALSE)),
        "open_exit": bool(gaps),
        "second_exit": len(gaps) + len(labyrinth.hidden_exits) > 1,
    }
    yield from (Fault("map-terra-lacks", what=what) for what, is_there in has.items() if not is_there)
    yield from _reach_faults(labyrinth)


def _reach_faults(labyrinth: TerraMap) -> Iterator[Fault]:
    """Every goal is reached from everywhere if one of them is, and all the others are from it."""
    onward: dict[int, set[int]] = {}
    back: dict[int, set[int]] = defaultdict(set)
    landings = [*map(labyrinth.landing, range(len(labyrinth.grounds)))]
    for cell in sorted(set(landings)):
        around = labyrinth.board.exits[4 * cell : 4 * cell + 4]
        onward[cell] = {landings[there] for there in (cell, *around) if there != NOWHERE}
        for there in onward[cell]:
            back[there].add(cell)
    goals = [cell for cell, heap in sorted(labyrinth.things.items()) if heap.treasures]
    goals += [*labyrinth.cells_of(HOSPITAL), *labyrinth.cells_of(ARMORY)]
    goals += [side >> 2 for side in sorted(labyrinth.board.gaps)]
    if not goals:
        return
    name_of, first = labyrinth.board.sheet.name_of, goals[0]
    if trapped := onward.keys() - _reached(back, first):
        yield labyrinth.fault_at(min(trapped), "map-terra-no-way", goal=name_of(first))
    if missed := set(goals) - _reached(onward, first):
        yield labyrinth.fault_at(first, "map-terra-no-way", goal=name_of(min(missed)))


def _reached(ways: Mapping[int, set[int]], first: int) -> set[int]:
    seen, queue = {first}, [first]
    for cell in queue:
        queue += (fresh := ways.get(cell, set()) - seen)
        seen |= fresh
    return seen
