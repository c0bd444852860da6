"""What everybody hears of a turn."""

from dataclasses import dataclass
from typing import NamedTuple

from labirint.games.reports import Event, Report

GROUNDS = LAND, HOSPITAL, ARMORY, PIT, RIVER, DELTA = "land", "hospital", "armory", "pit", "river", "delta"


class Kit(NamedTuple):
    bullets: int
    grenades: int
    treasure: bool
    wounded: bool


@dataclass(frozen=True, slots=True)
class Entered(Event):
    type = "entered"
    on: str


@dataclass(frozen=True, slots=True)
class Wall(Event):
    type = "wall"
    is_bump = True
    outer: bool | None = None


@dataclass(frozen=True, slots=True)
class Carried(Event):
    type = "carried"
    to: str


@dataclass(frozen=True, slots=True)
class Healed(Event):
    type = "healed"


@dataclass(frozen=True, slots=True)
class Found(Event):
    type = "found"
    bullets: int = 0
    grenades: int = 0
    treasures: int = 0


@dataclass(frozen=True, slots=True)
class Scream(Event):
    type = "scream"
    is_notable = True


@dataclass(frozen=True, slots=True)
class Silence(Event):
    type = "silence"


@dataclass(frozen=True, slots=True)
class Blast(Event):
    type = "blast"


@dataclass(frozen=True, slots=True)
class Failed(Event):
    type = "failed"
    why: str


@dataclass(frozen=True, slots=True)
class Outside(Event):
    type = "outside"


@dataclass(frozen=True, slots=True)
class Ashes(Event):
    type = "ashes"


@dataclass(frozen=True, slots=True)
class Won(Event):
    type = "won"


@dataclass(frozen=True, slots=True)
class Lost(Event):
    type = "lost"


@dataclass(frozen=True, slots=True)
class Resigned(Event):
    type = "resigned"


@dataclass(frozen=True, slots=True)
class Killed(Event):
    type = "killed"
    is_notable = True
    name: str


@dataclass(frozen=True, slots=True)
class Wounded(Event):
    type = "wounded"
    is_notable = True
    name: str


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    type = "game_over"
    is_notable = True
    winner: str | None = None

    def to_json(self) -> dict[str, str | None]:
        return {"type": self.type, "winner": self.winner}


EVENTS = (
    *(Entered, Wall, Carried, Healed, Found, Scream, Silence, Blast, Failed),
    *(Outside, Ashes, Won, Lost, Resigned, Killed, Wounded, GameOver),
)


class TerraReport(Report):
    """The same for every seat, but for the `briefing`.

    That has the sheet's `width` and `height` and the `options` in the first report and after
    a change of options; and `start`, the cell that the mover entered, in the mover's own copy.
    """

    __slots__ = ()
    game = "terra"
    kit_type = Kit
