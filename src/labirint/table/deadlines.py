"""A deadline for each seat, and the sleep of those who keep missing theirs."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from labirint.games import Json
from labirint.table.seats import Seat


@dataclass(slots=True)
class Deadlines:
    """`ends` are by seat number. From `stopped_at` they all stand still, since nobody is kept waiting."""

    ends: dict[int, float] = field(default_factory=dict)
    stopped_at: float | None = None

    def of(self, seat: Seat) -> float | None:
        return self.ends.get(seat.number) if self.stopped_at is None else None

    def earliest(self, seats: Iterable[Seat]) -> float | None:
        return min((at for at in map(self.of, seats) if at is not None), default=None)

    def give(self, seats: Iterable[Seat], end: float) -> None:
        """Whoever has a deadline keeps it."""
        for seat in seats:
            self.ends.setdefault(seat.number, end)

    def drop(self, seats: Iterable[Seat]) -> None:
        for seat in seats:
            self.ends.pop(seat.number, None)

    def passed(self, seats: Iterable[Seat], now: float) -> list[Seat]:
        return [seat for seat in seats if (end := self.of(seat)) is not None and end <= now]

    def stop(self, now: float) -> None:
        if self.stopped_at is None and self.ends:
            self.stopped_at = now

    def run(self, now: float) -> None:
        stopped_at, self.stopped_at = self.stopped_at, None
        if stopped_at is not None:
            self.add_time(max(now - stopped_at, 0))

    def add_time(self, seconds: float) -> None:
        if self.stopped_at is None:
            self.ends = {number: end + seconds for number, end in self.ends.items()}

    def to_json(self) -> Json:
        return {"ends": sorted(map(list, self.ends.items())), "stopped_at": self.stopped_at}

    @classmethod
    def from_json(cls, saved: Json) -> "Deadlines":
        return cls(dict(saved["ends"]), saved["stopped_at"])


def count_a_miss(seats: Iterable[Seat], sleep_after: int) -> None:
    for seat in seats:
        seat.missed += 1
        seat.asleep = seat.missed >= sleep_after
