"""A sheet with its walls and rocks, and the lines and distances that follow from them."""

from array import array
from collections.abc import Iterable, Sequence

from labirint.board.compass import PLAIN
from labirint.board.directions import DIRECTIONS, Direction
from labirint.board.sheet import NOWHERE, Sheet, side_of

UNREACHABLE = -1
# A cache is emptied when it could hold this many cells, so a 100 by 100 board stays small.
_CACHED_CELLS = 2_000_000


class Board:
    """Immutable. `exits[side]` is the cell that a side opens to, or NOWHERE at a wall."""

    def __init__(self, sheet: Sheet, walls: Iterable[int] = (), rocks: Iterable[int] = ()) -> None:
        """`walls` are sides; each stands on its facing side too."""
        self.sheet = sheet
        self.rocks = frozenset(rocks)
        self.beyond, self.twists = sheet.gluing
        exits = list(self.beyond)
        for side in (*walls, *(side_of(rock, direction) for rock in self.rocks for direction in DIRECTIONS)):
            if exits[side] != NOWHERE:
                facing = 4 * exits[side] + (self.twists.get(side, PLAIN)[side & 3] ^ 2)
                exits[side] = exits[facing] = NOWHERE
        self.exits = tuple(exits)
        self._most_cached = _CACHED_CELLS // sheet.size
        self._lines: dict[int, tuple[int, ...]] = {}
        self._sights: dict[int, frozenset[int]] = {}
        self._distances: dict[int, Sequence[int]] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self.sheet, self.rocks, self.exits

    @property
    def cells(self) -> list[int]:
        return [cell for cell in range(self.sheet.size) if cell not in self.rocks]

    @property
    def walls(self) -> list[int]:
        return [side for side, cell in enumerate(self.exits) if cell == NOWHERE]

    def has_wall(self, cell: int, direction: int) -> bool:
        return self.exits[4 * cell + direction] == NOWHERE

    def open_sides(self, cell: int) -> list[Direction]:
        return [direction for direction in DIRECTIONS if self.exits[4 * cell + direction] != NOWHERE]

    def line(self, cell: int, direction: int) -> tuple[int, ...]:
        """The cells from the next one on, up to a wall or until the line has closed on itself."""
        first_side = 4 * cell + direction
        if (line := self._lines.get(first_side)) is None:
            cells = []
            side = first_side
            while (cell := self.exits[side]) != NOWHERE:
                cells.append(cell)
                side = 4 * cell + self.twists.get(side, PLAIN)[side & 3]
                if side == first_side:
                    break
            if len(self._lines) > self._most_cached:
                self._lines.clear()
            line = self._lines[first_side] = tuple(cells)
        return line

    def sight(self, cell: int) -> frozenset[int]:
        """The other cells on a cell's four lines."""
        if (sight := self._sights.get(cell)) is None:
            if len(self._sights) > self._most_cached:
                self._sights.clear()
            lines = (self.line(cell, direction) for direction in DIRECTIONS)
            sight = self._sights[cell] = frozenset().union(*lines) - {cell}
        return sight

    def distances(self, origin: int) -> Sequence[int]:
        """By cell: the fewest steps from `origin`, or UNREACHABLE."""
        if (distances := self._distances.get(origin)) is None:
            if len(self._distances) > self._most_cached:
                self._distances.clear()
            distances = self._distances[origin] = self.distances_avoiding(origin, ())
        return distances

    def distances_avoiding(self, origin: int, closed: Iterable[int]) -> Sequence[int]:
        """Like `distances`, on ways that enter no `closed` cell."""
        seen = {NOWHERE, origin, *closed}
        distances = array("h", [UNREACHABLE]) * self.sheet.size
        distances[origin] = 0
        queue = [origin]
        for cell in queue:
            for neighbour in self.exits[4 * cell : 4 * cell + 4]:
                if neighbour not in seen:
                    seen.add(neighbour)
                    distances[neighbour] = distances[cell] + 1
                    queue.append(neighbour)
        return distances
