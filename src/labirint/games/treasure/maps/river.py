"""Laying a winding river, through whatever pieces of one are drawn already."""

from collections.abc import Collection
from itertools import pairwise

from labirint.board import DIRECTIONS, NOWHERE, Direction, Sheet, side_of
from labirint.dice import Dice
from labirint.games.treasure.objects import Object
from labirint.games.treasure.rules.map import TreasureMap

_BEND = 40


def lay_river(
    drawn: TreasureMap, taken: Collection[int], length: int, dice: Dice, *, may_break: bool
) -> list[int] | None:
    """The cells from the source to the mouth, or None if this try failed. `length` is without the mouth."""
    board = drawn.board
    bed = _Bed(board.beyond if may_break else board.exits, taken, dice)
    mouths = drawn.cells_of(Object.MOUTH)
    pieces = sorted(dice.shuffled(_drawn_pieces(drawn)), key=lambda piece: piece[-1] in mouths)
    bed.free -= {cell for piece in pieces for cell in piece}
    if not pieces and not bed.free:
        return None
    course = pieces[0] if pieces else [_spring(board.sheet, sorted(bed.free), dice)]
    bed.free.discard(course[0])
    for piece in pieces[1:]:
        if (link := bed.link(course[-1], piece[0])) is None:
            return None
        course += link + piece
    while len(course) <= length:
        for downstream in [False] if mouths else dice.shuffled([True, False]):
            if bed.lengthen(course, downstream=downstream):
                break
        else:
            return None
    return course if len(course) == length + 1 else None


def _spring(sheet: Sheet, cells: list[int], dice: Dice) -> int:
    """The more central of two cells, since a river along the edge is seldom met."""

    def margin(cell: int) -> int:
        x, y = sheet.place_of(cell)
        return min(x, y, sheet.width - 1 - x, sheet.height - 1 - y)

    return max(dice.choice(cells), dice.choice(cells), key=margin)


def _drawn_pieces(drawn: TreasureMap) -> list[list[int]]:
    """Each drawn stretch from its top, with the cell that its last arrow points to."""
    below = {cell: drawn.board.beyond[side_of(cell, flow)] for cell, flow in drawn.flows.items()}
    tops = sorted({*below, *drawn.cells_of(Object.MOUTH)} - set(below.values()))
    pieces = [[top] for top in tops]
    for piece in pieces:
        while piece[-1] in below:
            piece.append(below[piece[-1]])
    return pieces


def flows_along(course: list[int], beyond: tuple[int, ...]) -> dict[int, Direction]:
    return {
        cell: DIRECTIONS[beyond[4 * cell : 4 * cell + 4].index(below)] for cell, below in pairwise(course)
    }


class _Bed:
    def __init__(self, exits: tuple[int, ...], taken: Collection[int], dice: Dice) -> None:
        self.free = set(range(len(exits) // 4)).difference(taken)
        self._exits = exits
        self._dice = dice

    def _around(self, cell: int) -> list[int]:
        return [other for other in self._exits[4 * cell : 4 * cell + 4] if other != NOWHERE]

    def link(self, start: int, goal: int) -> list[int] | None:
        """The free cells on a shortest way between two cells."""
        ways: dict[int, list[int]] = {start: []}
        queue = [start]
        for cell in queue:
            for other in self._dice.shuffled(self._around(cell)):
                if other == goal:
                    self.free.difference_update(ways[cell])
                    return ways[cell]
                if other in self.free and other not in ways:
                    ways[other] = [*ways[cell], other]
                    queue.append(other)
        return None

    def lengthen(self, course: list[int], *, downstream: bool) -> bool:
        """Adds a cell at one end. Where it can, the river bends within three cells and keeps off itself."""
        end, *behind = course[:-4:-1] if downstream else course[:3]
        free = [cell for cell in self._around(end) if cell in self.free]
        clear = [cell for cell in free if set(self._around(cell)).intersection(course) == {end}] or free
        if not clear:
            return False
        ahead = 2 * end - behind[0] if behind else NOWHERE
        bends = [cell for cell in clear if cell != ahead]
        is_straight = len(behind) == 2 and behind[0] - behind[1] == end - behind[0]
        turns = ahead not in clear or (bends and (is_straight or self._dice.chance(_BEND)))
        cell = self._dice.choice(bends) if turns else ahead
        self.free.remove(cell)
        course.insert(len(course) if downstream else 0, cell)
        return True
