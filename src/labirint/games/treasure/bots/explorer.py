"""The medium bot."""

from collections.abc import Sequence
from math import inf

from labirint.board import Direction
from labirint.dice import Dice
from labirint.games.reports import Report
from labirint.games.steps import MOVES, Step
from labirint.games.treasure import events, objects
from labirint.games.treasure.bots.search import best_plan
from labirint.games.treasure.bots.survey import Survey
from labirint.games.treasure.bots.walker import Walker
from labirint.games.treasure.cell import SURE, TreasureCell
from labirint.games.treasure.objects import Item, Monster, Object
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.signs import odds_of_hazard
from labirint.games.treasure.steps import BOMBS
from labirint.notebook import Place, beyond

# Prices, in moves. A life is dearer the fewer would be left; the last is dearer than any way round.
_LIFE_BY_LIVES_LEFT = (1_000_000, 300, 150, 40, 15)
_AID_BY_LIVES = (0, 400, 300, 40, 0)
_BOMB = 12
# Where there are signs, one who is down to a last life can still keep it.
_WARNED_BITE = 12
# What a goal is worth for each cell that it lies nearer to the exit or, with no compass, farther from the
# entrance: whoever draws a labyrinth keeps the two apart.
_NEARER_THE_EXIT = 2.5
_FARTHER_FROM_THE_ENTRANCE = 1
_FAR_ENOUGH = 26
_USED_SHIELD = events.Used(Item.SHIELD.value)


class Explorer(Walker):
    """Makes away from the entrance, heeds compass, signs and thread, fetches aid and bombs hazards."""

    def __init__(self, options: TreasureOptions, dice: Dice) -> None:
        super().__init__(options, dice)
        self.breach = inf
        self.bomb: float = _BOMB
        self.mouth: Place | None = None
        self.lives, self.bombs = options.lives, options.bombs
        self.survey = Survey()
        self._exit: tuple[float, float] | None = None
        self._shield_hid_a_bite = False

    def observe(self, report: Report) -> None:
        atlas, redrawn = self.atlas, self.atlas.redrawn
        super().observe(report)
        if atlas.cell.on == Object.MONSTER and _USED_SHIELD in report.events:
            self._shield_hid_a_bite = True
        if redrawn != atlas.redrawn:
            self.survey = Survey()
            for place, cell in atlas.scrap.cells.items():
                self.survey.note(place, cell)
        self.survey.note(atlas.place, atlas.cell)

    def plan(self, here: events.Here) -> Sequence[Step]:
        self.lives, self.bombs = here.lives, here.bombs
        self.mouth = self.survey.mouths[0] if len(self.survey.mouths) == 1 else None
        if here.way:
            return self._follow_thread(here.way)
        self._exit = self.survey.guess_exit() if here.exit else None
        return best_plan(self.atlas.scrap.cells, self.atlas.place, self, self.errands())

    def _follow_thread(self, ways: str) -> Sequence[Step]:
        way = Direction[self.dice.choice(ways)]
        ahead = self.atlas.scrap.cells[beyond(self.atlas.place, way)]
        return (BOMBS[way], MOVES[way]) if self.bombs and self._is_hazard(ahead) else (MOVES[way],)

    def errands(self) -> dict[Place, float]:
        """The known places that are worth going to, with their worth."""
        if self.options.lives - self.lives < min(objects.AID_LIVES, self.lives):
            return {}
        worth = _AID_BY_LIVES[min(self.lives, len(_AID_BY_LIVES) - 1)]
        return {
            place: worth
            for place, cell in self.survey.aids.items()
            if worth and cell.on == Object.AID and not cell.spent
        }

    def worth(self, place: Place) -> float:
        x, y = place
        # Less than a move, so that it only decides between equals.
        whim = -self.dice.below(100) / 100
        if self._exit:
            return whim - _NEARER_THE_EXIT * (abs(self._exit[0] - x) + abs(self._exit[1] - y))
        if entrance := self.survey.entrance:
            too_near = _FAR_ENOUGH - abs(entrance[0] - x) - abs(entrance[1] - y)
            return whim - _FARTHER_FROM_THE_ENTRANCE * max(0, too_near)
        return whim

    def crossing(self, cell: TreasureCell) -> tuple[float, bool]:
        if cell.on == Object.PIT:
            return 1 + objects.PIT_MOVES, False
        if not self._is_hazard(cell):
            return 1, False
        if self.bombs:
            return 2 + self.bomb, True
        return 2 + self._price_of(self._bite(cell)), False

    def risk(self, place: Place) -> tuple[float, bool]:
        if not self.options.signs or not (odds := odds_of_hazard(self.atlas.scrap.cells, place)):
            return 0, False
        bite = Monster().lives
        walked = odds * (_WARNED_BITE if self.lives > bite else self._price_of(bite))
        return (1 + self.bomb, True) if self.bombs and 1 + self.bomb < walked else (walked, False)

    def _price_of(self, bite: int) -> float:
        left = max(0, self.lives - (0 if self.atlas.items[Item.SHIELD] else bite))
        price = bite * _LIFE_BY_LIVES_LEFT[min(left, len(_LIFE_BY_LIVES_LEFT) - 1)]
        return min(price, self.options.comeback or inf)

    def _is_hazard(self, cell: TreasureCell) -> bool:
        if cell.on == Object.MONSTER:
            return self.options.monsters_bite == "always"
        return cell.on == Object.STAKES or cell.threat == SURE

    def _bite(self, cell: TreasureCell) -> int:
        """The lives that a hazard is known, or feared, to take."""
        if cell.on == Object.STAKES:
            return objects.STAKES_LIVES
        return cell.hurt or (Monster().lives if self._shield_hid_a_bite else 0)
