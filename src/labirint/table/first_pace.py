"""The pace under version 1 of the rules, kept so that the commands recorded then replay as they were played.

It had one deadline for everybody, and a burst waited for nobody.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from labirint.table.pace import RoundClock
from labirint.table.seats import Seat
from labirint.table.setup import Pace


@dataclass(slots=True)
class FirstClock:
    deadline_at: float | None = None
    burst_left: int = 0

    def stop_waiting(self) -> None:
        self.deadline_at, self.burst_left = None, 0

    def passes_deadline(self, pace: Pace, now: float, idle: Sequence[Seat]) -> bool:
        """Call it while some person has a turn waiting. It starts a deadline, or a burst when one passes."""
        if not idle:
            self.stop_waiting()
        elif not self.burst_left:
            if self.deadline_at is None:
                self.deadline_at = now + pace.round_deadline_s
            if now >= self.deadline_at:
                self.deadline_at, self.burst_left = None, pace.burst_rounds
                return True
        return False

    def round_played(self) -> None:
        self.deadline_at, self.burst_left = None, max(self.burst_left - 1, 0)

    def carried_on(self, pace: Pace, people: Sequence[Seat]) -> RoundClock:
        """Today's clock, from where this one stands. A seat was last touched when it joined."""
        late = {seat.number for seat in people if seat.missed and self.burst_left}
        clock = RoundClock(burst_left=self.burst_left, late=late)
        if self.deadline_at is not None:
            for seat in people:
                clock.deadlines.give([seat], max(self.deadline_at, seat.touched_at + pace.round_deadline_s))
        return clock


def first_orders_with_bots(seats: Sequence[Seat]) -> int:
    return sum(seat.has_ordered and not seat.left for seat in seats)
