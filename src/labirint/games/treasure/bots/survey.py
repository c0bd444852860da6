"""A bot's guesses: where the sheet ends, where the exit lies and which cell is the treasure room."""

from collections import Counter
from collections.abc import Mapping
from math import inf

from labirint.games.treasure.cell import TreasureCell
from labirint.games.treasure.objects import Object
from labirint.notebook import Place, Side
from labirint.notebook.placement import OFFSETS

_STANDARD_SIDE = 20
# So many cells of an outermost row, with no way on from any of them, are taken to lie along the outer wall.
_CELLS_ALONG_AN_EDGE = 8
_BEYOND_THE_KNOWN = 4


class _Axis:
    """What is known from west to east, or from north to south."""

    def __init__(self, backwards: str, forwards: str) -> None:
        self._backwards, self._forwards = backwards, forwards
        self._entered: Counter[int] = Counter()
        self.least = self.most = 0
        self._exit_least: float = -inf
        self._exit_most: float = inf

    def enter(self, at: int) -> None:
        self._entered[at] += 1
        self.least, self.most = min(self.least, at), max(self.most, at)

    def take_bearing(self, at: int, bearing: str) -> None:
        if self._forwards not in bearing:
            self._exit_most = min(self._exit_most, at - (self._backwards in bearing))
        if self._backwards not in bearing:
            self._exit_least = max(self._exit_least, at + (self._forwards in bearing))

    def is_edge(self, at: int) -> bool:
        if at != self.least and at != self.most:
            return False
        return self.most - self.least + 1 == _STANDARD_SIDE or self._entered[at] >= _CELLS_ALONG_AN_EDGE

    def has(self, at: int) -> bool:
        """Whether the sheet surely goes so far: it has the cells that were entered, and the exit."""
        return min(self.least, self._exit_most) <= at <= max(self.most, self._exit_least)

    def near_exit(self) -> int:
        """The middle of what the compass leaves possible, or a little way into it if it has no other end."""
        least = max(self._exit_least, min(self._exit_most, self.least) - _BEYOND_THE_KNOWN)
        most = min(self._exit_most, max(self._exit_least, self.most) + _BEYOND_THE_KNOWN)
        return round((least + most) / 2)

    def guess_exit(self) -> float:
        """The middle of what the compass and the sheet's size leave possible."""
        room_to_spare = max(_STANDARD_SIDE - (self.most - self.least + 1), 0)
        least = self.least - (0 if self.is_edge(self.least) else room_to_spare)
        most = self.most + (0 if self.is_edge(self.most) else room_to_spare)
        # The compass is proof, so it overrules a wrong guess at the edges.
        ends = (min(max(end, self._exit_least), self._exit_most) for end in (least, most))
        return sum(ends) / 2


class Survey:
    """Of one scrap. Note each cell as it is entered."""

    def __init__(self) -> None:
        self.entrance: Place | None = None
        self.mouths: list[Place] = []
        self.aids: dict[Place, TreasureCell] = {}
        self._across, self._down = _Axis("W", "E"), _Axis("N", "S")
        self._entered: set[Place] = set()
        # By cell not yet entered: how many walls it is known to have.
        self._walls: Counter[Place] = Counter()
        self._closets: set[Place] = set()

    def note(self, place: Place, cell: TreasureCell) -> None:
        x, y = place
        if cell.exit is not None:
            self._across.take_bearing(x, cell.exit)
            self._down.take_bearing(y, cell.exit)
        if place in self._entered or not cell.visits:
            return
        self._entered.add(place)
        self._across.enter(x)
        self._down.enter(y)
        if cell.on == Object.ENTRANCE:
            self.entrance = place
        elif cell.on == Object.MOUTH:
            self.mouths.append(place)
        elif cell.on == Object.AID:
            self.aids[place] = cell
        for (east, south), side in zip(OFFSETS, cell.sides, strict=True):
            if side is Side.WALL and (there := (x + east, y + south)) not in self._entered:
                self._walls[there] += 1
                if self._walls[there] > 1:
                    self._closets.add(there)

    def is_surely_on_sheet(self, place: Place) -> bool:
        across, down = self._across, self._down
        return across.least <= place[0] <= across.most and down.least <= place[1] <= down.most

    def is_short_of_exit(self, place: Place) -> bool:
        """Like `is_surely_on_sheet`, with all that the compass adds."""
        return self._across.has(place[0]) and self._down.has(place[1])

    def near_exit(self) -> Place:
        """A guess that needs the compass, but not the sheet's size."""
        return self._across.near_exit(), self._down.near_exit()

    def guess_exit(self) -> tuple[float, float]:
        return self._across.guess_exit(), self._down.guess_exit()

    def rooms(self, cells: Mapping[Place, TreasureCell]) -> list[Place]:
        """The cells with a wall on every side, the outer wall counted."""
        self._closets = {place for place in self._closets if place not in cells}
        return [
            (x, y)
            for x, y in self._closets
            if self._walls[x, y] + self._across.is_edge(x) + self._down.is_edge(y) >= len(OFFSETS)
        ]
