"""Why a map cannot be played, or is not the game as its source describes it."""

from collections import Counter
from collections.abc import Iterator

from labirint.board import NOWHERE, PLAIN, Board
from labirint.errors import Fault
from labirint.games.ring.maps.recipe import RingRecipe
from labirint.games.ring.rules.map import BeastKind, Ring, RingMap
from labirint.maps.map import option_faults
from labirint.maps.regions import regions_of

_STRICT_RING = RingRecipe()


def count_faults(labyrinth: RingMap) -> Iterator[Fault]:
    yield from option_faults(labyrinth.options, _STRICT_RING.options)
    cells, least, most = len(labyrinth.board.cells), _STRICT_RING.least_cells, _STRICT_RING.most_cells
    if not least <= cells <= most:
        yield Fault("map-strict-cells", count=cells, least=least, most=most)
    heaps = sorted(labyrinth.things.items())
    rings = Counter(ring for _, heap in heaps for ring in heap.rings)
    counts = {
        "orodruin": len(labyrinth.orodruins),
        "volcano": len(labyrinth.volcanoes - labyrinth.orodruins),
        "true": rings[Ring.TRUE],
        "false": rings[Ring.FALSE],
        "axe": sum(heap.axes for _, heap in heaps),
    } | {kind.value: sum(beast.kind is kind for beast in labyrinth.beasts) for kind in BeastKind}
    for what, count in counts.items():
        if not count:
            yield Fault("map-strict-lacks", what=what)
    for cell in sorted(labyrinth.orodruins)[1:]:
        yield labyrinth.fault_at(cell, "map-strict-second-orodruin")
    true_rings = [cell for cell, heap in heaps for ring in heap.rings if ring is Ring.TRUE]
    for cell in dict.fromkeys(true_rings[1:]):
        yield labyrinth.fault_at(cell, "map-strict-second-true-ring")


def layout_faults(labyrinth: RingMap) -> Iterator[Fault]:
    board = labyrinth.board
    plain = set(labyrinth.plain_cells)
    largest, *cut_off = sorted(regions_of(board, plain), key=len, reverse=True)
    for region in cut_off:
        rest = board.sheet.name_of(largest[0])
        yield labyrinth.fault_at(region[0], "map-strict-cut-off", count=len(region), rest=rest)
    for volcano in sorted(labyrinth.volcanoes):
        if plain.isdisjoint(board.exits[4 * volcano : 4 * volcano + 4]):
            yield labyrinth.fault_at(volcano, "map-strict-volcano-shut")
    for side in _closed_lines(board):
        yield labyrinth.fault_at(side // 4, "map-strict-line", way="across" if side % 2 else "down")


def _closed_lines(board: Board) -> Iterator[int]:
    """A side on each line that closes on itself. No side is walked twice, however long the lines."""
    walked: set[int] = set()
    for first in range(len(board.exits)):
        line = []
        side = first
        while side not in walked and board.exits[side] != NOWHERE:
            walked.add(side)
            line.append(side)
            side = 4 * board.exits[side] + board.twists.get(side, PLAIN)[side % 4]
        if line and side == first:
            # The same line, walked the other way.
            walked.update(step ^ 2 for step in line)
            yield first


def unplayable_faults(labyrinth: RingMap, line: int) -> Iterator[Fault]:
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
                yield labyrinth.fault_at(cell, "map-on-rock", key=key)
            elif cell in labyrinth.volcanoes and key != "beasts":
                yield labyrinth.fault_at(cell, "map-on-volcano", key=key)
    for bear in [beast for beast in labyrinth.beasts if beast.kind is BeastKind.BEAR][1:]:
        yield labyrinth.fault_at(bear.cell, "map-second-bear")
