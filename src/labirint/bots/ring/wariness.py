"""What "beast near" and "sees someone" say of where a killer stands.

The chances here were counted from the referee's view of games between bots, and rounded.
"""

from collections.abc import Sequence
from enum import Enum

from labirint.board import DIRECTIONS, Direction
from labirint.games.reports import Report
from labirint.games.ring.events import BeastNear, Killed, Passed, SeesSomeone, Volcano
from labirint.games.steps import Move


class Sense(Enum):
    CALM = 0
    NEAR = 1
    SEEN = 2
    # A beast beyond an open side is both near and seen. With less than both, no beast can strike yet.
    ALARM = 3


# By what was sensed a round ago, for a bot that has just moved: the odds of a killer ahead, aside and behind.
# It cannot be behind unless it was at the bot's heels already.
_AFTER_A_MOVE = {
    Sense.CALM: (0.6, 0.7, 0.02),
    Sense.SEEN: (1.1, 0.4, 0.01),
    Sense.NEAR: (0.15, 1.2, 0.01),
    Sense.ALARM: (0.2, 0.5, 8.0),
}
_AFTER_STANDING = 1.5
# A killer would have struck by now, so this is likely the cow, or a beast behind a wall.
_AFTER_STANDING_ALARMED = 0.1


class Wariness:
    def __init__(self) -> None:
        self.now = self.before = Sense.CALM
        self.behind: Direction | None = None

    def read(self, report: Report) -> None:
        told = {type(event) for event in report.events}
        self.before = Sense.CALM if report.displaces or Killed in told else self.now
        self.now = Sense((BeastNear in told) + 2 * (SeesSomeone in told))
        has_moved = not report.displaces and (Passed in told or Volcano in told)
        self.behind = report.step.direction.opposite if has_moved and isinstance(report.step, Move) else None

    def threats(self, open_chances: Sequence[float]) -> list[float]:
        """In an alarm, by direction: the chance that the side is open and a killer stands beyond it."""
        if self.behind is None:
            odds = [_AFTER_STANDING_ALARMED if self.before is Sense.ALARM else _AFTER_STANDING] * 4
        else:
            ahead, aside, behind = _AFTER_A_MOVE[self.before]
            odds = [(behind, aside, ahead, aside)[way - self.behind] for way in DIRECTIONS]
        weights = [one * chance for one, chance in zip(odds, open_chances, strict=True)]
        return [weight / (1 + sum(weights)) for weight in weights]
