"""What a Ring player can be told."""

from dataclasses import dataclass
from typing import NamedTuple

from labirint.games import Json
from labirint.games.reports import Event, Report

FALSE_RING_POINTS, TRUE_RING_POINTS = 1, 3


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
class Scored(Event):
    """`points` are for this ring, and `total` is all that the player now has."""

    type = "scored"
    is_notable = True
    points: int
    total: int

    @property
    def is_true_ring(self) -> bool:
        return self.points == TRUE_RING_POINTS


@dataclass(frozen=True, slots=True)
class Home(Event):
    """The player has landed where they last did, or first stood, with the compass that they had then."""

    type = "home"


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
    """With keen sight, `ways` has a letter for each line that somebody is on, such as "NW" for two."""

    type = "sees_someone"
    ways: str | None = None


@dataclass(frozen=True, slots=True)
class SeesRing(Event):
    """`ways` has a letter for each line that a ring lies on."""

    type = "sees_ring"
    ways: str


@dataclass(frozen=True, slots=True)
class BeastNear(Event):
    type = "beast_near"


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    type = "game_over"
    winner: str | None

    def to_json(self) -> Json:
        return {"type": self.type, "winner": self.winner}


WRITTEN_GAMES_EVENTS = (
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
EVENTS = (*WRITTEN_GAMES_EVENTS, Scored, Home, SeesRing)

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
