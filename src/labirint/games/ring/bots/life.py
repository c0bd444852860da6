"""What a bot knows for certain of the life that it is living."""

from labirint.games.reports import Report
from labirint.games.ring.bots.marks import Marks
from labirint.games.ring.cell import VOLCANO, RingCell
from labirint.games.ring.events import Kit
from labirint.games.ring.notebook import RingNotebook
from labirint.notebook import ORIGIN, Place, Scrap

# On a glued sheet a scrap can grow for ever, so a very long life is cut into several.
LONGEST = 5000


class Life:
    """One scrap of the notebook, from a landing on, and when each of its places was last stood on."""

    def __init__(self, kit: Kit) -> None:
        self._notebook = RingNotebook()
        self._notebook.has_ring = kit.ring
        self.scrap: Scrap[RingCell] = self._notebook.scrap
        self.place = ORIGIN
        self.kit = kit
        self.marks = Marks()
        self.marks.copy_cell(self.scrap, ORIGIN)
        self.turns = self.turns_with_ring = self.turns_without_news = 0
        self.stood_at: dict[Place, int] = {ORIGIN: 0}

    @property
    def is_on_volcano(self) -> bool:
        return self.scrap.cells[self.place].on == VOLCANO

    @property
    def is_over(self) -> bool:
        """A new notebook takes its first cell for a plain one, so no life is cut on a volcano."""
        return self._notebook.scrap is not self.scrap or (self.turns >= LONGEST and not self.is_on_volcano)

    def read(self, report: Report) -> None:
        self._notebook.read(report)
        self.place = self.scrap.last_place
        self.kit = report.kit or self.kit
        known = len(self.marks.walkable)
        self.marks.copy_cell(self.scrap, self.place)
        self.turns += 1
        self.turns_without_news = 0 if len(self.marks.walkable) > known else self.turns_without_news + 1
        self.turns_with_ring = self.turns_with_ring + 1 if self.kit.ring else 0
        self.stood_at[self.place] = self.turns
