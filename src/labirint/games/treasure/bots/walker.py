"""What all Treasure bots do alike: read reports, make a plan and follow it until there is news."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from typing import ClassVar

from labirint.board import DIRECTIONS
from labirint.dice import Dice
from labirint.games.reports import Report
from labirint.games.steps import MOVES, Step
from labirint.games.treasure import events
from labirint.games.treasure.bots.atlas import Atlas
from labirint.games.treasure.objects import Object
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.steps import BOMBS, Bomb
from labirint.notebook import Side, beyond, route

_PERCENT_OF_RIDES = 10
_NEWS = (events.Got, events.Lost, events.Hurt, events.Healed, events.Refused)


class Walker(ABC):
    compares_walls: ClassVar[bool] = False

    def __init__(self, options: TreasureOptions, dice: Dice) -> None:
        self.options = options
        self.dice = dice
        self.atlas = Atlas(compares_walls=self.compares_walls)
        self._plan: deque[Step] = deque()
        self._stuck_in: tuple[int, ...] = ()

    def observe(self, report: Report) -> None:
        redrawn = self.atlas.redrawn
        self.atlas.read(report)
        is_as_planned = self._plan and self._plan.popleft() == report.step and redrawn == self.atlas.redrawn
        # A plan may end by blasting a wall and stepping through, and the signs may speak against the step.
        is_warned = self.options.signs and isinstance(report.step, Bomb)
        if not is_as_planned or is_warned or any(isinstance(event, _NEWS) for event in report.events):
            self._plan.clear()

    def order(self) -> Sequence[Step]:
        if not (here := self.atlas.here):
            return MOVES[:1]
        if not self._plan:
            # Where there was no plan, there is none until the river or a bomb changes something.
            situation = self.atlas.redrawn, len(self.atlas.blasts), here.bombs
            if situation == self._stuck_in or not (steps := self.plan(here)):
                self._stuck_in, steps = situation, self._last_resort(here)
            self._plan.extend(steps)
        return (self._plan[0],)

    @abstractmethod
    def plan(self, here: events.Here) -> Sequence[Step]:
        """The steps to the next thing worth doing, or none if there is no such thing."""

    def _last_resort(self, here: events.Here) -> Sequence[Step]:
        """Nothing is left to explore, so the labyrinth is unfair or a join was wrong. Try anything."""
        atlas, cells = self.atlas, self.atlas.scrap.cells
        sides = atlas.cell.sides
        hiding = [
            way for way in DIRECTIONS if sides[way] is Side.WALL and beyond(atlas.place, way) not in cells
        ]
        if here.bombs and hiding:
            return [BOMBS[self.dice.choice(hiding)]]
        if self.dice.chance(_PERCENT_OF_RIDES):
            rivers = [place for place, cell in cells.items() if cell.on == Object.RIVER]
            if rivers and (ways := route(atlas, self.dice.choice(rivers))):
                return [MOVES[way] for way in ways]
        return [MOVES[self.dice.choice([way for way in DIRECTIONS if sides[way].is_open] or DIRECTIONS)]]
