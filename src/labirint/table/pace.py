"""Bursts: how long a round waits, and for whom."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from labirint.games import Json
from labirint.table.deadlines import Deadlines
from labirint.table.seats import Seat
from labirint.table.setup import Pace


@dataclass(slots=True)
class RoundClock:
    """`burst_left` rounds go on without the seats in `late`, and `forced_left` without anybody."""

    deadlines: Deadlines = field(default_factory=Deadlines)
    burst_left: int = 0
    late: set[int] = field(default_factory=set)
    forced_left: int = 0

    def wait(self, pace: Pace, now: float, people: Sequence[Seat], idle: Sequence[Seat]) -> None:
        """Call it while some person has a turn waiting. `people` are awake; the `idle` of them have no turn.

        Those who are ready get the round's deadline too, so that cancelling an order gains no time.
        """
        self.deadlines.run(now)
        self.late &= {seat.number for seat in idle}
        if not self.late:
            self.burst_left = 0
        if self.awaited(idle):
            self.deadlines.give(self._on_time(people), now + pace.round_deadline_s)
        else:
            self.deadlines.give((seat for seat in idle if not seat.on_board), now + pace.round_deadline_s)

    def awaited(self, idle: Sequence[Seat]) -> list[Seat]:
        return [seat for seat in self._on_time(idle) if seat.on_board]

    def due_at(self, idle: Sequence[Seat]) -> float | None:
        return self.deadlines.earliest(self._on_time(idle))

    def overdue(self, now: float, idle: Sequence[Seat]) -> list[Seat]:
        return self.deadlines.passed(self._on_time(idle), now)

    def leave_out(self, pace: Pace, latecomers: Sequence[Seat]) -> None:
        """Start a burst, or go on with the one that has paused."""
        self.late |= {seat.number for seat in latecomers}
        self.burst_left = self.burst_left or pace.burst_rounds

    def change_pace(self, old: Pace, new: Pace) -> None:
        self.burst_left = min(self.burst_left, new.burst_rounds)
        if new.round_deadline_s != old.round_deadline_s:
            self.deadlines = Deadlines()

    def round_played(self, seats: Sequence[Seat]) -> None:
        self.deadlines.drop(seat for seat in seats if seat.on_board or seat.left)
        self.burst_left, self.forced_left = max(self.burst_left - 1, 0), max(self.forced_left - 1, 0)
        if not self.burst_left:
            self.late.clear()

    def to_json(self) -> Json:
        return {
            "deadlines": self.deadlines.to_json(),
            "burst_left": self.burst_left,
            "late": sorted(self.late),
            "forced_left": self.forced_left,
        }

    @classmethod
    def from_json(cls, saved: Json) -> "RoundClock":
        deadlines = Deadlines.from_json(saved["deadlines"])
        return cls(deadlines, saved["burst_left"], set(saved["late"]), saved["forced_left"])

    def _on_time(self, seats: Sequence[Seat]) -> list[Seat]:
        return [seat for seat in seats if seat.number not in self.late]
