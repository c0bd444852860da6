"""A table for Ring: orders, the referee's powers, and rounds at the game's pace."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from labirint.errors import Fault, GameError, MapError, OrderError
from labirint.games import Json
from labirint.games.options import Options
from labirint.games.program import MAX_STEPS, Order
from labirint.games.reports import Report
from labirint.games.ring import snapshot
from labirint.games.ring.game import RingGame
from labirint.games.ring.map import BeastKind, RingMap
from labirint.games.steps import MOVES, WAIT, Step
from labirint.table import commands
from labirint.table.pace import RoundClock
from labirint.table.seats import Seat
from labirint.table.setup import Mode, Pace, Setup
from labirint.table.table import MAIN_PART, Table

# One command plays no more turns than this, so that a long program holds up no other game.
_TURNS_A_COMMAND = 400
# Gollum searches the whole sheet, so beasts on this many cells between them count as a turn.
_BEASTS_CELLS_A_TURN = 1000
_MOST_HOSTED_BEASTS = 100
_STEPS_IN_A_VIEW = 500
_COW_PART = "cow"


class RingTable(Table):
    modes = (Mode.GROUP, Mode.SOLO, Mode.DESK)
    has_shared_rounds = True
    bytes_a_cell = 2000

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        assert setup.labyrinth
        assert isinstance(setup.labyrinth.map, RingMap)
        self._seed = setup.labyrinth.seed
        self.game = RingGame.begin(setup.labyrinth.map, self._seed)
        self.clock = RoundClock(setup.pace, started=setup.mode is not Mode.GROUP)

    def check_setup(self) -> None:
        if self.setup.mode is not Mode.DESK and len(self.game.world.beasts) > _MOST_HOSTED_BEASTS:
            raise MapError([Fault("table-too-many-beasts", limit=_MOST_HOSTED_BEASTS)])

    @property
    def has_started(self) -> bool:
        return self.clock.started

    @property
    def winner(self) -> str | None:
        return self.game.world.winner

    def options_for(self, seat: Seat) -> Options:
        return self.game.world.options

    def has_turn_waiting(self, seat: Seat) -> bool:
        return bool(self.game.players[seat.name].program)

    def awaited(self) -> list[Seat]:
        """The people whom the next round waits for."""
        return [seat for seat in self.seats if self.is_turn_of(seat)]

    def is_turn_of(self, seat: Seat) -> bool:
        return not (self.over or seat.left or seat.asleep or seat.is_driven or self.has_turn_waiting(seat))

    def due_at(self) -> float | None:
        if self.over or self.paused or self.setup.mode is Mode.DESK:
            return None
        if not self.clock.started:
            return self._starts_at() if self._first_orders() else None
        if not self._a_person_is_ready():
            return None
        if self.awaited() and not self.clock.burst_left:
            return self.clock.deadline_at
        return None if self.bots_to_move() else 0

    def deadline_for(self, seat: Seat) -> float | None:
        return self.clock.deadline_at if self.is_turn_of(seat) else None

    def bots_to_move(self) -> list[Seat]:
        if self.over:
            return []
        return [
            seat
            for seat in self.seats
            if seat.is_driven and not seat.left and not self.has_turn_waiting(seat)
        ]

    def referee_view(self, labyrinth: int | None = None) -> Json:
        return snapshot.referee_view(self.game)

    def own_view(self, seat: Seat) -> Json:
        player = self.game.players[seat.name]
        # A bot's order is not the person's to see or extend, though it lies in their program.
        waiting = () if seat.is_driven else player.program.waiting
        return {
            "program": [step.to_json() for step in waiting[:_STEPS_IN_A_VIEW]],
            "program_length": len(waiting),
            "stops": player.stops.copy(),
            "asleep": seat.asleep,
            "pilot": seat.pilot,
            "explore": seat.explore,
        }

    def shared_view(self) -> Json:
        turn_order = self.game.turn_order()
        return {
            "options": self.game.world.options.to_json(),
            "players": [
                {
                    "name": seat.name,
                    "bot": seat.bot,
                    "pilot": seat.pilot,
                    "left": seat.left,
                    "asleep": seat.asleep,
                }
                for seat in self.seats
            ],
            "round": self.game.world.round,
            "pace": asdict(self.clock.pace),
            "starts_at": None if self.clock.started else self._starts_at(),
            "deadline_at": self.clock.deadline_at,
            "first": turn_order[0].name if turn_order and not self.over else None,
            "waiting_for": [seat.name for seat in self.awaited()],
        }

    def part_keys(self) -> list[str]:
        return [MAIN_PART, _COW_PART, *map(_program_part, self.seats)]

    def part(self, key: str) -> Json:
        if key == MAIN_PART:
            return self._main_part() | {
                "seats": [seat.to_json() for seat in self.seats],
                "clock": asdict(self.clock),
                "game": snapshot.snapshot(self.game),
            }
        if key == _COW_PART:
            return Order(tuple(self.game.world.cow_route.steps)).to_json()
        seat = self.seats[int(key.removeprefix("program:"))]
        return Order(tuple(self.game.players[seat.name].program.steps)).to_json()

    def restore(self, parts: Mapping[str, Json]) -> None:
        def steps_in(key: str) -> Sequence[Step]:
            return Order.from_json(parts.get(key, {})).steps

        super().restore(parts)
        main = parts[MAIN_PART]
        for seat in main["seats"]:
            self._add_seat(Seat(**seat))
        self.clock = RoundClock(**main["clock"] | {"pace": Pace(**main["clock"]["pace"])})
        programs = {seat.name: steps_in(_program_part(seat)) for seat in self.seats}
        self.game = snapshot.resume(
            self.game.world.map, self._seed, main["game"], programs, steps_in(_COW_PART)
        )

    def _seat_joined(self, seat: Seat) -> None:
        self.game.join(seat.name)

    def _follow(self, seat: Seat, command: commands.GiveOrder) -> None:
        order = command.order
        if order.explore:
            self._require_autopilot()
        takes_seat_back = command.by != "bot" and bool(order.steps or order.cancel or order.explore)
        self.game.order(seat.name, replace(order, append=False) if seat.is_driven else order)
        if takes_seat_back:
            self._set_pilot(seat, None)
            seat.explore = order.explore
        seat.has_ordered = seat.has_ordered or bool(order.steps or order.explore)
        seat.asleep, seat.missed = False, 0
        if order.steps:
            self._outcome.changed.add(_program_part(seat))
        self._outcome.changed.add(MAIN_PART)

    def _leave(self, seat: Seat) -> None:
        seat.left, seat.pilot, seat.explore = True, None, 0
        self.game.leave(seat.name)

    def _call_off(self) -> None:
        self._tell_all(self.game.call_off())
        self.clock.stop_waiting()

    def _on_hand_over(self, command: commands.HandOver) -> None:
        seat = self._present(command.name)
        self._require_autopilot()
        self.game.order(seat.name, Order(cancel=True))
        self._set_pilot(seat, command.bot)
        seat.explore, seat.asleep, seat.missed = 0, False, 0
        self._outcome.changed.add(MAIN_PART)

    def _on_start(self, command: commands.Start) -> None:
        if self.clock.started:
            raise GameError("table-already-started")
        self._start()

    def _on_round(self, command: commands.PlayRounds) -> None:
        if not 1 <= command.count <= MAX_STEPS:
            raise GameError("table-round-count", limit=MAX_STEPS)
        if not self.clock.started:
            self._start()
        for _ in range(command.count):
            if not self.over:
                self._play_round()

    def _on_run(self, command: commands.RunRounds) -> None:
        while any(map(self.has_turn_waiting, self.seats)) and not self.awaited():
            self._play_round()

    def _on_cow(self, command: commands.RouteCow) -> None:
        order, world = command.order, self.game.world
        if all(beast.kind is not BeastKind.COW for beast in world.beasts):
            raise GameError("table-no-cow")
        if order.stops or order.resign or order.explore or not {*order.steps} <= {*MOVES, WAIT}:
            raise OrderError("table-cow-route")
        world.cow_route.follow(order)
        self._outcome.changed |= {MAIN_PART, _COW_PART}

    def _on_set(self, command: commands.SetOption) -> None:
        self.game.world.options = self.game.world.options.changed({command.option: command.value})
        self._notify("option", option=command.option, value=command.value)

    def _on_pace(self, command: commands.SetPace) -> None:
        self.clock.pace = replace(self.clock.pace, **command.changes)
        self.clock.stop_waiting()
        self._notify("pace", pace=asdict(self.clock.pace))

    def _on_pause(self, command: commands.Pause) -> None:
        super()._on_pause(command)
        self.clock.stop_waiting()

    def _on_sleep(self, command: commands.Sleep) -> None:
        seat = self._present(command.name)
        seat.asleep = True
        self._notify("asleep", name=seat.name)

    def _advance(self) -> None:
        if self.setup.mode is Mode.DESK:
            return
        if self.setup.mode is Mode.SOLO and any(seat.left and not seat.bot for seat in self.seats):
            self._call_off()
            self._finish()
            return
        if not self.clock.started and self._is_time_to_start():
            self._start()
        for _ in range(self._rounds_a_command()):
            if not self._is_round_due():
                return
            self._play_round()
        # Starts the next deadline, if the last round has used up somebody's program.
        self._is_round_due()

    def _rounds_a_command(self) -> int:
        world = self.game.world
        beasts_turns = (
            len(world.beasts) * world.board.sheet.size // _BEASTS_CELLS_A_TURN + len(world.beasts) // 5
        )
        return _TURNS_A_COMMAND // max(len(world.players) + beasts_turns, 1) or 1

    def _is_round_due(self) -> bool:
        if self.over or not self.clock.started:
            return False
        if not self._a_person_is_ready():
            self.clock.stop_waiting()
            return False
        latecomers = self.awaited()
        if self.clock.passes_deadline(self._outcome.at, latecomers):
            self._notify("deadline", late=[seat.name for seat in latecomers])
            for seat in self.clock.put_to_sleep(latecomers):
                self._notify("asleep", name=seat.name)
        return self.clock.deadline_at is None and not self.bots_to_move()

    def _play_round(self) -> None:
        self._tell_all(self.game.play_round())
        self.clock.round_played()
        if self.game.world.over:
            self._finish()

    def _tell_all(self, reports: Mapping[str, Report]) -> None:
        deaths = {death.name: death for death in self.game.world.deaths}
        for seat in self.seats:
            if not seat.left:
                self._tell(seat, reports[seat.name], deaths.get(seat.name))
                if seat.explore:
                    self._count_explored_turn(seat)
        self._outcome.changed.add(MAIN_PART)

    def _count_explored_turn(self, seat: Seat) -> None:
        seat.explore -= 1
        if not seat.explore:
            self.game.order(seat.name, Order(cancel=True))

    def _a_person_is_ready(self) -> bool:
        return any(
            seat.explore or (not seat.is_driven and self.has_turn_waiting(seat)) for seat in self.seats
        )

    def _first_orders(self) -> int:
        return sum(seat.has_ordered and not seat.left for seat in self.seats)

    def _starts_at(self) -> float:
        return self.setup.created_at + self.clock.pace.start_after_s

    def _is_time_to_start(self) -> bool:
        enough = 1 if self._outcome.at >= self._starts_at() else self.clock.pace.start_players
        return self._first_orders() >= enough

    def _start(self) -> None:
        self.clock.started = True
        self._notify("started")

    def _require_autopilot(self) -> None:
        if not self.setup.autopilot:
            raise OrderError("table-no-autopilot")

    def _set_pilot(self, seat: Seat, pilot: str | None) -> None:
        if pilot != seat.pilot:
            seat.pilot = pilot
            self._notify("handed_over" if pilot else "taken_back", name=seat.name)


def _program_part(seat: Seat) -> str:
    return f"program:{seat.number}"
