"""A join that the notebook's hint would have offered, and the bumps that it would have saved."""

from heapq import nlargest

from labirint.board import Direction
from labirint.games.ring.notebook import RingNotebook
from labirint.notebook import Placement, Scrap, Side
from labirint.notebook.advice import hints_between
from labirint.notebook.collage import Binder, Collage
from labirint.notebook.fit import fit
from labirint.review import Moment, Remark

# Asking for a hint is slow, so it is asked only as a scrap grows to these sizes, and of the largest scraps.
_ASKED_AT_CELLS = (10, 15, 22, 33, 50, 75)
_SCRAPS_TRIED, _MOST_CELLS = 2, 300
_LEAST_CHANCE = 85
_LEAST_BUMPS = 2


class MissedJoin:
    """Watches the notebook's present scrap. It may fit an older one or, on a glued sheet, itself."""

    def __init__(self, notebook: RingNotebook) -> None:
        self._notebook = notebook
        self.scrap = notebook.scrap
        self._sizes = list(_ASKED_AT_CELLS)
        self._base: Scrap = self.scrap
        self._placements: list[Placement] = []
        self._found_in = 0
        self._bumps: list[int] = []

    def look(self) -> None:
        if self._placements or not self._sizes or len(self.scrap.cells) < self._sizes[0]:
            return
        del self._sizes[0]
        older = (scrap for scrap in self._notebook.scraps[:-1] if len(scrap.cells) <= _MOST_CELLS)
        largest = nlargest(_SCRAPS_TRIED, older, key=lambda scrap: len(scrap.cells))
        binder, laid = Binder(self._notebook), Collage.of(self.scrap)
        for base in (*map(Collage.of, largest), laid):
            for hint in hints_between(binder, base, laid, 1):
                if (hint.chance or 0) >= _LEAST_CHANCE:
                    placement = hint.fit.placement
                    self._placements = [placement, placement.inverse()] if base is laid else [placement]
                    self._base, self._found_in = base.scrap, self.scrap.last_round
                    return

    def count_bump(self, direction: Direction, in_round: int) -> None:
        """Call it before the notebook has read of the bump."""
        place = self._notebook.place
        stops = (Side.WALL,) if self._notebook.has_ring else (Side.WALL, Side.BLOCKED)
        foretold = (self._base.side(laid.carry(place), laid.compass[direction]) for laid in self._placements)
        if any(side in stops for side in foretold):
            self._bumps.append(in_round)

    def moments(self) -> list[Moment]:
        """Nobody is blamed for passing over a hint that later proved wrong."""
        bumps = len(self._bumps)
        if bumps < _LEAST_BUMPS or fit(self._base, self.scrap, self._placements[0]).clash:
            return []
        message = "review-ring-repeat" if self._base is self.scrap else "review-ring-join"
        remark = Remark(message, {"scrap": self._base.number + 1, "bumps": bumps})
        return [Moment(self._found_in, self._bumps[-1], bumps, remark)]
