"""The replay of a labyrinth."""

from labirint.games import Json
from labirint.web.answers import OPTIONAL, Answer, OpenAnswer
from labirint.web.answers.maps import Draft
from labirint.web.answers.play import Report


class Walker(Answer):
    name: str
    seat: int
    track: int


class DeathReport(Report):
    track: int
    frame: int


class Overview(Answer):
    draft: Draft
    players: list[Walker]
    lengths: dict[str, int]
    """By track, in frames."""
    deaths: list[DeathReport]
    whole: bool


class Frame(OpenAnswer):
    """The referee's view after a round, with that round's reports by name."""

    round: int = OPTIONAL
    players: dict[str, Json] = OPTIONAL
    reports: dict[str, Report]


class Frames(Answer):
    frames: list[Frame]
