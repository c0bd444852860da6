"""What the desk can answer, before it is put into words or JSON."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from labirint.errors import LabirintError
from labirint.games import Json
from labirint.games.program import Order
from labirint.maps import Map
from labirint.table import Labyrinth, Notice, Told
from labirint.text import say

# By player: the notebook in characters, or the file that has its picture.
Notebooks: TypeAlias = Mapping[str, str | Path]


class Accepted(NamedTuple):
    """`stops` are the player's that differed from the defaults."""

    player: str
    order: Order
    stops: Mapping[str, bool]


class Refused(NamedTuple):
    """`player` and `text` are there if it was their order that was refused."""

    error: LabirintError
    player: str | None = None
    text: str = ""


class Played(NamedTuple):
    reports: list[Told]
    notices: list[Notice]
    notebooks: Notebooks = MappingProxyType({})


class Log(NamedTuple):
    player: str
    reports: list[Told]
    notebooks: Notebooks = MappingProxyType({})


class Programs(NamedTuple):
    """By player: the steps that wait, and all the stops."""

    programs: Mapping[str, Order]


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
    | Programs
    | Waiting
    | State
    | CowRouted
    | Undone
    | Rules
    | Commitment
    | Revealed
    | Help
)
