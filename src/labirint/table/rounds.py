"""A table whose players all move in each round, whatever its game: when one is played, and with whom."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import asdict

from labirint.errors import GameError
from labirint.games import Json
from labirint.games.program import MAX_STEPS
from labirint.table import commands
from labirint.table.deadlines import count_a_miss
from labirint.table.first_pace import FirstClock
from labirint.table.pace import RoundClock
from labirint.table.paced import PacedTable
from labirint.table.seats import Seat
from labirint.table.setup import Mode, Pace, Setup
from labirint.table.table import MAIN_PART


class RoundsTable(PacedTable):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.clock = RoundClock()
        # Takes the place of `clock` while commands of the first rules are played again.
        self._first_clock: FirstClock | None = None

    @abstractmethod
    def has_turn_waiting(self, seat: Seat) -> bool: ...

    def awaited(self) -> list[Seat]:
        """The people whom the next round waits for."""
        return self.clock.awaited(self._idle())

    def is_turn_of(self, seat: Seat) -> bool:
        return not (self.over or seat.left or seat.asleep or seat.is_driven or self.has_turn_waiting(seat))

    def due_at(self) -> float | None:
        if self.over or self.paused or self.setup.mode is Mode.DESK:
            return None
        if not self.has_started:
            return self._start_due_at()
        if self._is_round_ready():
            return 0
        if self._first_clock:
            return self._first_clock.deadline_at
        if self._a_person_is_ready() and None in map(self.clock.deadlines.of, self.awaited()):
            return 0  # a game stored in a burst of the first rules has a deadline to start
        return self.clock.due_at(self._idle())

    def deadline_for(self, seat: Seat) -> float | None:
        is_timed = self.is_turn_of(seat) and not self.paused and seat.number not in self.clock.late
        return self.clock.deadlines.of(seat) if is_timed else None

    def bots_to_move(self) -> list[Seat]:
        if self.over:
            return []
        return [
            seat
            for seat in self.seats
            if seat.is_driven and not seat.left and not self.has_turn_waiting(seat)
        ]

    def shared_view(self) -> Json:
        awaited = self.awaited()
        return super().shared_view() | {
            "players": [
                {
                    "name": seat.name,
                    "bot": seat.listed_bot,
                    "pilot": seat.pilot,
                    "left": seat.left,
                    "reason": seat.reason,
                    "asleep": seat.asleep,
                    "on_board": seat.on_board,
                    "late": seat.number in self.clock.late and self.is_turn_of(seat),
                }
                for seat in self.seats
            ],
            "deadline_at": None if self.paused else self.clock.deadlines.earliest(awaited),
            "burst_left": 0 if self.over else self.clock.burst_left,
            "waiting_for": [seat.name for seat in awaited],
        }

    def restore(self, parts: Mapping[str, Json]) -> None:
        super().restore(parts)
        saved = parts[MAIN_PART]["clock"]
        if "deadlines" in saved:
            self.clock = RoundClock.from_json(saved)
        else:
            first = FirstClock(saved["deadline_at"], saved["burst_left"])
            self.clock = first.carried_on(self.pace, self._people())

    def _clock_part(self) -> Json:
        own = asdict(self._first_clock) if self._first_clock else self.clock.to_json()
        return super()._clock_part() | own

    @abstractmethod
    def _put_on_board(self, seat: Seat) -> None: ...

    @abstractmethod
    def _play_turns(self) -> None:
        """Play one round, and tell everybody on the board."""

    @abstractmethod
    def _rounds_a_command(self) -> int: ...

    def _take_rules(self, version: int) -> None:
        super()._take_rules(version)
        if self._under_first_rules:
            self._first_clock = self._first_clock or FirstClock()
        elif self._first_clock:
            self.clock, self._first_clock = self._first_clock.carried_on(self.pace, self._people()), None

    def _seat_joined(self, seat: Seat) -> None:
        """Whoever joins while a deadline runs stays off the board, and neither puts it off nor misses it."""
        seat.on_board = False
        if seat.bot or self.clock.deadlines.earliest(self.awaited()) is None:
            self._bring_in(seat)

    def _bring_in(self, seat: Seat) -> None:
        if not seat.on_board:
            seat.on_board = True
            self._put_on_board(seat)

    def _wake(self, seat: Seat) -> None:
        if seat.asleep:
            self.clock.deadlines.drop([seat])
        super()._wake(seat)
        self.clock.late.discard(seat.number)

    def _has_a_time_ahead(self) -> bool:
        return super()._has_a_time_ahead() or self.clock.deadlines.earliest(self.seats) is not None

    def _add_time(self, seconds: float) -> None:
        super()._add_time(seconds)
        self.clock.deadlines.add_time(seconds)

    def _pace_set(self, old: Pace) -> None:
        self.clock.change_pace(old, self.pace)
        self._stop_first_clock()

    def _on_pause(self, command: commands.Pause) -> None:
        super()._on_pause(command)
        self._stop_first_clock()

    def _on_round(self, command: commands.PlayRounds) -> None:
        if not 1 <= command.count <= MAX_STEPS:
            raise GameError("table-round-count", limit=MAX_STEPS)
        if self.paused and not self._under_first_rules:
            raise GameError("table-paused")
        if not self.has_started:
            self._start()
        self.clock.forced_left += command.count
        self._outcome.changed.add(MAIN_PART)
        # A hosted game plays them as it advances: a bounded number at once, and each after its bots' orders.
        plays_all_now = self._under_first_rules or self.setup.mode is Mode.DESK
        while plays_all_now and self.clock.forced_left and not self.over:
            self._play_round()

    def _on_run(self, command: commands.RunRounds) -> None:
        while any(map(self.has_turn_waiting, self.seats)) and not self.awaited():
            self._play_round()

    def _advance(self) -> None:
        if self.setup.mode is Mode.DESK:
            return
        if self.setup.mode is Mode.SOLO and any(seat.left and not seat.bot for seat in self.seats):
            self._call_off()
            self._finish()
            return
        self._outcome.changed.add(MAIN_PART)
        self._start_if_due()
        for _ in range(self._rounds_a_command()):
            self._keep_time()
            if not self._is_round_ready():
                return
            self._play_round()
        # Starts the next deadline, if the last round has used up somebody's program.
        self._keep_time()

    def _keep_time(self) -> None:
        if self.over or not self.has_started:
            return
        now = self._outcome.at
        if not self._a_person_is_ready():
            self.clock.deadlines.stop(now)
            self._stop_first_clock()
            return
        idle = self._idle()
        if self._first_clock:
            latecomers = idle if self._first_clock.passes_deadline(self.pace, now, idle) else []
        else:
            self.clock.wait(self.pace, now, self._people(), idle)
            if latecomers := self.clock.overdue(self._passed, idle):
                self.clock.leave_out(self.pace, latecomers)
        if latecomers:
            count_a_miss(latecomers, self.pace.sleep_after)
            for seat in latecomers:
                self._bring_in(seat)
            self._announce_latecomers(latecomers)

    def _is_round_ready(self) -> bool:
        if self.over or not self.has_started or self.bots_to_move():
            return False
        if self._first_clock:
            return self._a_person_is_ready() and self._first_clock.deadline_at is None
        return bool(self.clock.forced_left) or (self._a_person_is_ready() and not self.awaited())

    def _play_round(self) -> None:
        self._play_turns()
        self.clock.round_played(self.seats)
        if self._first_clock:
            self._first_clock.round_played()

    def _stop_first_clock(self) -> None:
        if self._first_clock:
            self._first_clock.stop_waiting()

    def _people(self) -> list[Seat]:
        """Those who are awake and give their own orders."""
        return [seat for seat in self.seats if not (seat.left or seat.asleep or seat.is_driven)]

    def _idle(self) -> list[Seat]:
        return [seat for seat in self.seats if self.is_turn_of(seat)]

    def _a_person_is_ready(self) -> bool:
        return any(
            seat.explore or (not seat.is_driven and self.has_turn_waiting(seat)) for seat in self.seats
        )
