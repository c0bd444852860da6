"""What the notebooks of all games have in common."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from labirint.board import PLAIN, Compass
from labirint.games import Json
from labirint.games.reports import Report
from labirint.notebook.cell import EMPTY, Cell
from labirint.notebook.placement import ORIGIN, Place
from labirint.notebook.scrap import C, Scrap

# A route goes any way round rather than lose a life.
TOLL_OF_A_LIFE = 100_000


class Blast(NamedTuple):
    """A change to the labyrinth that other scraps cannot know of. `what` is "wall" or an object."""

    scrap: int
    what: str


class Notebook(Generic[C]):
    """Give it all of a seat's reports, in order. `scrap` is the one that the seat is on, at `place`.

    A game's own is its `notebook.NOTEBOOK`.
    """

    game: str
    cell_type: ClassVar[type[Cell]] = Cell
    # What the first cell is known to hold.
    first_on: ClassVar[str] = EMPTY
    # The ways in which one scrap may lie on another.
    compasses: ClassVar[tuple[Compass, ...]] = (PLAIN,)
    # Whether one cell may be at two places of a scrap.
    repeats: ClassVar[bool] = False
    # From each score up, the percentage of hints that were right, as `benchmarks.hints` measures it.
    hint_chances: ClassVar[Mapping[int, int]]

    def __init__(self) -> None:
        self.seq = 0
        self.over = False
        self.blasts: list[Blast] = []
        self.scraps: list[Scrap[C]] = []
        self._begin_scrap("start", self.first_on, 0)

    @property
    def cell(self) -> C:
        return self.scrap.cells[self.place]

    @property
    def barrier(self) -> Any:
        """A cell that holds the game's barrier."""
        return self.cell_type(on=self.cell_type.barrier)

    def read(self, report: Report) -> None:
        self.seq += 1
        scrap = self.scrap
        scrap.seq, scrap.last_round = self.seq, report.round
        self._read(report)

    def leaves(self) -> Sequence[Scrap[C]]:
        """What is drawn in characters, one at a time. The last is the one to open at."""
        return self.scraps

    def common(self) -> "Notebook[C]":
        """The notebook of what every seat was told. It is blank where turns are not public."""
        return type(self)()

    def survey(self) -> Json | None:
        """What the game deduces beyond its scraps, for the page."""
        return None

    def blasts_between(self, scraps: Collection[int]) -> Counter[str]:
        """What was blown up on other scraps while these were being drawn, for `fit` to allow for."""
        first, last = min(scraps), max(scraps)
        return Counter(what for scrap, what in self.blasts if first < scrap < last and scrap not in scraps)

    def is_dangerous(self, cell: C) -> bool:
        """Whether a route that enters the cell must warn of it."""
        return (self.toll(cell) or 0) >= TOLL_OF_A_LIFE

    def may_enter(self, cell: C) -> bool:
        """Whether an open side lets the player, as they are now, into the cell."""
        return True

    def toll(self, cell: C) -> int | None:
        """What a walk through the cell costs, in moves or their worth; None if a walk ends there."""
        return 1

    def _read(self, report: Report) -> None:
        """Write down what the report proves. By default nothing is."""

    def _begin_scrap(self, began: str, on: str, in_round: int) -> None:
        self.scrap: Scrap[C] = Scrap(
            len(self.scraps), began, in_round, in_round, self.seq, cell_type=self.cell_type
        )
        self.scraps.append(self.scrap)
        self.place: Place = ORIGIN
        self.scrap.enter(ORIGIN, on)
