"""Orders, reports and notices."""

from labirint.games import Json
from labirint.web.answers import OPTIONAL, Answer, OpenAnswer


class Reading(Answer):
    """An order as it was understood."""

    accepted: list[Json]
    text: str
    append: bool = OPTIONAL
    stops: dict[str, bool] = OPTIONAL
    cancel: bool = OPTIONAL
    resign: bool = OPTIONAL
    explore: int = OPTIONAL
    left_out: list[str] = OPTIONAL
    """The talk around the order."""


class Event(OpenAnswer):
    type: str


class Death(OpenAnswer):
    text: str
    at: str = OPTIONAL


class Report(OpenAnswer):
    player: str
    round: int
    step: Json | list[Json] | None
    mover: str = OPTIONAL
    briefing: Json = OPTIONAL
    kit: dict[str, bool | int] = OPTIONAL
    events: list[Event]
    text: str
    death: Death = OPTIONAL
    """Only for whoever may see the labyrinth."""


class SeatReport(Report):
    seq: int


class Reports(Answer):
    reports: list[SeatReport]
    more: bool


class Notice(OpenAnswer):
    seq: int
    type: str
    at: float
    text: str


class Notices(Answer):
    notices: list[Notice]
    more: bool
