"""The explorer that remembers."""

from collections.abc import Sequence

from labirint.dice import Dice
from labirint.games.reports import Report
from labirint.games.ring.bots.atlas import Atlas
from labirint.games.ring.bots.bearings import LEAST_CHANCE, guesses
from labirint.games.ring.bots.marks import cell_point
from labirint.games.ring.bots.medium import MediumBot
from labirint.games.ring.bots.memory import Memory, Piece
from labirint.games.ring.bots.outlook import Overlay
from labirint.games.ring.options import RingOptions
from labirint.games.steps import Step

_BEYOND_DOUBT = 0.99
# A long life is put on the atlas as it goes, to see whether it has come round to itself.
_KEEP_EVERY = 40
# Reading reports is kept cheap for restarts: the thinking that they earn is spread over a few orders.
_THOUGHTS_A_REPORT = 0.5
_MOST_THOUGHTS_OWED, _MOST_THOUGHTS_A_TURN = 400, 100


class StrongBot(MediumBot):
    """Also fits its lives into an atlas, finds its place on it, and shuns a volcano that has killed it."""

    _knows_home = True

    def __init__(self, options: RingOptions, dice: Dice) -> None:
        super().__init__(options, dice)
        self.memory = Memory(options, dice)
        self._thoughts_owed = 0.0
        self._kept: Piece | None = None
        self._kept_marks = 0
        self._located_by: object = None

    def observe(self, report: Report) -> None:
        super().observe(report)
        self._thoughts_owed = min(self._thoughts_owed + _THOUGHTS_A_REPORT, _MOST_THOUGHTS_OWED)

    def order(self) -> Sequence[Step]:
        if len(self.life.marks.walkable) >= self._kept_marks + _KEEP_EVERY:
            self._keep_life()
        for _ in range(min(int(self._thoughts_owed), _MOST_THOUGHTS_A_TURN)):
            self._thoughts_owed -= 1
            self.memory.think()
        self._locate()
        return super().order()

    def _keep_life(self) -> None:
        self._kept = self.memory.keep(self.life.marks, instead_of=self._kept)
        self._kept_marks = len(self.life.marks.walkable)

    def _begin_life(self) -> None:
        self._keep_life()
        self._kept, self._kept_marks, self._located_by = None, 0, None
        super()._begin_life()

    def _locate(self) -> None:
        life, outlook, memory = self.life, self.outlook, self.memory
        if (known := (len(life.marks.walkable), life.kit.ring, memory.edition)) != self._located_by:
            self._located_by = known
            overlays = map(self._overlay, (memory.atlas, *(memory.landmarks() if life.kit.ring else ())))
            outlook.overlays = sorted(filter(None, overlays), key=lambda overlay: -overlay.guess.chance)
        for overlay in outlook.overlays:
            if overlay.stood_at:
                overlay.stood_at[overlay.home(cell_point(life.place))] = life.turns

    def _overlay(self, atlas: Atlas) -> Overlay | None:
        old = next((overlay for overlay in self.outlook.overlays if overlay.atlas is atlas), None)
        if old and old.guess.chance > _BEYOND_DOUBT and old.foretold(self.life.marks):
            return old
        found = guesses(atlas, self.life.marks, self.life.place, self.memory.compasses)
        if not found or found[0].chance < LEAST_CHANCE:
            return None
        if old and old.guess.placement == found[0].placement:
            old.guess = found[0]
            return old
        return Overlay(self.life, atlas, found[0])
