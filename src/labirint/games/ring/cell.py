"""What Ring's reports prove of one cell."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from labirint.notebook.cell import EMPTY, Cell, Look

VOLCANO = "volcano"
# These tell for good whether a volcano is Orodruin.
PROVING_THROWS = ("died", "won")


class Heap(NamedTuple):
    arrows: int = 0
    axes: int = 0
    rings: int = 0

    def plus(self, other: "Heap") -> "Heap":
        return Heap(self.arrows + other.arrows, self.axes + other.axes, self.rings + other.rings)


NO_HEAP = Heap()


@dataclass(slots=True)
class RingCell(Cell):
    """`found` sums all that was found here; `dropped` is what was left here since the last entry."""

    barrier = VOLCANO

    found: Heap = NO_HEAP
    dropped: Heap = NO_HEAP
    beast_near: int = 0
    saw_someone: int = 0
    # What came of a ring thrown in here: "destroyed", "died" (so this is not Orodruin) or "won" (so it is).
    thrown: str | None = None
    # The ways in which a ring was seen at the last visit, a letter each.
    ring_ways: str = ""

    def add_history(self, later: Self) -> None:
        self.beast_near += later.beast_near
        self.saw_someone += later.saw_someone
        self.found = self.found.plus(later.found)
        if later.visits:
            self.dropped = later.dropped
        if self.thrown not in PROVING_THROWS:
            self.thrown = later.thrown or self.thrown

    def look(self) -> Look:
        arrows, axes, rings = self.found.plus(self.dropped)
        icons = {
            "orodruin" if self.thrown == "won" else VOLCANO: self.on == VOLCANO,
            "grave": self.deaths,
            "ring": rings,
            "axe": axes,
            "arrow": arrows,
        }
        return Look(
            [icon for icon, is_there in icons.items() if is_there],
            faint=any(self.found) and not any(self.dropped) and self.on == EMPTY and not self.deaths,
            crossed=self.thrown == "died",
            senses=("paw" if self.beast_near else None, "eye" if self.saw_someone else None),
            pointers=self.ring_ways,
        )

    def marks(self) -> list[tuple[str, str]]:
        marks = (
            (self.on == VOLCANO, "v", "name-volcano"),
            (self.thrown == "died", "≠", "notebook-thrown-died"),
            (self.deaths, "†", "notebook-death"),
            (any(self.dropped), "↓", "notebook-dropped"),
            (any(self.found), "$", "notebook-found"),
            (self.beast_near, "!", "notebook-beast-near"),
        )
        return [(mark, meaning) for is_there, mark, meaning in marks if is_there]
