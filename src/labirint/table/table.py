"""What every table does alike, whatever its game."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from labirint.errors import GameError
from labirint.games import FIRST_RULES, RULES_VERSION, Json
from labirint.games.options import Options
from labirint.games.program import Order
from labirint.games.registry import game_named
from labirint.games.reports import Report
from labirint.games.spec import Turns
from labirint.games.steps import Step
from labirint.orders import LastMove, is_appended, read_order
from labirint.table import commands
from labirint.table.labyrinth import Labyrinth
from labirint.table.last_move import after_report, last_move
from labirint.table.names import ByName, clean_name
from labirint.table.outcome import Outcome, Told
from labirint.table.seats import Seat
from labirint.table.setup import Mode, Setup

MAIN_PART = "table"
# A quick restart is not worth a message to every player.
_TIME_WORTH_TELLING = 10 * 60
_ALLOWED_AFTER_THE_END = (commands.Announce, commands.Rematch, commands.Relink, commands.Answer)


class Table(ABC):
    """A game's seats and labyrinths.

    A command of type `x` is applied by the method `_on_x`, which checks before it changes anything.
    The state is stored in parts, each a small JSON value under a key, so that a command rewrites only some.
    """

    # The first is the default.
    modes: ClassVar[tuple[Mode, ...]]
    # The memory that a game comes to take, roughly.
    bytes_a_cell: ClassVar[int] = 100

    def __init__(self, setup: Setup) -> None:
        self.kind = game_named(setup.game)
        most = self.kind.seats[1]
        self.setup = replace(setup, max_seats=most) if most and most < setup.max_seats else setup
        self.seats: list[Seat] = []
        self.labyrinths: list[Labyrinth | None] = [setup.labyrinth]
        self.over = False
        self.paused = False
        self._paused_at: float | None = None
        self.notice_count = 0
        self.answer: str | None = None
        # Called with each report as it is made, while the table still stands as it did then.
        self.watcher: Callable[[Told], None] | None = None
        self._seats_by_name = ByName[Seat]()
        self._outcome = Outcome(setup.created_at)
        self._rules = RULES_VERSION
        # The deadlines up to this moment have passed.
        self._passed = -math.inf

    def apply(self, command: commands.Command, at: float = 0) -> Outcome:
        """`at` is the time, in seconds. If it raises a LabirintError, the table is as it was."""
        handle = getattr(self, f"_on_{command.type}", None)
        if handle is None:
            raise GameError("table-not-in-this-game")
        if self.over and not isinstance(command, _ALLOWED_AFTER_THE_END):
            raise GameError("table-over")
        outcome = self._outcome = Outcome(at)
        self._passed = -math.inf if command.held else at
        self._take_rules(command.rules)
        handle(command)
        if not self.over and not self.paused:
            self._advance()
        if self._has_open_log:
            for told in outcome.reports_by_seat().values():
                self._notify("reports", name=told[0].name, reports=[one.report.to_json() for one in told])
        return outcome

    def check_setup(self) -> None:
        """Raise a LabirintError if a new game may not be made so."""

    def takes(self, command_type: str) -> bool:
        return hasattr(self, f"_on_{command_type}")

    def find_seat(self, name: str) -> Seat | None:
        return self._seats_by_name.find(name)

    def seat_named(self, name: str) -> Seat:
        if (seat := self.find_seat(name)) is None:
            raise GameError("table-no-such-player", name=clean_name(name))
        return seat

    @property
    def status(self) -> str:
        if self.over:
            return "over"
        if self.paused:
            return "paused"
        return "playing" if self.has_started else "waiting"

    @property
    def is_joinable(self) -> bool:
        if self.over or len(self.seats) >= self.setup.max_seats:
            return False
        return self.setup.mode is not Mode.SOLO or all(seat.bot for seat in self.seats)

    @property
    def heir(self) -> Seat | None:
        """The seat that has the organiser's powers, since the organiser has left."""
        return None

    @property
    def takes_added_time(self) -> bool:
        """Whether time while the server was off would move a deadline. A pause is added when it ends."""
        return not (self.over or self.paused) and bool(self.due_at() or self._has_a_time_ahead())

    @property
    def has_started(self) -> bool:
        return True

    @property
    def winner(self) -> str | None:
        return None

    def options_for(self, seat: Seat) -> Options:
        """The public options of the labyrinth that the seat walks."""
        labyrinth = self.labyrinths[self.labyrinth_walked_by(seat)]
        assert labyrinth
        return labyrinth.map.options

    def is_turn_of(self, seat: Seat) -> bool:
        """Whether the game waits for this seat's person to do something."""
        return not (self.over or seat.left)

    def due_at(self) -> float | None:
        """When a Tick would do something."""
        return None

    def waiting_steps(self, seat: Seat) -> Sequence[Step]:
        """The seat's queue, as its person may see it."""
        return ()

    def stops_of(self, seat: Seat) -> Mapping[str, bool]:
        return self.kind.stops.defaults

    def unusual_stops(self, seat: Seat | None) -> dict[str, bool]:
        """Those that differ from the defaults, which every read-back names."""
        stops = self.stops_of(seat).items() if seat else ()
        return {stop: is_set for stop, is_set in stops if is_set != self.kind.stops.defaults[stop]}

    def last_move_for(self, seat: Seat | None, text: str) -> LastMove | None:
        """What "back" and "again" would refer to in an order with this text."""
        if seat is None:
            return None
        queued = self.waiting_steps(seat) if "+" in text else ()
        return last_move(self.kind, seat.last_move, queued if queued and is_appended(text) else ())

    def read_order(self, seat: Seat | None, text: str) -> Order:
        """With no seat, as a newcomer's."""
        return read_order(text, self.kind, self.last_move_for(seat, text))

    def has_finished(self, seat: Seat) -> bool:
        """Whether the seat has walked its labyrinth and can do no more in it."""
        return self.over

    def deadline_for(self, seat: Seat) -> float | None:
        """When the game stops waiting for a seat whose turn it is."""
        return self.due_at() if self.is_turn_of(seat) else None

    def bots_to_move(self) -> list[Seat]:
        """The seats for which a bot should give an order now."""
        return []

    def bots_to_draw(self) -> list[Seat]:
        """The seats for which a bot should lock a labyrinth now."""
        return []

    def labyrinth_walked_by(self, seat: Seat) -> int:
        return 0

    def author_of(self, labyrinth: int) -> Seat | None:
        """The seat that drew a labyrinth, and may watch whoever walks it."""
        return None

    def is_revealed(self, labyrinth: int) -> bool:
        return self.over and not self.awaits_answer

    @property
    def awaits_answer(self) -> bool:
        """Whether the first seat has won a game that ends with a question, and has yet to answer."""
        is_open = self.setup.asks and self.over and self.answer is None
        return is_open and self.winner == self.seats[0].name

    @abstractmethod
    def referee_view(self, labyrinth: int | None = None) -> Json:
        """The contract's state, of the whole game or of those who walk one labyrinth."""

    def tracks(self) -> list[int]:
        """Those of the replay: one for everybody, or by its number one for each seat that walks alone."""
        return [seat.number for seat in self.seats] if self.kind.walks_alone else [0]

    def track_of(self, seat: int) -> int:
        return seat if self.kind.walks_alone else 0

    def frame(self, track: int) -> Json:
        """How things stand now on a track."""
        return self.referee_view()

    def own_view(self, seat: Seat) -> Json:
        """What this game adds to a seat's view of itself."""
        return {}

    def shared_view(self) -> Json:
        """What this game adds to the public view."""
        return {
            "players": [{"name": seat.name, "bot": seat.listed_bot, "left": seat.left} for seat in self.seats]
        }

    def part_keys(self) -> list[str]:
        return [MAIN_PART]

    def part(self, key: str) -> Json:
        return self._main_part()

    def parts(self, keys: Iterable[str] | None = None) -> dict[str, Json]:
        """All of the state, or the parts under some keys."""
        return {key: self.part(key) for key in sorted(self.part_keys() if keys is None else keys)}

    def restore(self, parts: Mapping[str, Json]) -> None:
        main = parts[MAIN_PART]
        self.over, self.paused, self.notice_count = main["over"], main["paused"], main["notices"]
        self._paused_at = main.get("paused_at")
        self.answer = main.get("answer")

    def _main_part(self) -> Json:
        return {
            "over": self.over,
            "paused": self.paused,
            "notices": self.notice_count,
            "paused_at": self._paused_at,
            **({"answer": self.answer} if self.answer else {}),
        }

    @property
    def _has_open_log(self) -> bool:
        """Where turns are public, a log could only add what is secret: the orders that wait."""
        return self.setup.open_log and self.kind.turns is not Turns.IN_SEQUENCE

    @property
    def _under_first_rules(self) -> bool:
        return self._rules <= FIRST_RULES

    def _take_rules(self, version: int) -> None:
        self._rules = version

    def _has_a_time_ahead(self) -> bool:
        """Whether there is a deadline besides the one that is due next."""
        return False

    def _add_time(self, seconds: float) -> None:
        """Move every deadline on."""

    @abstractmethod
    def _seat_joined(self, seat: Seat) -> None: ...

    @abstractmethod
    def _follow(self, seat: Seat, command: commands.GiveOrder) -> None: ...

    def _leave(self, seat: Seat) -> None:
        seat.left = True

    def _call_off(self) -> None:
        """The game is ended from outside."""

    def _advance(self) -> None:
        """Do what is due after a command."""

    def _on_join(self, command: commands.Join) -> None:
        name = clean_name(command.name, command.rules)
        if self._seats_by_name.find(name, command.rules):
            raise GameError("table-name-taken", name=name)
        if len(self.seats) >= self.setup.max_seats:
            raise GameError("table-full", limit=self.setup.max_seats)
        if not command.bot and not self.is_joinable:
            raise GameError("table-solo")
        seat = self._add_seat(
            Seat(len(self.seats), name, command.bot, touched_at=self._outcome.at, own_bot=command.own_bot)
        )
        self._notify("joined", name=name, bot=command.bot)
        self._seat_joined(seat)

    def _on_order(self, command: commands.GiveOrder) -> None:
        seat = self._present(command.name)
        order = command.order
        if command.after_seq is not None and seat.moved_seq > command.after_seq and order.steps:
            raise GameError("table-moved-since", seq=seat.moved_seq)
        if command.by == "bot" and (command.after_seq != seat.seq or seat not in self.bots_to_move()):
            raise GameError("table-bot-too-late")
        if order.resign:
            self._dismiss(seat, "resigned")
        else:
            self._follow(seat, command)
        self._publish(seat, order, command.by)

    def _publish(self, seat: Seat, order: Order, by: str | None) -> None:
        if by == "referee" and self.setup.mode is not Mode.DESK:
            self._notify("order_entered", name=seat.name)
        if self._has_open_log and by != "bot" and not order.resign:
            self._notify("order", name=seat.name, order=order.to_json())

    def _on_remove(self, command: commands.Remove) -> None:
        self._dismiss(self._present(command.name), "removed", "removed")

    def _dismiss(self, seat: Seat, notice: str, reason: str | None = None) -> None:
        self._leave_for(seat, reason)
        self._notify(notice, name=seat.name)

    def _leave_for(self, seat: Seat, reason: str | None) -> None:
        seat.reason = None if self._under_first_rules else reason
        self._leave(seat)

    def _on_add_time(self, command: commands.AddTime) -> None:
        if not self.takes_added_time or not command.seconds > 0:
            raise GameError("table-not-due")
        self._add_time(command.seconds)
        self._outcome.changed.add(MAIN_PART)
        if command.seconds >= _TIME_WORTH_TELLING:
            self._notify("time_added", seconds=round(command.seconds))

    def _on_tick(self, command: commands.Tick) -> None:
        due_at = self.due_at()
        if due_at is None or due_at > self._outcome.at:
            raise GameError("table-not-due")

    def _on_pause(self, command: commands.Pause) -> None:
        if command.paused == self.paused:
            raise GameError("table-paused" if self.paused else "table-not-paused")
        self.paused = command.paused
        if self._paused_at is not None:
            self._add_time(max(self._outcome.at - self._paused_at, 0))
        self._paused_at = self._outcome.at if self.paused and not self._under_first_rules else None
        self._notify("paused" if self.paused else "resumed")

    def _on_announce(self, command: commands.Announce) -> None:
        self._notify("announcement", text=command.text)

    def _on_relink(self, command: commands.Relink) -> None:
        self._notify("relinked", name=self.seat_named(command.name).name)

    def _on_answer(self, command: commands.Answer) -> None:
        if not self.awaits_answer or command.name != self.winner:
            raise GameError("level-answered" if self.answer else "level-no-question")
        self.answer = command.choice
        self._outcome.changed.add(MAIN_PART)

    def _on_end(self, command: commands.End) -> None:
        self._call_off()
        self._notify("ended")
        self._finish()

    def _add_seat(self, seat: Seat) -> Seat:
        self.seats.append(seat)
        self._seats_by_name.add(seat.name, seat)
        return seat

    def _present(self, name: str) -> Seat:
        seat = self.seat_named(name)
        if seat.left:
            raise GameError("table-has-left", name=seat.name)
        return seat

    def _tell(self, seat: Seat, report: Report, death: Json | None = None) -> None:
        seat.seq += 1
        for event in report.events:
            if event.displaces:
                seat.moved_seq = seat.seq
        if self.kind.turns is not Turns.IN_SEQUENCE and not self._under_first_rules:
            seat.last_move = after_report(seat.last_move, report)
        told = Told(seat.number, seat.name, seat.seq, report, death)
        self._outcome.reports.append(told)
        if self.watcher:
            self.watcher(told)

    def _notify(self, kind: str, **facts: Any) -> None:
        self.notice_count += 1
        self._outcome.notices.append(
            {"type": kind, "seq": self.notice_count, "at": self._outcome.at, **facts}
        )
        self._outcome.changed.add(MAIN_PART)

    def _finish(self) -> None:
        self.over, self.paused = True, False
        self._notify("over", winner=self.winner)
