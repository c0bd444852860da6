from dataclasses import dataclass

from labirint.games.reports import Event, Report
from labirint.games.spec import GameSpec


@dataclass(frozen=True, slots=True)
class Wall(Event):
    """Other games have an event of this type too."""

    type = "wall"


@dataclass(frozen=True, slots=True)
class Walked(Event):
    type = "walked"
    on: str


class NullReport(Report):
    game = "null"


SPEC = GameSpec(NullReport, events=(Wall, Walked))
