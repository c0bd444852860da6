"""What "beast near" and "sees someone" say of where a killer stands.

The odds here were counted from the referee's view of games between bots, and rounded.
"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from labirint.board import DIRECTIONS, Direction
from labirint.games.reports import Report
from labirint.games.ring.events import BeastNear, Killed, Passed, SeesSomeone, Volcano
from labirint.games.ring.options import RingOptions
from labirint.games.steps import Move


class Sense(Enum):
    CALM = 0
    NEAR = 1
    SEEN = 2
    # A beast beyond an open side is both near and seen. With less than both, there is none to walk into.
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
_WHERE_SEEN = 8.0
# A killer that could move would have struck by now, so this is likely the cow, or a beast behind a wall.
_AFTER_BEING_SPARED = 0.1
# How often the killer is Gollum and not a nazgul, when he hunts the bot and when he does not.
_GOLLUM_HUNTING, _GOLLUM_PASSING = 0.7, 0.1


class Danger(NamedTuple):
    """`threats` has, by direction, the chance that the side is open and a killer stands beyond it.

    `strikes` is the chance that the killer moves in this round, and `speed` is its cells a round.
    """

    threats: Sequence[float]
    strikes: float
    speed: float


class Wariness:
    """`behind` is where the bot came from, if it moved in the last round."""

    def __init__(self, options: RingOptions) -> None:
        self._options = options
        self._round = 0
        self.now = self._before = Sense.CALM
        self.behind: Direction | None = None
        # With keen sight, the letters of the ways in which somebody is seen.
        self._ways: str | None = None

    def read(self, report: Report) -> None:
        told = {type(event) for event in report.events}
        has_landed = report.displaces
        self._round = report.round
        self._before = Sense.CALM if has_landed or Killed in told else self.now
        self.now = Sense((BeastNear in told) + 2 * (SeesSomeone in told))
        self._ways = next((event.ways for event in report.events if isinstance(event, SeesSomeone)), None)
        has_moved = not has_landed and (Passed in told or Volcano in told)
        self.behind = report.step.direction.opposite if has_moved and isinstance(report.step, Move) else None

    def danger(self, open_chances: Sequence[float], *, has_ring: bool) -> Danger:
        options = self._options
        gollum = _GOLLUM_HUNTING if has_ring or options.gollum_hunts == "anyone" else _GOLLUM_PASSING
        paces = ((gollum, options.gollum_pace), (1 - gollum, options.nazgul_pace))
        moved, strikes = (
            sum(share for share, pace in paces if number % pace == 0)
            for number in (self._round, self._round + 1)
        )
        weights = [odds * chance for odds, chance in zip(self._odds(moved), open_chances, strict=True)]
        threats = [weight / (1 + sum(weights)) for weight in weights]
        return Danger(threats, strikes, sum(share / pace for share, pace in paces))

    def _odds(self, moved: float) -> list[float]:
        """`moved` is the chance that the killer, if there is one, moved in the last round."""
        if self._ways is not None:
            return [_WHERE_SEEN * (way.name in self._ways) for way in DIRECTIONS]
        if self.behind is not None:
            ahead, aside, behind = _AFTER_A_MOVE[self._before]
            return [(behind * moved, aside, ahead, aside)[way - self.behind] for way in DIRECTIONS]
        was_spared = moved if self._before is Sense.ALARM else 0
        return [was_spared * _AFTER_BEING_SPARED + (1 - was_spared) * _AFTER_STANDING] * 4
