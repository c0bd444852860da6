"""Steps that depend on the seat's own reports, and what they count towards a program's limits."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from labirint.board import Direction
from labirint.games import Json
from labirint.games.reports import Event
from labirint.games.steps import WAYS, Step

# The most turns that one `Until` or `Follow` plays.
LOOP_TURNS = 100
# How deep conditions nest, and brackets too.
MAX_DEPTH = 10
WALL, PASSED = "wall", "passed"


@dataclass(frozen=True, slots=True)
class Until(Step):
    condition: str
    steps: tuple[Step, ...]

    def to_json(self) -> Json:
        return {"until": self.condition, "do": [step.to_json() for step in self.steps]}


@dataclass(frozen=True, slots=True)
class If(Step):
    condition: str
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()

    def to_json(self) -> Json:
        branch: Json = {"if": self.condition, "then": [step.to_json() for step in self.then]}
        return branch | {"else": [step.to_json() for step in self.otherwise]} if self.otherwise else branch


@dataclass(frozen=True, slots=True)
class Follow(Step):
    """A step that way, and on along the corridor."""

    direction: Direction

    def to_json(self) -> Json:
        return {"follow": self.direction.name}


class Conditions:
    """How a game's reports answer the conditions: by name, the test of an event that makes one hold.

    Where a report shows the sides of the cell, a game overrides the two methods.
    """

    def __init__(self, **tests: Callable[[Any], bool]) -> None:
        self.tests = tests

    def holding(self, told: Sequence[Event]) -> list[str]:
        return [name for name, test in self.tests.items() if any(map(test, told))]

    def is_wall_seen(self, told: Sequence[Event], direction: Direction) -> bool:
        return False

    def corridor_after(self, told: Sequence[Event], direction: Direction) -> Direction | None:
        """The one way on from a step in that direction, if it entered an empty cell that has just one."""
        return None


def is_a(*kinds: type[Event]) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, kinds)


def count_steps(steps: Iterable[Step]) -> int:
    """What the steps count towards a program's limit: a loop as all that it could play."""
    count = 0
    for step in steps:
        if type(step) is If:
            count += max(count_steps(step.then), count_steps(step.otherwise), 1)
        else:
            count += LOOP_TURNS if type(step) in (Until, Follow) else 1
    return count


def count_written(steps: Iterable[Step]) -> int:
    """How many objects the steps' JSON has. A loop of loops may play little, and yet be too big to store."""
    return sum(1 + count_written(inner) if (inner := _inside(step)) else 1 for step in steps)


def depth_of(steps: Iterable[Step]) -> int:
    """How deep the conditions nest: 0 for plain steps."""
    return max((1 + depth_of(inner) for step in steps if (inner := _inside(step))), default=0)


def _inside(step: Step) -> tuple[Step, ...]:
    if type(step) is If:
        return step.then + step.otherwise
    return step.steps if type(step) is Until else ()


def read_conditional(step: Json, read_plain: Callable[[Json], Step]) -> Step:
    """Any step, given the game's reader of its plain ones."""

    def inside(key: str) -> tuple[Step, ...]:
        return tuple(read_conditional(inner, read_plain) for inner in step.get(key, ()))

    if "until" in step:
        return Until(step["until"], inside("do"))
    if "if" in step:
        return If(step["if"], inside("then"), inside("else"))
    return Follow(WAYS[step["follow"]]) if "follow" in step else read_plain(step)
