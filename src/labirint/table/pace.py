"""Deadlines, bursts and sleep: how long a round of Ring waits for latecomers."""

from collections.abc import Sequence
from dataclasses import dataclass

from labirint.table.seats import Seat
from labirint.table.setup import Pace


@dataclass(slots=True)
class RoundClock:
    """A round waits while there is a `deadline_at`. `burst_left` rounds are played without waiting."""

    pace: Pace
    started: bool = False
    deadline_at: float | None = None
    burst_left: int = 0

    def stop_waiting(self) -> None:
        self.deadline_at, self.burst_left = None, 0

    def passes_deadline(self, now: float, latecomers: Sequence[Seat]) -> bool:
        """Call it while some person has a turn waiting. It starts a deadline, or a burst when one passes."""
        if not latecomers:
            self.stop_waiting()
        elif not self.burst_left:
            if self.deadline_at is None:
                self.deadline_at = now + self.pace.round_deadline_s
            if now >= self.deadline_at:
                self.deadline_at, self.burst_left = None, self.pace.burst_rounds
                return True
        return False

    def put_to_sleep(self, latecomers: Sequence[Seat]) -> list[Seat]:
        """Count a missed deadline for each, and give those who fall asleep."""
        for seat in latecomers:
            seat.missed += 1
            seat.asleep = seat.missed >= self.pace.sleep_after
        return [seat for seat in latecomers if seat.asleep]

    def round_played(self) -> None:
        self.deadline_at, self.burst_left = None, max(self.burst_left - 1, 0)
