"""Why a well-formed map cannot be played."""

from collections.abc import Iterator

from labirint.board import NOWHERE, side_of
from labirint.errors import Fault
from labirint.games.treasure.objects import DEFAULT_ITEMS, Object
from labirint.games.treasure.rules.map import TreasureMap


def _door_faults(labyrinth: TreasureMap, line: int) -> Iterator[Fault]:
    for door in (Object.ENTRANCE, Object.EXIT):
        cells = labyrinth.cells_of(door)
        if not cells:
            yield Fault(f"map-no-{door}", line=line)
        for cell in cells[1:]:
            yield labyrinth.fault_at(
                cell, f"map-second-{door}", first=labyrinth.board.sheet.name_of(cells[0])
            )


def river_faults(labyrinth: TreasureMap) -> Iterator[Fault]:
    """One for each place where the flow goes wrong, not one for every cell upstream of it."""
    seen: set[int] = set()
    for source in sorted(labyrinth.flows):
        course: set[int] = set()
        cell = source
        while cell not in seen and labyrinth.mouths[cell] == NOWHERE:
            seen.add(cell)
            course.add(cell)
            below = labyrinth.board.exits[side_of(cell, labyrinth.flows[cell])]
            if below == NOWHERE:
                yield labyrinth.fault_at(cell, "map-river-wall")
            elif below not in labyrinth.flows:
                yield labyrinth.fault_at(cell, "map-river-dry", next=labyrinth.board.sheet.name_of(below))
            elif below in course:
                yield labyrinth.fault_at(cell, "map-river-circle")
            else:
                cell = below


def cell_faults(labyrinth: TreasureMap) -> Iterator[Fault]:
    for cell in labyrinth.holds:
        if labyrinth.objects.get(cell) not in DEFAULT_ITEMS:
            yield labyrinth.fault_at(cell, "map-holds-nothing")
    for cell in labyrinth.monsters:
        if labyrinth.objects.get(cell) is not Object.MONSTER:
            yield labyrinth.fault_at(cell, "map-not-a-monster")


def unplayable_faults(labyrinth: TreasureMap, line: int = 0) -> list[Fault]:
    return [*_door_faults(labyrinth, line), *river_faults(labyrinth), *cell_faults(labyrinth)]
