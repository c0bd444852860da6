"""The strong bot."""

from collections.abc import Sequence
from math import inf

from labirint.games.steps import Step
from labirint.games.treasure.bots.explorer import Explorer
from labirint.games.treasure.bots.homing import steps_by_new_ground
from labirint.games.treasure.events import Here
from labirint.notebook import Place

# Prices, in moves. The last bomb is kept for the room or a hazard, and with the compass a bomb buys more.
_BREACH_BY_BOMBS = (inf, 25, 14, 14, 6)
_BREACH_BY_BOMBS_WITH_COMPASS = (inf, 16, 8, 8, 4)
_ROOM = 120
# With the compass from the start: a bomb, a step by new ground, and a pocket with no exit in it.
_BOMB_BY_BOMBS = (inf, 6, 4, 2)
_NEW_STEP = 2.0
_POCKET = 60


class Seeker(Explorer):
    """An explorer that also knows its place again by the walls, finds the room and blasts short cuts."""

    compares_walls = True

    # By place, the steps on to the exit; None without the compass from the start.
    _onward: dict[Place, int] | None = None

    def plan(self, here: Here) -> Sequence[Step]:
        if self.options.compass:
            self.breach = self.bomb = _BOMB_BY_BOMBS[min(here.bombs, len(_BOMB_BY_BOMBS) - 1)]
            self._onward = steps_by_new_ground(self.atlas.scrap.cells, self.survey.near_exit())
            return super().plan(here)
        prices = _BREACH_BY_BOMBS_WITH_COMPASS if here.exit else _BREACH_BY_BOMBS
        self.breach = prices[min(here.bombs, len(prices) - 1)]
        return super().plan(here)

    def errands(self) -> dict[Place, float]:
        if self._onward is not None:
            return {}
        rooms = self.survey.rooms(self.atlas.scrap.cells) if self.bombs else ()
        return super().errands() | dict.fromkeys(rooms, _ROOM)

    def worth(self, place: Place) -> float:
        if self._onward is not None:
            if place not in self.atlas.scrap.cells and not self.survey.is_short_of_exit(place):
                return -inf
            return -_NEW_STEP * self._onward.get(place, _POCKET) - self.dice.below(100) / 100
        is_on_sheet = place in self.atlas.scrap.cells or self.survey.is_surely_on_sheet(place)
        return super().worth(place) if is_on_sheet else -inf
