"""A guess at how the sheet repeats.

Each of the eight surfaces is the plane folded up by a group of shifts, turns and mirrorings, so the bot
needs no list of surfaces: it collects the placements that lay its atlas on itself.
"""

from collections.abc import Iterator
from math import gcd

from labirint.board import PLAIN
from labirint.games.ring.bots.marks import Point, carry
from labirint.notebook import UNMOVED, Placement

_MOST_REMEMBERED = 3000


class Folding:
    """The group that `repeats` generate: a lattice of shifts, and one of `turns` for each compass in it."""

    def __init__(self, repeats: tuple[Placement, ...] = ()) -> None:
        self.repeats = repeats
        self.turns = {PLAIN: UNMOVED}
        # The lattice is spanned by (across, slant) and (0, down), in points. Zero is no shift at all.
        self._across = self._slant = self._down = 0
        self._homes: dict[Point, Point] = {}
        queue = [UNMOVED]
        for turn in queue:
            for moved in (turn.then(repeat) for repeat in repeats):
                if moved.compass in self.turns:
                    shift = moved.then(self.turns[moved.compass].inverse())
                    self._add_shift(2 * shift.x, 2 * shift.y)
                else:
                    self.turns[moved.compass] = moved
                    queue.append(moved)

    @property
    def cells(self) -> int | None:
        """How many cells the sheet has, if it repeats both ways."""
        return self._across * self._down // (4 * len(self.turns)) or None

    def home(self, point: Point) -> Point:
        """One of the points that are the same as this one, and the same one for them all."""
        if not self.repeats:
            return point
        if (home := self._homes.get(point)) is None:
            if len(self._homes) > _MOST_REMEMBERED:
                self._homes.clear()
            home = self._homes[point] = min(map(self._unshifted, self._turned(point)))
        return home

    def copies(self, point: Point, reach: int) -> Iterator[Point]:
        """The points that are the same as this one, from `-reach` up to `reach` both ways."""
        for x, y in {self._unshifted(turned) for turned in self._turned(point)}:
            for copy_x in _steps(x, self._across, reach):
                row = y + (self._across and (copy_x - x) // self._across * self._slant)
                for copy_y in _steps(row, self._down, reach):
                    yield copy_x, copy_y

    def _turned(self, point: Point) -> list[Point]:
        return [carry(turn, (point,))[0] for turn in self.turns.values()]

    def _unshifted(self, point: Point) -> Point:
        x, y = point
        if self._across:
            shifts, x = divmod(x, self._across)
            y -= shifts * self._slant
        return x, y % self._down if self._down else y

    def _add_shift(self, x: int, y: int) -> None:
        """Euclid's algorithm on the first coordinate leaves a shift straight down."""
        across, slant = self._across, self._slant
        while x:
            times = across // x
            across, slant, x, y = x, y, across - times * x, slant - times * y
        self._across, self._slant = (across, slant) if across >= 0 else (-across, -slant)
        self._down = gcd(self._down, y)


def _steps(start: int, stride: int, reach: int) -> range:
    if stride:
        return range((start + reach) % stride - reach, reach, stride)
    return range(start, start + (-reach <= start < reach))
