"""A report is all that a seat learns from one round or step."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from labirint.games import Json
from labirint.games.steps import Step


@dataclass(frozen=True, slots=True)
class Event:
    __match_args__: ClassVar[tuple[str, ...]]
    type: ClassVar[str]
    # After such an event the player no longer knows where they are.
    displaces: ClassVar[bool] = False

    def to_json(self) -> Json:
        event = {"type": self.type}
        for name in self.__match_args__:
            if (value := getattr(self, name)) is not None:
                event[name] = value
        return event


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    type = "stopped"
    on: str


class Kit(NamedTuple):
    """What a Ring player carries."""

    arrows: int
    axe: bool
    ring: bool


class Report(NamedTuple):
    round: int
    step: Step | None
    events: tuple[Event, ...]
    kit: Kit | None = None

    @property
    def displaces(self) -> bool:
        return any(event.displaces for event in self.events)

    def to_json(self) -> Json:
        report: Json = {"round": self.round, "step": self.step and self.step.to_json()}
        if self.kit:
            report["kit"] = {"arrows": self.kit.arrows, "axe": self.kit.axe, "ring": self.kit.ring}
        report["events"] = [event.to_json() for event in self.events]
        return report
