"""Carving corridors and loops, on any surface."""

from collections.abc import Collection, Iterable

from labirint.board import NOWHERE, PLAIN, Board, Sheet
from labirint.dice import Dice
from labirint.maps.regions import take_region

# Percentages: that a corridor goes straight on where it can, and that it is left for a branch elsewhere.
_STRAIGHT_ON = 20
_BRANCH_OFF = 9
# Long loops are opened first: they give a real choice of ways, where a short one only makes a hall.
_LOOP_LENGTHS = (16, 8, 0)


class Maze:
    """Starts with a wall on every side. `kept` walls are never opened to make a corridor or a loop."""

    def __init__(self, sheet: Sheet, dice: Dice, kept: Iterable[int] = ()) -> None:
        self.sheet = sheet
        self.beyond, self._twists = sheet.gluing
        self.exits = [NOWHERE] * len(self.beyond)
        self.kept = set(kept)
        self._dice = dice

    def board(self, rocks: Iterable[int] = ()) -> Board:
        return Board(self.sheet, (side for side, cell in enumerate(self.exits) if cell == NOWHERE), rocks)

    def open(self, side: int) -> None:
        self.exits[side] = self.beyond[side]
        self.exits[self._onward(side) ^ 2] = side // 4

    def doors(self, cell: int, into: Collection[int]) -> list[int]:
        """The cell's walls that could be opened into one of these cells."""
        return [
            side
            for side in range(4 * cell, 4 * cell + 4)
            if self.beyond[side] in into and self.exits[side] == NOWHERE and side not in self.kept
        ]

    def neighbours(self, cell: int) -> list[int]:
        return [neighbour for neighbour in self.exits[4 * cell : 4 * cell + 4] if neighbour != NOWHERE]

    def carve(self, land: Collection[int], first: int, *, may_break: bool = False) -> set[int]:
        """Joins the land to `first`, and returns what it could not. With `may_break`, kept walls give way."""
        unjoined = set(land)
        # Whatever is already open to a cell joins with it.
        trail = take_region(self.exits, first, unjoined)
        ahead = NOWHERE
        while unjoined:
            if trail:
                if self._dice.chance(_BRANCH_OFF):
                    trail.append(trail.pop(self._dice.below(len(trail))))
                if not (doors := self.doors(trail[-1], unjoined)):
                    trail.pop()
                    continue
            elif not may_break or not (doors := self._walls_around(unjoined, land)):
                break
            side = ahead if ahead in doors and self._dice.chance(_STRAIGHT_ON) else self._dice.choice(doors)
            self.open(side)
            trail += take_region(self.exits, self.beyond[side], unjoined)
            ahead = self._onward(side)
        return unjoined

    def _walls_around(self, unjoined: set[int], land: Collection[int]) -> list[int]:
        return [
            side
            for side in sorted(self.kept)
            if self.beyond[side] in unjoined and side // 4 not in unjoined and side // 4 in land
        ]

    def open_loops(self, land: Collection[int], percent: int) -> None:
        """Takes away that share of the walls within the land."""
        doors = [side for cell in sorted(land) for side in self.doors(cell, land) if cell < self.beyond[side]]
        wanted = (len(doors) * percent + 50) // 100
        doors = self._dice.shuffled(doors)
        for length in _LOOP_LENGTHS:
            for side in doors:
                if not wanted:
                    return
                is_loop = self.exits[side] == NOWHERE and not self._is_near(
                    side // 4, self.beyond[side], length
                )
                wanted -= is_loop and self.open_unless_endless(side)

    def open_unless_endless(self, first: int) -> bool:
        """Opens a wall, unless it is the last one on a straight line."""
        side = self._onward(first)
        while side != first and self.exits[side] != NOWHERE:
            side = self._onward(side)
        if side != first:
            self.open(first)
        return side != first

    def _onward(self, side: int) -> int:
        """The side by which a straight line leaves the cell beyond this one."""
        return 4 * self.beyond[side] + self._twists.get(side, PLAIN)[side % 4]

    def _is_near(self, cell: int, other: int, steps: int) -> bool:
        exits, steps_left, queue = self.exits, {NOWHERE: 0, cell: steps}, [cell]
        for here in queue:
            if other in steps_left or not (left := steps_left[here]):
                break
            for ahead in exits[4 * here : 4 * here + 4]:
                if ahead not in steps_left:
                    steps_left[ahead] = left - 1
                    queue.append(ahead)
        return other in steps_left
