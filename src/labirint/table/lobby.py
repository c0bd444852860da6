"""The wait for company before a game starts."""

from collections.abc import Sequence
from dataclasses import dataclass

from labirint.table.seats import Seat
from labirint.table.setup import Pace


@dataclass(slots=True)
class Lobby:
    """`opened_at` moves on with the time that is added to deadlines."""

    opened_at: float
    started: bool = False

    def starts_at(self, pace: Pace) -> float:
        return self.opened_at + pace.start_after_s

    def is_time_to_start(self, pace: Pace, now: float, first_orders: int) -> bool:
        return first_orders >= (1 if now >= self.starts_at(pace) else pace.start_players)


def first_orders(seats: Sequence[Seat]) -> int:
    """How many people have given one."""
    return sum(seat.has_ordered and not seat.left and not seat.bot for seat in seats)
