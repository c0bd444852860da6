"""What the desk can answer, before it is put into words or JSON."""

from typing import NamedTuple, TypeAlias

from labirint.errors import LabirintError
from labirint.games import Json
from labirint.games.program import Order
from labirint.maps import Map
from labirint.table import Labyrinth, Notice, Told
from labirint.text import say


class Accepted(NamedTuple):
    player: str
    order: Order


class Refused(NamedTuple):
    """`player` is there if it was their order that was refused."""

    error: LabirintError
    player: str | None = None


class Played(NamedTuple):
    reports: list[Told]
    notices: list[Notice]


class Log(NamedTuple):
    player: str
    reports: list[Told]


class Waiting(NamedTuple):
    """`is_asked` is false when this only follows a `/run`."""

    awaited: list[str]
    asleep: list[str]
    ready: list[str]
    over: bool
    is_asked: bool = True


class State(NamedTuple):
    map: Map
    state: Json


class CowRouted(NamedTuple):
    order: Order


class Undone(NamedTuple):
    """`command` is the last of the line's commands, as the record kept it."""

    command: Json


class Rules(NamedTuple):
    options: Json


class Commitment(NamedTuple):
    labyrinth: Labyrinth


class Revealed(NamedTuple):
    labyrinth: Labyrinth


class Help(NamedTuple):
    game: str

    def text(self, language: str) -> str:
        own = {part: say(language, f"desk-{part}", game=self.game) for part in ("commands", "orders")}
        return say(language, "desk-help", **own)


Answer: TypeAlias = (
    Accepted
    | Refused
    | Played
    | Log
    | Waiting
    | State
    | CowRouted
    | Undone
    | Rules
    | Commitment
    | Revealed
    | Help
)
