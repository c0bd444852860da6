"""Scraps of many lives laid on one sheet, and the search for where another scrap fits on it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from labirint.board import Compass
from labirint.games.ring.bots.folding import Folding
from labirint.games.ring.bots.marks import NO, YES, Marks, Point, carry, cell_point, is_cell
from labirint.notebook import Place, Placement

# Evidence is counted in eighths of a bit: the rarer a mark, the more its agreement says.
BIT = 8
CLASH = -7 * BIT
_CERTAIN = 100 * BIT
_SIDE_AGREES = {YES: 6, NO: 10}
_CELL_AGREES = {YES: 0, NO: 5 * BIT}

# The search looks at the cells up to SPAN from the atlas's middle, with marks up to NEARBY from those.
SPAN, NEARBY = 12, 7
_REACH = SPAN + NEARBY + 1
_WIDTH = 2 * _REACH
_LANE = 16
_EVERY_LANE = int.from_bytes(b"\x01\x00" * _WIDTH**2, "little")
_LANE_TOP = 1 << _LANE - 1
_MOST_MATCHES = 4


def compare(point: Point, one: int, other: int) -> int:
    """The evidence that two marks, or tallies of marks, are of the same point."""
    if one * other <= 0:
        return CLASH if one * other else 0
    return (_CELL_AGREES if is_cell(point) else _SIDE_AGREES)[YES if one > 0 else NO]


def odds(evidence: int) -> float:
    return float(2 ** (min(evidence, _CERTAIN) / BIT))


class Match(NamedTuple):
    evidence: int
    placement: Placement


class Atlas:
    """Every scrap that is laid votes on its points, so that it can be lifted again and leave no trace.

    To try a scrap at all places at once, the evidence that each point would give is also kept as a few long
    integers with a 16-bit lane for each place. One shift and one addition then try a mark everywhere.
    """

    def __init__(self, folding: Folding) -> None:
        self.folding = folding
        self.walkable: dict[Point, int] = {}
        self.tallies: tuple[dict[Point, int], ...] = (self.walkable, {}, {})
        self._lanes = {kind: bytearray(b"%c\0" % -CLASH * _WIDTH**2) for kind in _KINDS}
        self._numbers: dict[tuple[int, int, int], int] = {}
        self._anchors = _anchors(folding) if folding.repeats else _all_anchors()

    @classmethod
    def of(cls, marks: Marks) -> tuple["Atlas", Placement]:
        """A new atlas with one scrap laid in its middle, and the scrap's placement."""
        xs, ys = zip(*marks.walkable, strict=True)
        atlas, placement = cls(Folding()), Placement(x=-(min(xs) + max(xs)) // 4, y=-(min(ys) + max(ys)) // 4)
        atlas.lay(marks, placement)
        return atlas, placement

    def lay(self, marks: Marks, placement: Placement, votes: int = 1) -> None:
        home = self.folding.home
        for tally, layer in zip(self.tallies, marks.layers, strict=True):
            for point, mark in zip(map(home, carry(placement, layer)), layer.values(), strict=True):
                before = tally.pop(point, 0)
                if after := before + votes * mark:
                    tally[point] = after
                if tally is self.walkable and before * after <= 0:
                    self._redraw(point, after)

    def lift(self, marks: Marks, placement: Placement) -> None:
        self.lay(marks, placement, votes=-1)

    def evidence(self, marks: Marks, placement: Placement, *, is_laid: bool = False) -> int:
        """How much the other scraps say that this one lies so. A point that it repeats counts once."""
        own: dict[Point, int] = {}
        for point, mark in zip(carry(placement, marks.walkable), marks.walkable.values(), strict=True):
            home = self.folding.home(point)
            own[home] = own.get(home, 0) + mark
        return sum(
            compare(point, votes, self.walkable.get(point, 0) - is_laid * votes)
            for point, votes in own.items()
        )

    def matches(
        self, marks: Sequence[tuple[Point, int]], place: Place, compass: Compass, least: int
    ) -> tuple[list[Match], float]:
        """The best few placements by this compass with at least so much evidence, and the odds of the rest.

        The marks must be near `place`.
        """
        points = carry(Placement.putting(place, (NEARBY + 1, NEARBY + 1), compass), (p for p, _ in marks))
        sums = 0
        for (x, y), (_, mark) in zip(points, marks, strict=True):
            sums += self._number((x & 1, y & 1, mark)) >> _LANE * ((y >> 1) * _WIDTH + (x >> 1))
        bias = -CLASH * len(marks)
        hits, rest = self._lanes_from(sums, bias + least), 0.0
        while hits and (crowd := hits.bit_count()) > _MOST_MATCHES:
            hits = self._lanes_from(sums, bias + least + BIT)
            rest += (crowd - hits.bit_count()) * odds(least + BIT // 2)
            least += BIT
        matches = []
        while hits:
            lane = hits.bit_length() - _LANE
            hits ^= _LANE_TOP << lane
            y, x = divmod(lane // _LANE, _WIDTH)
            evidence = (sums >> lane & 0xFFFF) - bias
            matches.append(Match(evidence, Placement.putting(place, (x - SPAN, y - SPAN), compass)))
        return matches, rest

    def _lanes_from(self, sums: int, least: int) -> int:
        """Adding to every lane at once sets the top bit of those that hold `least` or more."""
        return (sums + (_LANE_TOP - least) * _EVERY_LANE) & self._anchors

    def _number(self, kind: tuple[int, int, int]) -> int:
        if (number := self._numbers.get(kind)) is None:
            number = self._numbers[kind] = int.from_bytes(self._lanes[kind], "little")
        return number

    def _redraw(self, point: Point, tally: int) -> None:
        self._numbers.clear()
        yes, no = (compare(point, mark, tally) - CLASH for mark in (YES, NO))
        for x, y in self.folding.copies(point, 2 * _REACH):
            byte = 2 * (((y >> 1) + _REACH) * _WIDTH + (x >> 1) + _REACH)
            self._lanes[x & 1, y & 1, YES][byte] = yes
            self._lanes[x & 1, y & 1, NO][byte] = no


# A point is a cell, a side between east and west, or a side between north and south.
_KINDS = [(odd_x, odd_y, mark) for odd_x, odd_y in ((0, 0), (1, 0), (0, 1)) for mark in (YES, NO)]


def _anchors(folding: Folding) -> int:
    """The top bit of one lane for each cell: that of its copy nearest to the middle."""
    span = range(-SPAN, SPAN)
    places = sorted(((x, y) for y in span for x in span), key=lambda at: -(at[0] ** 2 + at[1] ** 2))
    nearest = {folding.home(cell_point(place)): place for place in places}
    return sum(_LANE_TOP << _LANE * ((y + SPAN) * _WIDTH + x + SPAN) for x, y in nearest.values())


@cache
def _all_anchors() -> int:
    return _anchors(Folding())
