"""A table whose players move one at a time, whatever its game: early orders, the deadline and sleepers."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from labirint.errors import GameError
from labirint.games import Json
from labirint.games.program import Order
from labirint.games.steps import Step
from labirint.table import commands
from labirint.table.deadlines import count_a_miss
from labirint.table.paced import PacedTable
from labirint.table.seats import Seat
from labirint.table.setup import Mode, Pace, Setup
from labirint.table.table import MAIN_PART

_COMPANY_NAME, _COMPANY_STRENGTH = "Bot", "medium"


class SequenceTable(PacedTable):
    """`waiting` has the turns that were sent early, by seat number. Nobody joins after the start."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.lobby.started = False
        self.waiting: dict[int, tuple[Step, ...]] = {}
        self._deadline: float | None = None

    @property
    @abstractmethod
    def mover(self) -> Seat | None:
        """None before the start and after the end."""

    @abstractmethod
    def _begin(self) -> None: ...

    @abstractmethod
    def _play_turn(self, steps: Sequence[Step] | None) -> None:
        """The mover's; None if they gave none."""

    def _fell_asleep(self, seat: Seat) -> None:
        """Do what the rules say of it."""

    @property
    def is_joinable(self) -> bool:
        return super().is_joinable and not self.has_started

    def is_turn_of(self, seat: Seat) -> bool:
        if self.over or seat.left or seat.asleep or seat.is_driven:
            return False
        return (
            seat is self.mover and seat.number not in self.waiting
            if self.has_started
            else not seat.has_ordered
        )

    def due_at(self) -> float | None:
        if self.over or self.paused or self.setup.mode is not Mode.GROUP:
            return None
        if not self.has_started:
            return self._start_due_at() if self._has_enough_players() else None
        return self._deadline

    def deadline_for(self, seat: Seat) -> float | None:
        return super().deadline_for(seat) if self.has_started else None

    def bots_to_move(self) -> list[Seat]:
        seat = self.mover
        is_asked = seat and seat.is_driven and seat.number not in self.waiting
        return [seat] if seat and is_asked and self._is_watched() and not self.paused else []

    def waiting_steps(self, seat: Seat) -> Sequence[Step]:
        return () if seat.is_driven else self.waiting.get(seat.number, ())

    def own_view(self, seat: Seat) -> Json:
        waiting = self.waiting_steps(seat)
        return {
            "program": [step.to_json() for step in waiting],
            "program_length": len(waiting),
            "asleep": seat.asleep,
            "pilot": seat.pilot,
            "explore": seat.explore,
        }

    def shared_view(self) -> Json:
        return super().shared_view() | {
            "players": [self._player_view(seat) for seat in self.seats],
            "to_move": self.mover and self.mover.name,
            "deadline_at": self.due_at() if self.has_started else None,
            "waiting_for": [seat.name for seat in self.seats if self.is_turn_of(seat)],
        }

    def _player_view(self, seat: Seat) -> Json:
        public = ("name", "pilot", "left", "reason", "asleep")
        return {name: getattr(seat, name) for name in public} | {"bot": seat.listed_bot}

    def restore(self, parts: Mapping[str, Json]) -> None:
        super().restore(parts)
        main = parts[MAIN_PART]
        self._deadline = main["clock"]["deadline"]
        self.waiting = {seat: Order.from_json(order, self.kind).steps for seat, order in main["waiting"]}

    def _main_part(self) -> Json:
        waiting = [[seat, Order(steps).to_json()] for seat, steps in sorted(self.waiting.items())]
        return super()._main_part() | {"waiting": waiting}

    def _clock_part(self) -> Json:
        return super()._clock_part() | {"deadline": self._deadline}

    def _on_join(self, command: commands.Join) -> None:
        if self.has_started:
            raise GameError("table-already-started")
        super()._on_join(command)

    def _on_start(self, command: commands.Start) -> None:
        if not (
            self.has_started or self._has_enough_players() or (self.setup.mode is Mode.SOLO and self.seats)
        ):
            raise GameError("table-too-few", least=self.kind.seats[0])
        super()._on_start(command)

    def _on_sleep(self, command: commands.Sleep) -> None:
        super()._on_sleep(command)
        self._fell_asleep(self.seat_named(command.name))

    def _follow(self, seat: Seat, command: commands.GiveOrder) -> None:
        order = command.order
        if order.explore:
            self._require_autopilot()
        if order.steps:
            self.waiting[seat.number] = order.steps
        elif order.cancel or order.explore:
            self.waiting.pop(seat.number, None)
        self._note_order(seat, command)

    def _handed_over(self, seat: Seat) -> None:
        seat.has_ordered = True
        self.waiting.pop(seat.number, None)

    def _leave(self, seat: Seat) -> None:
        if seat is self.mover:
            self._deadline = None
        seat.left, seat.pilot, seat.explore = True, None, 0
        self.waiting.pop(seat.number, None)

    def _add_time(self, seconds: float) -> None:
        super()._add_time(seconds)
        if self._deadline is not None:
            self._deadline += seconds

    def _pace_set(self, old: Pace) -> None:
        if self.pace.round_deadline_s != old.round_deadline_s:
            self._deadline = None

    def _start(self) -> None:
        """Whoever plays alone is given the company that the rules ask for."""
        while not self._has_enough_players():
            names = (f"{_COMPANY_NAME} {number}" for number in range(1, len(self.seats) + 2))
            name = next(name for name in names if not self.find_seat(name))
            self._on_join(commands.Join(name, _COMPANY_STRENGTH))
        super()._start()
        self._begin()

    def _advance(self) -> None:
        self._outcome.changed.add(MAIN_PART)
        if self.setup.mode is Mode.SOLO and any(seat.left and not seat.bot for seat in self.seats):
            self._call_off()
            self._finish()
            return
        if not self.has_started and self._is_time_to_start():
            self._start()
        while (seat := self.mover) and self._is_watched() and self._is_ready(seat):
            self._deadline = None
            seat.explore = max(0, seat.explore - 1)
            self._play_turn(self.waiting.pop(seat.number, None))
        if not (self.mover and self.is_turn_of(self.mover) and self.setup.mode is Mode.GROUP):
            self._deadline = None
        elif self._deadline is None:
            self._deadline = self._outcome.at + self.pace.round_deadline_s

    def _is_ready(self, seat: Seat) -> bool:
        """Whether the mover's turn is there, or is no longer waited for. A missed deadline is counted."""
        if seat.number in self.waiting or (seat.asleep and not seat.is_driven):
            return True
        if seat.is_driven or self._deadline is None or self._deadline > self._passed:
            return False
        count_a_miss([seat], self.pace.sleep_after)
        self._announce_latecomers([seat])
        if seat.asleep:
            self._fell_asleep(seat)
        return True

    def _is_time_to_start(self) -> bool:
        ready = self._first_orders()
        if self.setup.mode is not Mode.GROUP:
            return self.setup.mode is Mode.SOLO and ready > 0
        is_complete = not self.is_joinable and ready > 0 and not any(map(self.is_turn_of, self.seats))
        is_due = is_complete or self.lobby.is_time_to_start(self.pace, self._passed, ready)
        return is_due and self._has_enough_players()

    def _has_enough_players(self) -> bool:
        return sum(not seat.left for seat in self.seats) >= self.kind.seats[0]

    def _is_watched(self) -> bool:
        """Nothing is played while no person is awake. Once no person is left, the bots finish the game."""
        people = [seat for seat in self.seats if not (seat.left or seat.bot)]
        return not people or not all(seat.asleep for seat in people)
