"""What a Treasure walker can be told."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from labirint.games.reports import Event, Report


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    """`on` is an object or "empty"; `name` is a named monster's."""

    type = "arrived"
    on: str
    spent: Literal[True] | None = None
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Carried(Event):
    type = "carried"
    displaces = True


@dataclass(frozen=True, slots=True)
class Blasted(Event):
    """`what` is "wall", "outer_wall", "depot" (it went off), the destroyed object or "nothing"."""

    type = "blasted"
    what: str


@dataclass(frozen=True, slots=True)
class Got(Event):
    type = "got"
    is_notable = True
    item: str
    count: int


@dataclass(frozen=True, slots=True)
class Used(Event):
    type = "used"
    item: str


@dataclass(frozen=True, slots=True)
class Lost(Event):
    type = "lost"
    is_notable = True
    item: str
    count: int


@dataclass(frozen=True, slots=True)
class Hurt(Event):
    type = "hurt"
    is_notable = True
    lives: int


@dataclass(frozen=True, slots=True)
class Healed(Event):
    type = "healed"
    lives: int


@dataclass(frozen=True, slots=True)
class Delayed(Event):
    type = "delayed"
    moves: int


@dataclass(frozen=True, slots=True)
class Refused(Event):
    """`why` is "wall" or "no_bombs"."""

    type = "refused"
    is_bump = True
    why: str


@dataclass(frozen=True, slots=True)
class Escaped(Event):
    type = "escaped"
    moves: int


@dataclass(frozen=True, slots=True)
class Perished(Event):
    type = "perished"
    is_death = True


@dataclass(frozen=True, slots=True)
class Revived(Event):
    """In place of `Perished`, with the option `comeback`: all lives are back, for so many `moves`."""

    type = "revived"
    is_notable = True
    moves: int


@dataclass(frozen=True, slots=True)
class Resigned(Event):
    """`reason` is "closed", "timed_out" or "removed" if the walker did not choose to."""

    type = "resigned"
    reason: str | None = None


@dataclass(frozen=True, slots=True)
class Here(Event):
    """The walker's cell and kit. The lantern adds `sight`, the compass `exit` and the thread `way`.

    With the option `signs`, `danger` counts the cells next door that were drawn with a hazard.
    """

    type = "here"
    walls: str
    lives: int
    bombs: int
    ladders: int
    moves: int
    sight: Mapping[str, int] | None = None
    exit: str | None = None
    way: str | None = None
    danger: int | None = None


EVENTS = (
    Arrived,
    Carried,
    Blasted,
    Got,
    Used,
    Lost,
    Hurt,
    Healed,
    Delayed,
    Refused,
    Escaped,
    Perished,
    Revived,
    Resigned,
    Here,
)


class TreasureReport(Report):
    __slots__ = ()
    game = "treasure"
