"""The actions of a turn, and which of them may go together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from labirint.board import DIRECTIONS
from labirint.errors import OrderError
from labirint.games import Json
from labirint.games.conditions import If, count_steps
from labirint.games.reports import Event, Report
from labirint.games.steps import LETTERS, WAYS, Aimed, Move, Step, Wait, read_step
from labirint.games.terra import events

MAX_ACTIONS = 20


@dataclass(frozen=True, slots=True)
class Shoot(Aimed):
    game = "terra"

    def to_json(self) -> Json:
        return {"shoot": LETTERS[self.direction]}


@dataclass(frozen=True, slots=True)
class Grenade(Aimed):
    game = "terra"

    def to_json(self) -> Json:
        return {"grenade": LETTERS[self.direction]}


@dataclass(frozen=True, slots=True)
class Onward(Step):
    game = "terra"

    def to_json(self) -> Json:
        return {"move": "onward"}


@dataclass(frozen=True, slots=True)
class Start(Step):
    """`cell` is a name such as "B3". Without one the dice pick. A report never has it."""

    game = "terra"
    cell: str | None = None

    @property
    def is_sound(self) -> bool:
        return isinstance(self.cell, str | None)

    def to_json(self) -> Json:
        return {"start": self.cell or True}


@dataclass(frozen=True, slots=True)
class Turn(Step):
    """Only in reports: the actions that were done, the failed ones too."""

    game = "terra"
    actions: tuple[Step, ...]

    def to_json(self) -> Any:
        return [action.to_json() for action in self.actions]


SHOTS = tuple(map(Shoot, DIRECTIONS))
GRENADES = tuple(map(Grenade, DIRECTIONS))
ONWARD, START = Onward(), Start()
# These follow an action's first event, and belong to it.
_SEQUELS = (events.Healed, events.Found, events.Ashes, events.Won)


def step_from_json(step: Any) -> Step:
    if isinstance(step, list):
        return Turn(tuple(map(step_from_json, step)))
    if "start" in step:
        return START if step["start"] is True else Start(step["start"])
    if "shoot" in step:
        return SHOTS[WAYS[step["shoot"]]]
    if "grenade" in step:
        return GRENADES[WAYS[step["grenade"]]]
    return ONWARD if step.get("move") == "onward" else read_step(step)


def check_turn(steps: Sequence[Step]) -> None:
    """Raises OrderError unless they make one turn, whichever way their conditions fall."""
    if len(steps) == 1 and isinstance(steps[0], Wait | Start):
        return
    if isinstance(steps[0], If):
        raise OrderError("order-terra-if-first")
    if _most_movements(steps) > 1:
        raise OrderError("order-terra-two-movements")
    if count_steps(steps) > MAX_ACTIONS:
        raise OrderError("order-terra-too-many", limit=MAX_ACTIONS)


def _most_movements(steps: Sequence[Step]) -> int:
    count = 0
    for step in steps:
        if isinstance(step, If):
            count += max(_most_movements(step.then), _most_movements(step.otherwise))
        elif isinstance(step, Wait | Start):
            raise OrderError("order-terra-alone")
        elif isinstance(step, Move | Onward):
            count += 1
        elif not isinstance(step, Shoot | Grenade):
            raise OrderError("order-terra-no-loops")
    return count


def deeds_of(report: Report) -> Iterator[tuple[Step | None, tuple[Event, ...]]]:
    """Each action with the events that it brought, and last, with no action, those that end the turn."""
    told, first = report.events, 0
    for action in report.step.actions if isinstance(report.step, Turn) else ():
        is_silent = isinstance(action, Wait) or first == len(told) or isinstance(told[first], events.Lost)
        end = first + (not is_silent)
        if isinstance(action, Move | Start) and told[end:] and isinstance(told[end], events.Carried):
            end += 1
        while end < len(told) and isinstance(told[end], _SEQUELS):
            end += 1
        yield action, told[first:end]
        first = end
    yield None, told[first:]
