"""What a bot knows for certain of the life that it is living."""

from labirint.board import Direction
from labirint.games.reports import Report
from labirint.games.ring.bots.marks import Marks
from labirint.games.ring.cell import VOLCANO, RingCell
from labirint.games.ring.events import Kit
from labirint.games.ring.notebook import RingNotebook
from labirint.notebook import ORIGIN, Place, Scrap, beyond

# On a glued sheet a scrap can grow for ever, so a very long life is cut into several.
LONGEST = 5000
_LATELY = 10


class Life:
    """One scrap of the notebook, from a landing on, and when each of its places was last stood on.

    One that `lasts` goes on after landing at home, as the notebook's scrap does.
    """

    def __init__(self, kit: Kit, *, lasts: bool = False) -> None:
        self._lasts = lasts
        self._has_ended = False
        self._notebook = RingNotebook()
        self._notebook.has_ring = kit.ring
        self.scrap: Scrap[RingCell] = self._notebook.scrap
        self.place = ORIGIN
        self.kit = kit
        self.marks = Marks()
        self.marks.copy_cell(self.scrap, ORIGIN)
        self.turns = self.turns_with_ring = self.turns_without_news = 0
        self.stood_at: dict[Place, int] = {ORIGIN: 0}
        self.trail = [ORIGIN]
        # The ways to walk to a ring that is in sight, and the places that were seen into but not yet entered.
        self.glints: list[Direction] = []
        self._glimpsed: set[Place] = set()

    @property
    def is_on_volcano(self) -> bool:
        return self.scrap.cells[self.place].on == VOLCANO

    @property
    def is_over(self) -> bool:
        """A new notebook takes its first cell for a plain one, so no life is cut on a volcano."""
        return self._has_ended or (self.turns >= LONGEST and not self.is_on_volcano)

    def read(self, report: Report) -> None:
        self._notebook.read(report)
        self._has_ended = self._notebook.scrap is not self.scrap or (not self._lasts and report.displaces)
        self.place = self._notebook.moved_to
        self.kit = report.kit or self.kit
        known = len(self.marks.walkable)
        self.marks.copy_cell(self.scrap, self.place)
        self.turns += 1
        if not self._has_ended:
            self.stood_at[self.place] = self.turns
            self.place = self._notebook.place
            self._look_round()
        if self.place != self.trail[-1]:
            self.trail.append(self.place)
        self.turns_without_news = 0 if len(self.marks.walkable) > known else self.turns_without_news + 1
        self.turns_with_ring = self.turns_with_ring + 1 if self.kit.ring else 0
        self.stood_at[self.place] = self.turns

    def _look_round(self) -> None:
        """A side that can be seen through but not walked through gives a volcano away."""
        ways = [Direction[way] for way in self.scrap.cells[self.place].ring_ways]
        self.glints = [way for way in ways if not self._is_past_a_volcano(way)]
        self._glimpsed.update(beyond(self.place, way) for way in ways)
        for place in [place for place in self._glimpsed if self.scrap.cells[place].on]:
            self._glimpsed.remove(place)
            self.marks.copy_cell(self.scrap, place)

    def _is_past_a_volcano(self, way: Direction) -> bool:
        """Whether a ring that glints this way must be: the cells up to one were walked just now."""
        place = self.place
        while self.scrap.side(place, way).is_open:
            place = beyond(place, way)
            if self.scrap.cells[place].on == VOLCANO:
                return True
            if place not in self.stood_at or self.turns - self.stood_at[place] > _LATELY:
                break
        return False
