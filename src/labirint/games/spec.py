"""What a game declares of itself. All of it is public, and shared code asks it, never the game's name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple, TypeVar

from labirint.games import Json
from labirint.games.options import Options
from labirint.games.registry import PACKAGES
from labirint.games.reports import Event, Report, Stopped
from labirint.games.steps import Move, Step, read_step
from labirint.games.stops import Stops

T = TypeVar("T")


class Turns(StrEnum):
    # Everybody gives orders at once, and a round plays a turn of each.
    SIMULTANEOUS = "simultaneous"
    # Each seat has a labyrinth to itself, and its orders are played as they come.
    INDEPENDENT = "independent"
    # One seat moves at a time, and every seat is told of it.
    IN_SEQUENCE = "in_sequence"


class PadKey(NamedTuple):
    """A key beside the four directions, on the page, in the terminal and in a chat. Its words are `pad-NAME`.

    It `asks` for nothing; for the "way" of a step; for the "aim" of what goes with the next move; or for
    which of its `things` it is about; or for the way of an "action", of which a turn may have several
    around its move. It is of no use without what it `needs` in the kit.
    """

    name: str
    icon: str
    sign: str
    letter: str = ""
    asks: str = ""
    needs: str = ""
    things: tuple[str, ...] = ()


class Offer(NamedTuple):
    """A way to start the game that a menu offers, with the `preset` that comes first.

    Menus are in the order of `place`. The `commands` of a private chat ask about it, and the
    `group_commands` open it; the first of those is in the group's menu.
    """

    place: int
    name: str
    label: str
    mode: str
    preset: str
    bots: tuple[str, ...] = ()
    autopilot: bool = False
    commands: tuple[str, ...] = ()
    group_commands: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class GameSpec:
    """`steps` are those that a player can order. With `attacks`, a move may have a shot and a blow.

    `conditions` are what `Until` and `If` may ask about. With `corridors` there is `Follow`.
    """

    report: type[Report]
    events: tuple[type[Event], ...]
    turns: Turns = Turns.INDEPENDENT
    # The fewest players, and the most if the rules have a limit.
    seats: tuple[int, int | None] = (1, None)
    steps: tuple[type[Step], ...] = (Move,)
    step_from_json: Callable[[Json], Step] = read_step
    attacks: bool = False
    stops: Stops = field(default_factory=Stops)
    conditions: tuple[str, ...] = ()
    corridors: bool = False
    options: type[Options] = Options
    pad: Sequence[PadKey] = ()
    offers: Sequence[Offer] = ()
    _parts: dict[str, Any] = field(default_factory=dict, repr=False)

    @property
    def name(self) -> str:
        return self.report.game

    @property
    def walks_alone(self) -> bool:
        """Whether each seat has a time of its own, so that a round's number means nothing to the others."""
        return self.turns is Turns.INDEPENDENT

    def part(self, name: str, default: T) -> T:
        """A name in the game's folder, such as "words.WORDS"; or `default` if it has no such module."""
        if name not in self._parts:
            module, _, attribute = f"{PACKAGES[self.name]}.{name}".rpartition(".")
            self._parts[name] = getattr(import_module(module), attribute) if find_spec(module) else default
        found: T = self._parts[name]
        return found

    def report_from_json(self, report: Json) -> Report:
        """Unknown fields and events are left out, as the contract asks of every reader."""
        known = self._events
        events = tuple([known[e["type"]].from_json(e) for e in report["events"] if e["type"] in known])
        return self.report.from_json(report, report["step"] and self.step_from_json(report["step"]), events)

    @cached_property
    def _events(self) -> dict[str, type[Event]]:
        return {event.type: event for event in self.events} | {Stopped.type: Stopped}
