"""Everything that can change a game. A game's record is these, in order."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from labirint.games import RULES_VERSION, Json
from labirint.games.program import Order
from labirint.games.spec import GameSpec
from labirint.table.labyrinth import Labyrinth


@dataclass(frozen=True, slots=True)
class Command:
    """`rules` is the version that it is played under. While it is `held`, no deadline passes."""

    __match_args__: ClassVar[tuple[str, ...]]
    type: ClassVar[str]
    rules: int = field(default=RULES_VERSION, kw_only=True)
    held: bool = field(default=False, kw_only=True)

    def to_json(self) -> Json:
        command = {"type": self.type}
        for name in self.__match_args__:
            if (value := getattr(self, name)) is not None:
                command[name] = value.to_json() if name in _READERS else value
        return command


@dataclass(frozen=True, slots=True)
class Join(Command):
    """`bot` is the strength of our bot that takes the seat. An `own_bot` is somebody's program."""

    type = "join"
    name: str
    bot: str | None = None
    own_bot: bool | None = None


@dataclass(frozen=True, slots=True)
class GiveOrder(Command):
    """The order as it was understood, beside its `text`. `by` is "referee" or "bot" if not the player.

    It is refused if the seat was moved after its report `after_seq`.
    """

    type = "order"
    name: str
    order: Order
    text: str | None = None
    after_seq: int | None = None
    by: str | None = None


@dataclass(frozen=True, slots=True)
class Tick(Command):
    """The clock: do what has come due."""

    type = "tick"


@dataclass(frozen=True, slots=True)
class AddTime(Command):
    """The server was off for this long, so deadlines move on by as much."""

    type = "add_time"
    seconds: float


@dataclass(frozen=True, slots=True)
class PlayRounds(Command):
    """Play rounds whoever is ready."""

    type = "round"
    count: int = 1


@dataclass(frozen=True, slots=True)
class RunRounds(Command):
    """Play rounds while somebody, and everybody who is awake, has a turn waiting."""

    type = "run"


@dataclass(frozen=True, slots=True)
class RouteCow(Command):
    type = "cow"
    order: Order


@dataclass(frozen=True, slots=True)
class SetOption(Command):
    type = "set"
    option: str
    value: bool | int | str


@dataclass(frozen=True, slots=True)
class SetPace(Command):
    """`changes` are some of the fields of `Pace`."""

    type = "pace"
    changes: Json


@dataclass(frozen=True, slots=True)
class Sleep(Command):
    type = "sleep"
    name: str


@dataclass(frozen=True, slots=True)
class Remove(Command):
    type = "remove"
    name: str


@dataclass(frozen=True, slots=True)
class HandOver(Command):
    """Let a bot of this strength play a person's seat; with none, take the seat back."""

    type = "hand_over"
    name: str
    bot: str | None = None


@dataclass(frozen=True, slots=True)
class Start(Command):
    type = "start"


@dataclass(frozen=True, slots=True)
class Pause(Command):
    type = "pause"
    paused: bool = True


@dataclass(frozen=True, slots=True)
class Announce(Command):
    type = "announce"
    text: str


@dataclass(frozen=True, slots=True)
class End(Command):
    type = "end"


@dataclass(frozen=True, slots=True)
class Relink(Command):
    """The referee has made a new link to a seat. That can be abused, so everyone is told."""

    type = "relink"
    name: str


@dataclass(frozen=True, slots=True)
class LockLabyrinth(Command):
    """A duellist's labyrinth, for the other to walk."""

    type = "labyrinth"
    name: str
    labyrinth: Labyrinth


@dataclass(frozen=True, slots=True)
class Rematch(Command):
    type = "rematch"
    name: str
    game_id: str


@dataclass(frozen=True, slots=True)
class Answer(Command):
    """The winner's, to the question that a level ends with."""

    type = "answer"
    name: str
    choice: str


_READERS: dict[str, Callable[[Json, GameSpec], Any]] = {
    "order": Order.from_json,
    "labyrinth": lambda saved, _: Labyrinth.from_json(saved),
}
_COMMANDS: tuple[type[Command], ...] = (
    *(Join, GiveOrder, Tick, PlayRounds, RunRounds, RouteCow, SetOption, SetPace, Sleep, Remove, HandOver),
    *(Start, Pause, Announce, End, Relink, LockLabyrinth, Rematch, AddTime, Answer),
)
_BY_TYPE = {command.type: command for command in _COMMANDS}


def command_from_json(saved: Json, game: GameSpec) -> Command:
    kind = _BY_TYPE[saved["type"]]
    given = (name for name in (*kind.__match_args__, "rules", "held") if name in saved)
    return kind(
        **{name: _READERS[name](saved[name], game) if name in _READERS else saved[name] for name in given}
    )
