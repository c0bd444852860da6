"""The weak bot, which is also the baseline that the strong one is measured against."""

from collections.abc import Sequence

from labirint.board import DIRECTIONS
from labirint.games.steps import MOVES, Step
from labirint.games.treasure.bots.walker import Walker
from labirint.games.treasure.cell import POSSIBLE, SURE
from labirint.games.treasure.events import Here
from labirint.notebook import Place, beyond, route


class DepthFirst(Walker):
    """Takes any new way from the latest cell that has one, and uses no item and no bomb.

    It goes back by the shortest way that it knows, round the hazards and the river that it has met,
    and it knows the mouth and the entrance again. It leaves for last the cells that a sign warns of.
    """

    def plan(self, here: Here) -> Sequence[Step]:
        for threat in (None, POSSIBLE, SURE):
            if steps := self._plan_for(threat):
                return steps
        return ()

    def _plan_for(self, threat: str | None) -> Sequence[Step]:
        atlas = self.atlas
        # After the trail come the cells of the scraps that were joined to this one.
        for places in (atlas.scrap.trail, atlas.scrap.cells):
            for place in reversed(places):
                for goal in self.dice.shuffled(self._new_cells_around(place, threat)):
                    if ways := route(atlas, goal):
                        return [MOVES[way] for way in ways]
        return ()

    def _new_cells_around(self, place: Place, threat: str | None) -> list[Place]:
        cells = self.atlas.scrap.cells
        if place not in cells:
            return []
        open_to = [beyond(place, way) for way in DIRECTIONS if cells[place].sides[way].is_open]
        return [there for there in open_to if not cells[there].visits and cells[there].threat == threat]
