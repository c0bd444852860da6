"""What a bot knows for certain of the life that it is living."""

from labirint.games.reports import Kit, Report
from labirint.notebook import ORIGIN, Place, RingNotebook, Scrap

# On a glued sheet a scrap can grow for ever, so a very long life is cut into several.
_LONGEST = 5000


class Life:
    """One scrap of the notebook, from a landing on, and when each of its places was last stood on."""

    def __init__(self, kit: Kit) -> None:
        self._notebook = RingNotebook()
        self._notebook.has_ring = kit.ring
        self.scrap: Scrap = self._notebook.scrap
        self.kit = kit
        self.turns = 0
        self.stood_at: dict[Place, int] = {ORIGIN: 0}

    @property
    def place(self) -> Place:
        return self.scrap.last_place

    @property
    def is_over(self) -> bool:
        return self._notebook.scrap is not self.scrap or self.turns >= _LONGEST

    def read(self, report: Report) -> None:
        self._notebook.read(report)
        self.kit = report.kit or self.kit
        self.turns += 1
        self.stood_at[self.place] = self.turns
