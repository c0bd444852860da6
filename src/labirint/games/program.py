"""An order as the game understands it, and the program of steps that waits to be played."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from labirint.errors import OrderError
from labirint.games import Json
from labirint.games.conditions import count_steps, count_written, read_conditional
from labirint.games.reports import Event, Stopped
from labirint.games.spec import GameSpec
from labirint.games.steps import Step
from labirint.games.stops import Stops

MAX_STEPS = 10_000
# With every step inside a loop or a branch counted.
MAX_WRITTEN = 100_000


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
class Program:
    """Steps and a cursor. Playing or cancelling moves only the cursor, so the steps are stored once."""

    steps: Sequence[Step] = ()
    cursor: int = 0

    def __len__(self) -> int:
        return len(self.steps) - self.cursor

    @property
    def waiting(self) -> Sequence[Step]:
        return self.steps[self.cursor :]

    def peek(self) -> Step | None:
        return self.steps[self.cursor] if self.cursor < len(self.steps) else None

    def take(self) -> Step | None:
        if self.cursor == len(self.steps):
            return None
        self.cursor += 1
        return self.steps[self.cursor - 1]

    def cancel(self) -> None:
        self.cursor = len(self.steps)

    def stop_for(self, stops: Stops, settings: Mapping[str, bool], told: Iterable[Event]) -> Stopped | None:
        """Cancel what is left if one of the stops fires, and give the event that says so."""
        if self.cursor == len(self.steps) or not (stop := stops.first_fired(settings, told)):
            return None
        self.cancel()
        return Stopped(stop)

    def follow(self, order: Order) -> None:
        """Replace, extend or cancel the program. An order with no steps leaves it alone."""
        if order.cancel or order.explore:
            self.cancel()
        elif order.steps:
            steps = (*self.waiting, *order.steps) if order.append else order.steps
            for count, limit in ((count_steps(steps), MAX_STEPS), (count_written(steps), MAX_WRITTEN)):
                if count > limit:
                    raise OrderError("table-program-too-long", steps=count, limit=limit)
            self.steps, self.cursor = steps, 0
