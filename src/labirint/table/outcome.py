"""What a command brought about."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from labirint.games import Json
from labirint.games.reports import Report

# Public news, for everyone at the table: its `type`, `seq`, `at` and the type's own fields.
Notice: TypeAlias = Json


class Told(NamedTuple):
    """A report and whom it is for. `seq` counts that seat's reports from 1. `death` is for the referee."""

    seat: int
    name: str
    seq: int
    report: Report
    death: Json | None = None


@dataclass(slots=True)
class Outcome:
    """`changed` has the keys of the table's parts that must be stored again."""

    at: float
    reports: list[Told] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    changed: set[str] = field(default_factory=set)

    def add(self, later: "Outcome") -> None:
        self.reports += later.reports
        self.notices += later.notices
        self.changed |= later.changed

    def reports_by_seat(self) -> dict[int, list[Told]]:
        by_seat: dict[int, list[Told]] = {}
        for told in self.reports:
            by_seat.setdefault(told.seat, []).append(told)
        return by_seat
