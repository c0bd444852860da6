"""A report is all that a seat learns from one round or step."""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from labirint.games import Json
from labirint.games.steps import Step


@dataclass(frozen=True, slots=True)
class Event:
    __match_args__: ClassVar[tuple[str, ...]]
    type: ClassVar[str]
    # After such an event the player no longer knows where they are.
    displaces: ClassVar[bool] = False
    # The move met a wall.
    is_bump: ClassVar[bool] = False
    # It is worth a sound: it happened to the player, beyond the step that they ordered.
    is_notable: ClassVar[bool] = False
    # The replay marks the turns that have such an event.
    is_death: ClassVar[bool] = False

    @classmethod
    def from_json(cls, event: Json) -> Self:
        return cls(**{name: event[name] for name in cls.__match_args__ if name in event})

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


class _Told(NamedTuple):
    round: int
    step: Step | None
    events: tuple[Event, ...]
    kit: Any = None
    mover: str | None = None
    briefing: Json | None = None


class Report(_Told):
    """Each game has a class of its own. `kit`, if it has one, is a named tuple of what the seat carries.

    Where turns are public, a report names its `mover`, whose step and kit it has. A `briefing` is what the
    seat knows without playing, such as the sheet's size, for those who have only reports to go by.
    """

    __slots__ = ()
    game: ClassVar[str]
    kit_type: ClassVar[Any] = None

    @classmethod
    def from_json(cls, report: Json, step: Step | None, events: tuple[Event, ...]) -> Self:
        kit = cls.kit_type and cls.kit_type(*[report["kit"][name] for name in cls.kit_type._fields])
        return cls(report["round"], step, events, kit, report.get("mover"), report.get("briefing"))

    @property
    def displaces(self) -> bool:
        return any(event.displaces for event in self.events)

    def to_json(self) -> Json:
        report: Json = {"round": self.round, "step": self.step and self.step.to_json()}
        if self.mover is not None:
            report["mover"] = self.mover
        if self.briefing:
            report["briefing"] = self.briefing
        if self.kit:
            report["kit"] = self.kit._asdict()
        report["events"] = [event.to_json() for event in self.events]
        return report
