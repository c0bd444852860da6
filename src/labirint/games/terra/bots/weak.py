"""A bot that keeps no map."""

from collections.abc import Sequence

from labirint.board import DIRECTIONS, Direction
from labirint.dice import Dice
from labirint.games.reports import Report
from labirint.games.steps import MOVES, Move, Step
from labirint.games.terra import events
from labirint.games.terra.options import TerraOptions
from labirint.games.terra.steps import SHOTS, deeds_of

_PERCENT_OF_SHOTS = 3


class WeakBot:
    """It wanders, now and then fires at random, and knows only to step back in from outside."""

    def __init__(self, options: TerraOptions, dice: Dice) -> None:
        self._dice = dice
        self._name: str | None = None
        self._way_back: Direction | None = None
        self._bullets = 0

    def observe(self, report: Report) -> None:
        if "start" in (report.briefing or {}):
            self._name = report.mover
        if report.mover == self._name:
            self._bullets, self._way_back = report.kit.bullets, None
            for action, told in deeds_of(report):
                if isinstance(action, Move) and events.Outside() in told:
                    self._way_back = action.direction.opposite

    def order(self) -> Sequence[Step]:
        if self._way_back is not None:
            return [MOVES[self._way_back]]
        shots = [self._dice.choice(SHOTS)] if self._bullets and self._dice.chance(_PERCENT_OF_SHOTS) else []
        return [*shots, MOVES[self._dice.choice(DIRECTIONS)]]
