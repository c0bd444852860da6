"""A table for Ring: orders, rounds and the referee's powers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from labirint.errors import Fault, GameError, MapError, OrderError
from labirint.games import Json
from labirint.games.options import Options
from labirint.games.program import Order, Program
from labirint.games.reports import Report
from labirint.games.ring.chronicle import chronicle
from labirint.games.ring.rules import snapshot
from labirint.games.ring.rules.game import RingGame
from labirint.games.ring.rules.map import BeastKind, RingMap
from labirint.games.ring.spec import CONDITIONS, STOPS
from labirint.games.steps import MOVES, WAIT, Step
from labirint.table import commands
from labirint.table.rounds import RoundsTable
from labirint.table.seats import Seat
from labirint.table.setup import Mode, Setup
from labirint.table.table import MAIN_PART

# One command plays no more turns than this, so that a long program holds up no other game.
_TURNS_A_COMMAND = 400
# Gollum searches the whole sheet, so beasts on this many cells between them count as a turn.
_BEASTS_CELLS_A_TURN = 1000
_MOST_HOSTED_BEASTS = 100
_STEPS_IN_A_VIEW = 500
_COW_PART = "cow"


class RingTable(RoundsTable):
    modes = (Mode.GROUP, Mode.SOLO, Mode.DESK)
    bytes_a_cell = 2000

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        assert setup.labyrinth
        assert isinstance(setup.labyrinth.map, RingMap)
        self._seed = setup.labyrinth.seed
        self.game = RingGame.begin(setup.labyrinth.map, self._seed)
        # The stops that players have set before coming onto the board, by name.
        self._early_stops: dict[str, dict[str, bool]] = {}

    def check_setup(self) -> None:
        if self.setup.mode is not Mode.DESK and len(self.game.world.beasts) > _MOST_HOSTED_BEASTS:
            raise MapError([Fault("table-too-many-beasts", limit=_MOST_HOSTED_BEASTS)])

    @property
    def winner(self) -> str | None:
        return self.game.world.winner

    def options_for(self, seat: Seat) -> Options:
        return self.game.world.options

    def has_turn_waiting(self, seat: Seat) -> bool:
        return bool(self._program_of(seat))

    def referee_view(self, labyrinth: int | None = None) -> Json:
        return snapshot.referee_view(self.game)

    def waiting_steps(self, seat: Seat) -> Sequence[Step]:
        # A bot's order is not the person's to see or extend, though it lies in their program.
        return () if seat.is_driven else self._program_of(seat).waiting

    def own_view(self, seat: Seat) -> Json:
        waiting, world = self.waiting_steps(seat), self.game.world
        return {
            "program": [step.to_json() for step in waiting[:_STEPS_IN_A_VIEW]],
            "program_length": len(waiting),
            "stops": self.stops_of(seat).copy(),
            "on_board": seat.on_board,
            "asleep": seat.asleep,
            "pilot": seat.pilot,
            "explore": seat.explore,
            **({"points": world.points.get(seat.name, 0)} if world.options.points_to_win else {}),
        }

    def shared_view(self) -> Json:
        turn_order, world, view = self.game.turn_order(), self.game.world, super().shared_view()
        if world.options.points_to_win and (world.options.chronicle or self.over):
            for player in view["players"]:
                player["points"] = world.points.get(player["name"], 0)
        return view | {
            "options": world.options.to_json(),
            "round": world.round,
            "first": turn_order[0].name if turn_order and not self.over else None,
        }

    def part_keys(self) -> list[str]:
        return [MAIN_PART, _COW_PART, *map(_program_part, self.seats)]

    def part(self, key: str) -> Json:
        if key == MAIN_PART:
            return self._main_part() | {
                "game": snapshot.snapshot(self.game),
                "early_stops": self._early_stops,
            }
        if key == _COW_PART:
            return Order(tuple(self.game.world.cow_route.steps)).to_json()
        seat = self.seats[int(key.removeprefix("program:"))]
        return Order(tuple(self._program_of(seat).steps)).to_json()

    def restore(self, parts: Mapping[str, Json]) -> None:
        def steps_in(key: str) -> Sequence[Step]:
            return Order.from_json(parts.get(key, {}), self.kind).steps

        super().restore(parts)
        main = parts[MAIN_PART]
        self._early_stops = main.get("early_stops", {})
        programs = {seat.name: steps_in(_program_part(seat)) for seat in self.seats}
        self.game = snapshot.resume(
            self.game.world.map, self._seed, main["game"], programs, steps_in(_COW_PART)
        )

    def _program_of(self, seat: Seat) -> Program:
        return self.game.players[seat.name].program if seat.on_board else Program()

    def stops_of(self, seat: Seat) -> dict[str, bool]:
        if seat.on_board:
            return self.game.players[seat.name].stops
        return STOPS.defaults | self._early_stops.get(seat.name, {})

    def _put_on_board(self, seat: Seat) -> None:
        self.game.join(seat.name).stops.update(self._early_stops.get(seat.name, {}))
        self._early_stops = {name: stops for name, stops in self._early_stops.items() if name != seat.name}

    def _follow(self, seat: Seat, command: commands.GiveOrder) -> None:
        order = command.order
        if order.explore:
            self._require_autopilot()
        if not seat.on_board and (order.steps or order.explore):
            # A program that is too long is refused before anything changes.
            Program(STOPS, CONDITIONS).follow(order)
            self._bring_in(seat)
        if seat.on_board:
            self.game.order(seat.name, replace(order, append=False) if seat.is_driven else order)
        else:
            self._early_stops = self._early_stops | {seat.name: {**self.stops_of(seat), **order.stops}}
        self._note_order(seat, command)
        if order.steps:
            self._outcome.changed.add(_program_part(seat))

    def _leave(self, seat: Seat) -> None:
        seat.left, seat.pilot, seat.explore = True, None, 0
        if seat.on_board:
            self.game.leave(seat.name)

    def _call_off(self) -> None:
        self._tell_all(self.game.call_off())
        self._stop_first_clock()

    def _handed_over(self, seat: Seat) -> None:
        self._bring_in(seat)
        self.game.order(seat.name, Order(cancel=True))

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

    def _rounds_a_command(self) -> int:
        world = self.game.world
        beasts_turns = (
            len(world.beasts) * world.board.sheet.size // _BEASTS_CELLS_A_TURN + len(world.beasts) // 5
        )
        return _TURNS_A_COMMAND // max(len(world.players) + beasts_turns, 1) or 1

    def _play_turns(self) -> None:
        self._tell_all(reports := self.game.play_round())
        if self.game.world.options.chronicle:
            for kind, facts in chronicle(reports):
                self._notify(kind, **facts)
        if self.game.world.over:
            self._finish()

    def _tell_all(self, reports: Mapping[str, Report]) -> None:
        deaths = {death.name: death._asdict() for death in self.game.world.deaths}
        for seat in self.seats:
            if seat.on_board and not seat.left:
                self._tell(seat, reports[seat.name], deaths.get(seat.name))
                if self._under_first_rules:
                    self._program_of(seat).forget()
                if seat.explore:
                    self._count_explored_turn(seat)
        self._outcome.changed.add(MAIN_PART)

    def _count_explored_turn(self, seat: Seat) -> None:
        seat.explore -= 1
        if not seat.explore:
            self.game.order(seat.name, Order(cancel=True))


def _program_part(seat: Seat) -> str:
    return f"program:{seat.number}"


TABLES = (RingTable,)
