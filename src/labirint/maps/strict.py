"""Maps as the games' sources describe them."""

from collections import Counter
from collections.abc import Iterator

from labirint.board import NOWHERE, PLAIN, Board
from labirint.errors import Fault
from labirint.games.ring.map import BeastKind, Ring, RingMap
from labirint.maps.contents import Map
from labirint.maps.playable import fault_at
from labirint.maps.recipes import RingRecipe, TreasureRecipe
from labirint.maps.regions import regions_of
from labirint.maps.standard import option_faults, unstandard_faults

_STRICT_RING = RingRecipe()


def strict_faults(labyrinth: Map, recipe: TreasureRecipe | None = None) -> list[Fault]:
    """Why a playable map is not strict. A Treasure map can be held to a recipe other than the standard."""
    if isinstance(labyrinth, RingMap):
        return [*_count_faults(labyrinth), *layout_faults(labyrinth)]
    return unstandard_faults(labyrinth, recipe or TreasureRecipe())


def _count_faults(labyrinth: RingMap) -> Iterator[Fault]:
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
        yield fault_at(labyrinth, cell, "map-strict-second-orodruin")
    true_rings = [cell for cell, heap in heaps for ring in heap.rings if ring is Ring.TRUE]
    for cell in dict.fromkeys(true_rings[1:]):
        yield fault_at(labyrinth, cell, "map-strict-second-true-ring")


def layout_faults(labyrinth: RingMap) -> Iterator[Fault]:
    board = labyrinth.board
    plain = set(labyrinth.plain_cells)
    largest, *cut_off = sorted(regions_of(board, plain), key=len, reverse=True)
    for region in cut_off:
        rest = board.sheet.name_of(largest[0])
        yield fault_at(labyrinth, region[0], "map-strict-cut-off", count=len(region), rest=rest)
    for volcano in sorted(labyrinth.volcanoes):
        if plain.isdisjoint(board.exits[4 * volcano : 4 * volcano + 4]):
            yield fault_at(labyrinth, volcano, "map-strict-volcano-shut")
    for side in _closed_lines(board):
        yield fault_at(labyrinth, side // 4, "map-strict-line", way="across" if side % 2 else "down")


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
