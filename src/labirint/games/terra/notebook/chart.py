"""What is known of the sheet, and how a set of cells changes with one thing heard.

A set of cells is a mask, with a bit for each cell, row by row.
"""

from collections.abc import Iterator
from copy import copy
from enum import IntEnum, auto
from typing import Any, NamedTuple, Self

from labirint.games.terra.events import DELTA, GROUNDS, PIT, RIVER

WAYS = range(4)
# A stronger current is not followed: it may have left the player in any water.
_LONGEST_FOLLOWED_PULL = 8


class Heard(IntEnum):
    """What a link's `value` is follows each name."""

    GROUND = auto()  # the ground that the player is on
    PASS = auto()  # the direction of a step into the next cell
    BUMP = auto()  # a direction, and whether the wall is the outer one, or None if that is not told
    EXIT = auto()  # the direction of a step outside
    DRIFT = auto()  # the most cells that the river carries, and the ground that it left the player on
    FALL = auto()
    BLAST = auto()  # a direction
    START = auto()


# Looking a member up on its enum is slow enough to show.
GROUND, PASS, BUMP, EXIT, DRIFT, FALL, BLAST, START = Heard


class Link(NamedTuple):
    """What ties a player's cell to their next one."""

    heard: Heard
    value: Any = None


def cells_in(mask: int) -> Iterator[int]:
    """Each as a mask of its own."""
    while mask:
        yield (cell := mask & -mask)
        mask ^= cell


def is_one(mask: int) -> bool:
    return mask.bit_count() == 1


class Chart:
    """`open`, `walls`, `flows` and `shaky` are by direction, and `pits` has where each leads.

    A side is shaky if a grenade may have hit it. It may then have been a wall once, and open later.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.all = (1 << width * height) - 1
        top, left = (1 << width) - 1, sum(1 << width * y for y in range(height))
        self.edges = (top, left << width - 1, top << width * (height - 1), left)
        self.grounds = dict.fromkeys(GROUNDS, 0)
        self.known = 0
        self.open, self.walls, self.flows, self.shaky = [0] * 4, [0] * 4, [0] * 4, [0] * 4
        self.pits: dict[int, int] = {}

    def copy(self) -> Self:
        twin = copy(self)
        twin.grounds, twin.pits = self.grounds.copy(), self.pits.copy()
        twin.open, twin.walls, twin.flows = self.open.copy(), self.walls.copy(), self.flows.copy()
        return twin

    def beyond(self, cells: int, way: int) -> int:
        cells &= ~self.edges[way]
        distance = 1 if way & 1 else self.width
        return cells << distance if 0 < way < 3 else cells >> distance

    def may_be(self, ground: str) -> int:
        return self.all & ~self.known | self.grounds[ground]

    def may_flow(self, way: int) -> int:
        """A river never met a wall, even one that is gone, and never flows straight back."""
        flows = self.flows
        told = flows[0] | flows[1] | flows[2] | flows[3]
        barred = self.walls[way] | self.beyond(flows[way ^ 2], way ^ 2)
        return flows[way] | self.may_be(RIVER) & ~told & ~barred

    def after(self, link: Link, cells: int) -> int:
        """Where a player may be who was in one of these cells."""
        heard, value = link
        if heard is PASS:
            return self.beyond(cells & self._may_be_open(value), value)
        if heard is DRIFT:
            return self._downstream(cells, *value)
        if heard is FALL:
            return self._through_pits(cells, self.pits)
        return self.all if heard is START else cells & self._stays_possible(link)

    def before(self, link: Link, cells: int) -> int:
        """Where a player may have been who is now in one of these cells."""
        heard, value = link
        if heard is PASS:
            return self.beyond(cells, value ^ 2) & self._may_be_open(value)
        if heard is DRIFT:
            return self._upstream(cells, *value)
        if heard is FALL:
            return self._through_pits(cells, {to: pit for pit, to in self.pits.items()})
        return self.all if heard is START else cells & self._stays_possible(link)

    def learn(self, link: Link, before: int, after: int) -> None:
        """Write down what a link proves whose two cells are certain."""
        heard, value = link
        if heard is GROUND:
            self._note_ground(after, value)
        elif heard is PASS or heard is EXIT:
            self._note_side(self.open, before, value)
        elif heard is BUMP:
            self._note_side(self.walls, before, value[0])
        elif heard is FALL:
            self.pits[before] = after
            self._note_ground(after, PIT)
        elif heard is DRIFT:
            self._note_ground(after, value[1])
            for way in WAYS if value[0] == 1 else ():
                if self.beyond(before, way) == after:
                    self.flows[way] |= before
                    self._note_side(self.open, before, way)
        elif heard is BLAST and not before & self.edges[value]:
            self._note_side(self.open, before, value)

    def _may_be_open(self, way: int) -> int:
        return ~self.walls[way] | self.shaky[way]

    def _note_ground(self, cell: int, ground: str) -> None:
        self.grounds[ground] |= cell
        self.known |= cell

    def _note_side(self, sides: list[int], cell: int, way: int) -> None:
        sides[way] |= cell
        sides[way ^ 2] |= self.beyond(cell, way)

    def _stays_possible(self, link: Link) -> int:
        heard, value = link
        if heard is GROUND:
            return self.may_be(value)
        if heard is EXIT:
            return self.edges[int(value)] & self._may_be_open(value)
        if heard is BUMP:
            way, is_outer = int(value[0]), value[1]
            cells = (~self.open[way] | self.shaky[way]) & ~self.flows[way]
            return cells if is_outer is None else cells & (self.edges[way] if is_outer else ~self.edges[way])
        return self.all

    def _through_pits(self, cells: int, leads: dict[int, int]) -> int:
        sure = taken = 0
        unsure = cells
        for pit, to in leads.items():
            taken |= to
            if cells & pit:
                sure, unsure = sure | to, unsure ^ pit
        others = self.may_be(PIT) & ~taken if unsure else 0
        return sure | (others & ~unsure if is_one(unsure) else others)

    def _downstream(self, cells: int, pull: int, ground: str) -> int:
        if pull > _LONGEST_FOLLOWED_PULL:
            return self.may_be(ground)
        reached = 0
        for _ in range(pull):
            flowing, cells = cells, 0
            for way in WAYS:
                cells |= self.beyond(flowing & self.may_flow(way), way)
            reached = reached | cells if ground == DELTA else cells
        return reached & self.may_be(ground)

    def _upstream(self, cells: int, pull: int, ground: str) -> int:
        if pull > _LONGEST_FOLLOWED_PULL:
            return self.may_be(RIVER)
        reached = 0
        for _ in range(pull):
            below, cells = cells, 0
            for way in WAYS:
                cells |= self.beyond(below, way ^ 2) & self.may_flow(way)
            reached = reached | cells if ground == DELTA else cells
        return reached
