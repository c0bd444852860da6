"""What a Ring player can be told."""

from dataclasses import dataclass
from typing import NamedTuple

from labirint.games import Json
from labirint.games.reports import Event, Report


@dataclass(frozen=True, slots=True)
class Killed(Event):
    """`who` is "player", with a name, or a beast's kind."""

    type = "killed"
    is_notable = True
    who: str
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Passed(Event):
    type = "passed"


@dataclass(frozen=True, slots=True)
class Wall(Event):
    type = "wall"
    is_bump = True


@dataclass(frozen=True, slots=True)
class Volcano(Event):
    type = "volcano"


@dataclass(frozen=True, slots=True)
class Found(Event):
    type = "found"
    is_notable = True
    arrows: int
    axes: int
    rings: int


@dataclass(frozen=True, slots=True)
class Dropped(Event):
    type = "dropped"
    arrows: int
    axes: int
    rings: int


@dataclass(frozen=True, slots=True)
class RingDestroyed(Event):
    type = "ring_destroyed"
    displaces = True


@dataclass(frozen=True, slots=True)
class Died(Event):
    type = "died"
    displaces = True
    is_death = True


@dataclass(frozen=True, slots=True)
class Won(Event):
    type = "won"


@dataclass(frozen=True, slots=True)
class Idle(Event):
    type = "idle"


@dataclass(frozen=True, slots=True)
class SeesSomeone(Event):
    type = "sees_someone"


@dataclass(frozen=True, slots=True)
class BeastNear(Event):
    type = "beast_near"


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    type = "game_over"
    winner: str | None

    def to_json(self) -> Json:
        return {"type": self.type, "winner": self.winner}


EVENTS = (
    Killed,
    Passed,
    Wall,
    Volcano,
    Found,
    Dropped,
    RingDestroyed,
    Died,
    Won,
    Idle,
    SeesSomeone,
    BeastNear,
    GameOver,
)

# The commonest events are made once.
PASSED, WALL, VOLCANO, IDLE = Passed(), Wall(), Volcano(), Idle()
SEES_SOMEONE, BEAST_NEAR = SeesSomeone(), BeastNear()


class Kit(NamedTuple):
    """What a player carries."""

    arrows: int
    axe: bool
    ring: bool


class RingReport(Report):
    __slots__ = ()
    game = "ring"
    kit_type = Kit
