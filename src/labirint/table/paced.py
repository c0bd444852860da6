"""A table that waits for people, whatever its game: a lobby, a pace, sleepers and bots that stand in."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import asdict, replace

from labirint.errors import GameError, OrderError
from labirint.games import Json
from labirint.table import commands
from labirint.table.first_pace import first_orders_with_bots
from labirint.table.lobby import Lobby, first_orders
from labirint.table.seats import Seat
from labirint.table.setup import Mode, Organiser, Pace, Setup
from labirint.table.table import MAIN_PART, Table


class PacedTable(Table):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.pace = setup.pace
        self.lobby = Lobby(setup.created_at, started=setup.mode is not Mode.GROUP)

    @property
    def has_started(self) -> bool:
        return self.lobby.started

    @property
    def heir(self) -> Seat | None:
        own = self.setup.organiser_seat
        if self.setup.organiser is not Organiser.PLAYER or own is None or own >= len(self.seats):
            return None
        if self.seats[own].bot or not self.seats[own].left:
            return None
        return next((seat for seat in self.seats if not (seat.left or seat.bot)), None)

    def shared_view(self) -> Json:
        heir = self.heir
        return {
            "pace": asdict(self.pace),
            "starts_at": None if self.has_started else self.lobby.starts_at(self.pace),
            "heir": heir and heir.name,
        }

    def restore(self, parts: Mapping[str, Json]) -> None:
        super().restore(parts)
        main = parts[MAIN_PART]
        for seat in main["seats"]:
            self._add_seat(Seat(**seat))
        self.pace = Pace(**main["clock"]["pace"])
        self.lobby = Lobby(main["clock"].get("opened_at", self.setup.created_at), main["clock"]["started"])

    def _main_part(self) -> Json:
        return super()._main_part() | {
            "seats": [seat.to_json() for seat in self.seats],
            "clock": self._clock_part(),
        }

    def _clock_part(self) -> Json:
        return {"pace": asdict(self.pace), **asdict(self.lobby)}

    @abstractmethod
    def _pace_set(self, old: Pace) -> None: ...

    @abstractmethod
    def _handed_over(self, seat: Seat) -> None:
        """Drop what the seat has waiting, since somebody else gives its orders now."""

    def _has_a_time_ahead(self) -> bool:
        return not self.has_started

    def _add_time(self, seconds: float) -> None:
        if not self.has_started:
            self.lobby.opened_at += seconds

    def _dismiss(self, seat: Seat, notice: str, reason: str | None = None) -> None:
        heir = self.heir
        super()._dismiss(seat, notice, reason)
        if (next_heir := self.heir) and next_heir is not heir and not self._under_first_rules:
            self._notify("organiser", name=next_heir.name)

    def _on_start(self, command: commands.Start) -> None:
        if self.has_started:
            raise GameError("table-already-started")
        self._start()

    def _on_pace(self, command: commands.SetPace) -> None:
        old, self.pace = self.pace, replace(self.pace, **command.changes)
        if self.pace != old or self._under_first_rules:
            self._pace_set(old)
            self._notify("pace", pace=asdict(self.pace))

    def _on_sleep(self, command: commands.Sleep) -> None:
        seat = self._present(command.name)
        seat.asleep = True
        self._notify("asleep", name=seat.name)

    def _on_hand_over(self, command: commands.HandOver) -> None:
        seat = self._present(command.name)
        self._require_autopilot()
        self._handed_over(seat)
        self._set_pilot(seat, command.bot)
        seat.explore = 0
        self._wake(seat)

    def _note_order(self, seat: Seat, command: commands.GiveOrder) -> None:
        """An order with turns in it wakes the seat. A person's takes it back from a bot, as a cancel does."""
        order = command.order
        has_turns = bool(order.steps or order.explore)
        if command.by != "bot" and (has_turns or order.cancel):
            self._set_pilot(seat, None)
            seat.explore = order.explore
        seat.has_ordered = seat.has_ordered or has_turns
        if has_turns or self._under_first_rules:
            self._wake(seat)
        self._outcome.changed.add(MAIN_PART)

    def _wake(self, seat: Seat) -> None:
        seat.asleep, seat.missed = False, 0
        self._outcome.changed.add(MAIN_PART)

    def _announce_latecomers(self, latecomers: list[Seat]) -> None:
        self._notify("deadline", late=[seat.name for seat in latecomers])
        for seat in latecomers:
            if seat.asleep:
                self._notify("asleep", name=seat.name)

    def _start_due_at(self) -> float | None:
        return self.lobby.starts_at(self.pace) if self._first_orders() else None

    def _start_if_due(self) -> None:
        if not self.has_started and self.lobby.is_time_to_start(
            self.pace, self._passed, self._first_orders()
        ):
            self._start()

    def _first_orders(self) -> int:
        return (first_orders_with_bots if self._under_first_rules else first_orders)(self.seats)

    def _start(self) -> None:
        self.lobby.started = True
        self._notify("started")

    def _require_autopilot(self) -> None:
        if not self.setup.autopilot:
            raise OrderError("table-no-autopilot")

    def _set_pilot(self, seat: Seat, pilot: str | None) -> None:
        if pilot != seat.pilot:
            seat.pilot = pilot
            self._notify("handed_over" if pilot else "taken_back", name=seat.name)
