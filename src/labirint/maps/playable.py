"""Why a well-formed map cannot be played."""

from collections.abc import Iterator

from labirint.board import NOWHERE, side_of
from labirint.errors import Fault
from labirint.games.ring.map import BeastKind, RingMap
from labirint.games.treasure.map import TreasureMap
from labirint.games.treasure.objects import DEFAULT_ITEMS, Object
from labirint.maps.contents import Map


def unplayable_faults(labyrinth: Map, line: int = 0) -> list[Fault]:
    """A fault that has no cell gets `line`, where the drawing is."""
    if isinstance(labyrinth, RingMap):
        return list(_ring_faults(labyrinth, line))
    return [*_door_faults(labyrinth, line), *river_faults(labyrinth), *cell_faults(labyrinth)]


def fault_at(labyrinth: Map, cell: int, code: str, **arguments: str | int) -> Fault:
    return Fault(code, cell=labyrinth.board.sheet.name_of(cell), **arguments)


def _ring_faults(labyrinth: RingMap, line: int) -> Iterator[Fault]:
    if not labyrinth.plain_cells:
        yield Fault("map-no-plain-cell", line=line)
    placed = {
        "things": list(labyrinth.things),
        "starts": [start.cell for start in labyrinth.starts],
        "beasts": [beast.cell for beast in labyrinth.beasts],
    }
    for key, cells in placed.items():
        for cell in dict.fromkeys(cells):
            if cell in labyrinth.board.rocks:
                yield fault_at(labyrinth, cell, "map-on-rock", key=key)
            elif cell in labyrinth.volcanoes and key != "beasts":
                yield fault_at(labyrinth, cell, "map-on-volcano", key=key)
    for bear in [beast for beast in labyrinth.beasts if beast.kind is BeastKind.BEAR][1:]:
        yield fault_at(labyrinth, bear.cell, "map-second-bear")


def _door_faults(labyrinth: TreasureMap, line: int) -> Iterator[Fault]:
    for door in (Object.ENTRANCE, Object.EXIT):
        cells = labyrinth.cells_of(door)
        if not cells:
            yield Fault(f"map-no-{door}", line=line)
        for cell in cells[1:]:
            yield fault_at(
                labyrinth, cell, f"map-second-{door}", first=labyrinth.board.sheet.name_of(cells[0])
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
                yield fault_at(labyrinth, cell, "map-river-wall")
            elif below not in labyrinth.flows:
                yield fault_at(labyrinth, cell, "map-river-dry", next=labyrinth.board.sheet.name_of(below))
            elif below in course:
                yield fault_at(labyrinth, cell, "map-river-circle")
            else:
                cell = below


def cell_faults(labyrinth: TreasureMap) -> Iterator[Fault]:
    for cell in labyrinth.holds:
        if labyrinth.objects.get(cell) not in DEFAULT_ITEMS:
            yield fault_at(labyrinth, cell, "map-holds-nothing")
    for cell in labyrinth.monsters:
        if labyrinth.objects.get(cell) is not Object.MONSTER:
            yield fault_at(labyrinth, cell, "map-not-a-monster")
