"""The strong bot."""

from collections.abc import Sequence
from math import inf

from labirint.games.steps import Step
from labirint.games.treasure.bots.explorer import Explorer
from labirint.games.treasure.events import Here
from labirint.notebook import Place

# Prices, in moves. The last bomb is kept for the room or a hazard, and with the compass a bomb buys more.
_BREACH_BY_BOMBS = (inf, 25, 14, 14, 6)
_BREACH_BY_BOMBS_WITH_COMPASS = (inf, 16, 8, 8, 4)
_ROOM = 120


class Seeker(Explorer):
    """An explorer that also knows its place again by the walls, finds the room and blasts short cuts."""

    compares_walls = True

    def plan(self, here: Here) -> Sequence[Step]:
        prices = _BREACH_BY_BOMBS_WITH_COMPASS if here.exit else _BREACH_BY_BOMBS
        self.breach = prices[min(here.bombs, len(prices) - 1)]
        return super().plan(here)

    def errands(self) -> dict[Place, float]:
        rooms = self.survey.rooms(self.atlas.scrap.cells) if self.bombs else ()
        return super().errands() | dict.fromkeys(rooms, _ROOM)

    def worth(self, place: Place) -> float:
        is_on_sheet = place in self.atlas.scrap.cells or self.survey.is_surely_on_sheet(place)
        return super().worth(place) if is_on_sheet else -inf
