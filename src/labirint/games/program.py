"""An order as the game understands it, and the program of steps that waits to be played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from labirint.errors import OrderError
from labirint.games import Json
from labirint.games.conditions import (
    LOOP_TURNS,
    PASSED,
    WALL,
    Conditions,
    Follow,
    If,
    Until,
    count_steps,
    count_written,
    read_conditional,
)
from labirint.games.reports import Event, Stopped
from labirint.games.spec import GameSpec
from labirint.games.steps import MOVES, Move, Step
from labirint.games.stops import Stops

MAX_STEPS = 10_000
# With every step inside a loop or a branch counted.
MAX_WRITTEN = 100_000

S = TypeVar("S", bound=Step)
_CONDITIONAL = (Until, If, Follow)
_CONDITIONAL_TYPES = frozenset(_CONDITIONAL)
_NO_STOPS, _NO_CONDITIONS = Stops(), Conditions()


@dataclass(frozen=True, slots=True)
class Order:
    """`stops` holds only the stops that the order sets. `explore` is a number of turns left to a bot.

    `left_out` is the talk that its text had around it, for the read-back only.
    """

    steps: tuple[Step, ...] = ()
    append: bool = False
    stops: Mapping[str, bool] = field(default_factory=dict)
    cancel: bool = False
    resign: bool = False
    explore: int = 0
    left_out: tuple[str, ...] = field(default=(), compare=False)

    def to_json(self) -> Json:
        parts = {
            "steps": [step.to_json() for step in self.steps],
            "append": self.append,
            "stops": dict(self.stops),
            "cancel": self.cancel,
            "resign": self.resign,
            "explore": self.explore,
        }
        return {name: value for name, value in parts.items() if value}

    @classmethod
    def from_json(cls, order: Json, game: GameSpec) -> "Order":
        parts: Json = order | {
            "steps": tuple([read_conditional(step, game.step_from_json) for step in order.get("steps", ())])
        }
        return cls(**parts)


@dataclass(slots=True)
class _Frame:
    """A condition that is being played. `at` is the place in its `steps`.

    A loop counts its `turns`, and how many it had played when this pass began.
    """

    step: Until | If | Follow
    steps: Sequence[Step]
    at: int = 0
    turns: int = 0
    turns_before_pass: int = 0

    @classmethod
    def of(cls, step: Step, holds: bool) -> "_Frame":
        if isinstance(step, If):
            return cls(step, step.then if holds else step.otherwise)
        assert isinstance(step, Until | Follow)
        return cls(step, step.steps if isinstance(step, Until) else (MOVES[step.direction],))


class Program:
    """Steps and a cursor. Playing or cancelling moves only the cursor, so the steps are stored once.

    It is told nothing but the seat's own reports, so a condition cannot learn a secret. Between calls every
    condition at its head has been settled or entered, and the next step is a plain one.
    """

    __slots__ = ("_conditions", "_frames", "_holding", "_latest", "_stops", "cursor", "steps")

    def __init__(self, stops: Stops = _NO_STOPS, conditions: Conditions = _NO_CONDITIONS) -> None:
        self.steps: Sequence[Step] = ()
        self.cursor = 0
        self._stops, self._conditions = stops, conditions
        self._frames: list[_Frame] = []
        self._latest: Sequence[Event] = ()
        # The conditions that hold on the latest report, once that has been asked.
        self._holding: list[str] | None = []

    def __bool__(self) -> bool:
        return self.cursor < len(self.steps) or bool(self._frames)

    @property
    def has_looked(self) -> bool:
        return bool(self._latest)

    @property
    def waiting(self) -> Sequence[Step]:
        """As it stands: what is left of each pass or branch, the loops that go on, and all after them."""
        begun: list[Step] = []
        for frame in reversed(self._frames):
            if isinstance(frame.step, If):
                begun += frame.steps[frame.at :]
            elif frame.at == 0 or (frame.at == 1 and begun == [frame.steps[0]]):
                begun = [frame.step]
            else:
                begun += [*frame.steps[frame.at :], frame.step]
        return (*begun, *self.steps[self.cursor :])

    def follow(self, order: Order) -> None:
        """Replace, extend or cancel the program. An order with no steps leaves it alone."""
        if order.cancel or order.explore:
            self.cancel()
        elif order.steps:
            # The condition that is being played stays, before the cursor.
            is_inside = order.append and bool(self._frames)
            steps = (*self.steps[self.cursor - is_inside :], *order.steps) if order.append else order.steps
            has_conditions = not _CONDITIONAL_TYPES.isdisjoint(map(type, steps))
            if has_conditions or len(steps) > MAX_STEPS:
                _check_length(steps)
            if not is_inside:
                self._frames.clear()
            self.steps, self.cursor = steps, int(is_inside)
            if has_conditions:
                self._settle()

    def cancel(self) -> None:
        self.cursor = len(self.steps)
        self._frames.clear()

    def take(self) -> Step | None:
        """The next step. Steps that took no time may have led to a condition."""
        if not self._frames:
            if self.cursor == len(self.steps):
                return None
            if type(plain := self.steps[self.cursor]) not in _CONDITIONAL_TYPES:
                self.cursor += 1
                return plain
        self._settle()
        if (step := self._head()) is not None:
            self._pass_head()
        return step

    def take_if(self, kind: type[S]) -> S | None:
        """The step that follows this turn's whatever its report will say, if it is of that kind."""
        frames = self._frames
        while frames and isinstance(frames[-1].step, If) and self._head() is None:
            frames.pop()
        if isinstance(step := self._head(), kind):
            self._pass_head()
            return step
        return None

    def hear(self, step: Step | None, told: Sequence[Event], settings: Mapping[str, bool]) -> Stopped | None:
        """Take a report: end the loops that it ends, and cancel the rest if one of the stops fires."""
        self._latest, self._holding = told, None
        if not self._frames and self.cursor == len(self.steps):
            return None
        asked = self._end_loops(step) if self._frames else []
        self._settle(asked)
        if asked:
            tests = [self._conditions.tests[name] for name in {*asked} - {PASSED}]
            told = [event for event in told if not any(test(event) for test in tests)]
        if not self or not (stop := self._stops.first_fired(settings, told)):
            return None
        self.cancel()
        return Stopped(stop)

    def look(self, told: Sequence[Event]) -> None:
        """What the seat was last told of its cell, which is not stored with the program."""
        self._latest, self._holding = told, self._holding_now()

    def forget(self) -> None:
        """The first rules kept nothing of a report, so no condition holds on one that they gave."""
        self._holding = []

    def progress(self) -> Json:
        """All that must be stored besides the steps and the cursor."""
        frames = [
            [
                isinstance(one.step, If) and one.steps is one.step.then,
                one.at,
                one.turns,
                one.turns_before_pass,
            ]
            for one in self._frames
        ]
        return {name: part for name, part in (("holding", self._holding_now()), ("inside", frames)) if part}

    def resume(self, steps: Sequence[Step], cursor: int, progress: Json) -> None:
        self.steps, self.cursor, self._holding = steps, cursor, progress.get("holding", [])
        for holds, *counts in progress.get("inside", ()):
            frame = _Frame.of(steps[cursor - 1], holds)
            frame.at, frame.turns, frame.turns_before_pass = counts
            self._frames.append(frame)
            steps, cursor = frame.steps, frame.at

    def _holding_now(self) -> list[str]:
        if self._holding is None:
            self._holding = self._conditions.holding(self._latest)
        return self._holding

    def _head(self) -> Step | None:
        steps, at = (
            (self._frames[-1].steps, self._frames[-1].at) if self._frames else (self.steps, self.cursor)
        )
        return steps[at] if at < len(steps) else None

    def _pass_head(self) -> None:
        if self._frames:
            self._frames[-1].at += 1
        else:
            self.cursor += 1

    def _end_loops(self, played: Step | None) -> list[str]:
        """Count the turn, if one was played, and give the conditions that the running loops ask about."""
        asked = [frame.step.condition for frame in self._frames if isinstance(frame.step, Until)]
        for depth, frame in enumerate(self._frames if played else ()):
            frame.turns += 1
            if not isinstance(frame.step, If) and (frame.turns >= LOOP_TURNS or self._is_done(frame)):
                del self._frames[depth:]
                break
        return asked

    def _is_done(self, loop: _Frame) -> bool:
        if isinstance(loop.step, Until):
            return loop.step.condition in self._holding_now()
        move = loop.steps[0]
        assert isinstance(move, Move)
        way = self._conditions.corridor_after(self._latest, move.direction)
        if way is not None:
            loop.steps = (MOVES[way],)
        return way is None

    def _settle(self, asked: list[str] | None = None) -> None:
        """Go on to the next plain step. `asked` gathers the conditions of the `If`s on the way."""
        frames = self._frames
        while True:
            step = self._head()
            if isinstance(step, _CONDITIONAL):
                self._pass_head()
                if isinstance(step, If) and asked is not None:
                    asked.append(step.condition)
                frames.append(_Frame.of(step, isinstance(step, If) and step.condition in self._holding_now()))
            elif not frames or (step is not None and not self._ends_before(step)):
                return
            elif step is None:
                self._end_pass(frames[-1])

    def _end_pass(self, frame: _Frame) -> None:
        if isinstance(frame.step, If) or frame.turns == frame.turns_before_pass:
            self._frames.pop()
        else:
            frame.at, frame.turns_before_pass = 0, frame.turns

    def _ends_before(self, step: Step) -> bool:
        """One who sees the sides ends the innermost `until wall` rather than bump, and `wall` then holds."""
        if isinstance(step, Move) and self._conditions.is_wall_seen(self._latest, step.direction):
            for depth in reversed(range(len(self._frames))):
                if isinstance(loop := self._frames[depth].step, Until) and loop.condition == WALL:
                    del self._frames[depth:]
                    self._holding = [*dict.fromkeys([*self._holding_now(), WALL])]
                    return True
        return False


def _check_length(steps: Sequence[Step]) -> None:
    for count, limit in ((count_steps(steps), MAX_STEPS), (count_written(steps), MAX_WRITTEN)):
        if count > limit:
            raise OrderError("table-program-too-long", steps=count, limit=limit)
