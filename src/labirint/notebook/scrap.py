"""A scrap: all that was learned between one loss of the way and the next.

Where edges are glued it is the sheet unrolled. Every surface is the plane folded up, so a place is always
one cell, though one cell may be at many places.
"""

from dataclasses import dataclass, field
from typing import Any, Generic

from typing_extensions import TypeVar

from labirint.notebook.cell import EMPTY, OPEN_SIDES, Cell, Side
from labirint.notebook.placement import OFFSETS, ORIGIN, Place, beyond

C = TypeVar("C", bound=Cell, default=Any)

# Looking a member up on its enum is slow enough to show in a bot's time.
_OPEN, _WALL, _BLOCKED, _BLASTED, _OUTER = Side.OPEN, Side.WALL, Side.BLOCKED, Side.BLASTED, Side.OUTER


@dataclass(slots=True, eq=False)
class Scrap(Generic[C]):
    """`began` is "start", or how the way was lost. `trail` has every place entered, from the origin on.

    Two cells that are both here agree about the side between them, unless it is BLOCKED from one of them.
    An open side always has a cell beyond it.
    """

    number: int = 0
    began: str = "start"
    first_round: int = 0
    last_round: int = 0
    # The number of the last report read into this scrap.
    seq: int = 0
    cells: dict[Place, C] = field(default_factory=dict)
    trail: list[Place] = field(default_factory=list)
    # Where they are known: the cell type's landmarks, and by direction a cell at the outer wall.
    landmarks: dict[str, Place] = field(default_factory=dict)
    edges: dict[int, Place] = field(default_factory=dict)
    cell_type: type[Any] = Cell

    @property
    def last_place(self) -> Place:
        return self.trail[-1] if self.trail else ORIGIN

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """The least `x` and `y`, then the greatest."""
        xs, ys = zip(*(self.cells or [ORIGIN]), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def side(self, place: Place, direction: int) -> Side:
        cell = self.cells.get(place)
        return cell.sides[direction] if cell else Side.UNKNOWN

    def write_in(self, place: Place) -> C:
        """The cell, to be changed. A new one takes the walls that its neighbours know of."""
        cell = self.cells.get(place)
        if cell is None:
            cell = self.cells[place] = self.cell_type()
            x, y = place
            for direction, (east, south) in enumerate(OFFSETS):
                neighbour = self.cells.get((x + east, y + south))
                if neighbour and neighbour.sides[direction ^ 2] is _WALL:
                    cell.sides[direction] = _WALL
        cell.seq = self.seq
        return cell

    def enter(self, place: Place, on: str) -> C:
        cell = self.learn_on(place, on)
        cell.visits += 1
        self.trail.append(place)
        return cell

    def learn_on(self, place: Place, on: str) -> C:
        cell = self.write_in(place)
        if cell.on != on:
            cell.on = on
            if on == EMPTY:
                self._harden_sides_around(place)
            elif on in cell.landmarks:
                self.landmarks[on] = place
        return cell

    def learn_side(self, place: Place, direction: int, side: Side) -> None:
        """Write a side down with all that follows from it. If two facts cannot both hold, the new wins."""
        known = self.side(place, direction)
        if known is side or (known is _BLASTED and side is _OPEN) or (known is _OUTER and side is _WALL):
            return
        if side is _BLOCKED:
            self._learn_blocked(place, direction, known)
            return
        if side is _OUTER:
            self.edges[direction] = place
        there = beyond(place, direction)
        self.write_in(place).sides[direction] = side
        if side in OPEN_SIDES or there in self.cells:
            neighbour = self.write_in(there)
            neighbour.sides[direction ^ 2] = side
            if known is _BLOCKED and side is _OPEN and neighbour.on is None:
                neighbour.on = neighbour.barrier

    def _learn_blocked(self, place: Place, direction: int, known: Side) -> None:
        there = beyond(place, direction)
        neighbour = self.cells.get(there)
        if neighbour and neighbour.on == EMPTY:
            self.learn_side(place, direction, _WALL)
        elif known is _OPEN:
            self.learn_on(there, self.cell_type.barrier)
        elif known is not _WALL:
            self.write_in(place).sides[direction] = _BLOCKED

    def _harden_sides_around(self, place: Place) -> None:
        """This is no barrier, so whatever kept the player out of it was a wall."""
        x, y = place
        for direction, (east, south) in enumerate(OFFSETS):
            neighbour = self.cells.get((x + east, y + south))
            if neighbour and neighbour.sides[direction ^ 2] is _BLOCKED:
                self.learn_side((x + east, y + south), direction ^ 2, _WALL)
