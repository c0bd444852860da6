"""What a Treasure race and a duel share: a run for each seat, played at once, and the ranking."""

from abc import abstractmethod
from collections.abc import Mapping

from labirint.errors import GameError, OrderError
from labirint.games import Json
from labirint.games.reports import Report
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.rules import snapshot
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.run import Outcome as RunOutcome
from labirint.games.treasure.rules.run import Run
from labirint.games.treasure.spec import STOPS
from labirint.table import commands
from labirint.table.seats import Seat
from labirint.table.setup import Setup
from labirint.table.table import MAIN_PART, Table

_PLAYERS_IN_A_VIEW = 200


class RunsTable(Table):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.runs: dict[int, Run] = {}
        self._bots: list[Seat] = []

    @abstractmethod
    def options_for(self, seat: Seat) -> TreasureOptions: ...

    def map_for(self, seat: Seat) -> TreasureMap:
        labyrinth = self.labyrinths[self.labyrinth_walked_by(seat)]
        assert labyrinth
        assert isinstance(labyrinth.map, TreasureMap)
        return labyrinth.map

    def is_running(self, seat: Seat) -> bool:
        return seat.number in self.runs and self.runs[seat.number].outcome is None

    def has_finished(self, seat: Seat) -> bool:
        return seat.number in self.runs and not self.is_running(seat)

    def is_turn_of(self, seat: Seat) -> bool:
        return self.is_running(seat) and not seat.bot and not self.paused

    def bots_to_move(self) -> list[Seat]:
        return [] if self.paused else [seat for seat in self._bots if self.is_running(seat)]

    def results(self) -> list[Json]:
        """The runs that have ended, best first. Equal escapes share a place; other runs have none."""
        ended = [(seat, run) for seat in self.seats if (run := self.runs.get(seat.number)) and run.outcome]
        ended.sort(key=lambda entry: _rank(entry[1]))
        places: dict[tuple[int, ...], int] = {}
        return [
            _result(seat, run, places.setdefault(_rank(run), place))
            for place, (seat, run) in enumerate(ended, start=1)
        ]

    def result_of(self, seat: Seat) -> Json | None:
        if not self.has_finished(seat):
            return None
        run = self.runs[seat.number]
        rank = _rank(run)
        return _result(seat, run, 1 + sum(_rank(other) < rank for other in self.runs.values()))

    @property
    def winner(self) -> str | None:
        first = [result["name"] for result in self.results() if result["place"] == 1] if self.over else []
        return first[0] if len(first) == 1 else None

    def referee_view(self, labyrinth: int | None = None) -> Json:
        walkers = [self.seats[number] for number in self.runs]
        walkers = [seat for seat in walkers if labyrinth in (None, self.labyrinth_walked_by(seat))]
        return {
            "players": {seat.name: snapshot.referee_view(self.runs[seat.number]) for seat in walkers},
            "changes": {seat.name: snapshot.changes_view(self.runs[seat.number]) for seat in walkers},
        }

    def tracks(self) -> list[int]:
        return list(self.runs)

    def frame(self, track: int) -> Json:
        name, run = self.seats[track].name, self.runs[track]
        return {
            "round": run.round,
            "players": {name: snapshot.referee_view(run)},
            "changes": {name: snapshot.changes_view(run)},
        }

    def stops_of(self, seat: Seat) -> Mapping[str, bool]:
        return self.runs[seat.number].stops if seat.number in self.runs else STOPS.defaults

    def own_view(self, seat: Seat) -> Json:
        run = self.runs.get(seat.number)
        return {
            "stops": dict(self.stops_of(seat)),
            "outcome": run and run.outcome and run.outcome.value,
            "result": self.result_of(seat),
            "shields": run.kit["shield"] if run else 0,
        }

    def shared_view(self) -> Json:
        return {
            "players": [
                {
                    "name": seat.name,
                    "bot": seat.listed_bot,
                    "left": seat.left,
                    "reason": seat.reason,
                    "running": self.is_running(seat),
                }
                for seat in self.seats[:_PLAYERS_IN_A_VIEW]
            ],
            "results": self.results()[:_PLAYERS_IN_A_VIEW],
        }

    def part_keys(self) -> list[str]:
        return [MAIN_PART, *map(_seat_part, self.seats)]

    def part(self, key: str) -> Json:
        if key == MAIN_PART:
            return self._main_part()
        seat = self.seats[int(key.removeprefix("seat:"))]
        run = self.runs.get(seat.number)
        return {"seat": seat.to_json(), "run": run and snapshot.snapshot(run)}

    def restore(self, parts: Mapping[str, Json]) -> None:
        super().restore(parts)
        while saved := parts.get(f"seat:{len(self.seats)}"):
            seat = self._add_seat(Seat(**saved["seat"]))
            if saved["run"]:
                self.runs[seat.number] = snapshot.resume(self.map_for(seat), saved["run"])

    def _add_seat(self, seat: Seat) -> Seat:
        if seat.bot:
            self._bots.append(seat)
        return super()._add_seat(seat)

    def _begin_run(self, seat: Seat) -> None:
        run = self.runs[seat.number] = Run(self.map_for(seat), self.options_for(seat))
        self._tell(seat, run.first_report())
        self._touch(seat)

    def _present(self, name: str) -> Seat:
        seat = super()._present(name)
        if self.has_finished(seat):
            raise GameError("table-run-over", name=seat.name)
        return seat

    def _follow(self, seat: Seat, command: commands.GiveOrder) -> None:
        order = command.order
        if order.explore:
            raise OrderError("table-no-autopilot")
        if self.paused:
            raise GameError("table-paused")
        if seat.number not in self.runs:
            raise GameError("table-not-started")
        run = self.runs[seat.number]
        run.stops.update(order.stops)
        for report in run.step_through(order.steps):
            self._tell(seat, report)
        self._touch(seat)
        if run.outcome:
            self._notify("finished", name=seat.name, outcome=run.outcome.value, moves=run.moves)

    def _leave(self, seat: Seat) -> None:
        seat.left = True
        if self.is_running(seat):
            self._tell(seat, self.runs[seat.number].resign(seat.reason))
        self._touch(seat)

    def _call_off(self) -> None:
        for seat in filter(self.is_running, self.seats):
            self._leave_for(seat, "closed")

    def _on_pause(self, command: commands.Pause) -> None:
        """The first rules kept no note of when a pause began, and began every deadline afresh."""
        was_noted = self._paused_at is not None
        super()._on_pause(command)
        if not was_noted and self._paused_at is None:
            for seat in filter(self.is_running, self.seats):
                self._touch(seat)

    def _postpone(self, seat: Seat, seconds: float) -> None:
        seat.touched_at += seconds
        self._outcome.changed.add(_seat_part(seat))

    def _tell(self, seat: Seat, report: Report, death: Json | None = None) -> None:
        if self._under_first_rules:
            self.runs[seat.number].program.forget()
        super()._tell(seat, report, death)

    def _touch(self, seat: Seat) -> None:
        seat.touched_at = self._outcome.at if self._paused_at is None else self._paused_at
        self._outcome.changed.add(_seat_part(seat))


def _result(seat: Seat, run: Run, place: int) -> Json:
    return {
        "name": seat.name,
        "bot": seat.listed_bot,
        "place": place if run.outcome is RunOutcome.ESCAPED else None,
        "outcome": str(run.outcome),
        "reason": seat.reason,
        "moves": run.moves,
        "treasures": run.treasures,
    }


def _rank(run: Run) -> tuple[int, ...]:
    return (0, run.moves, -run.treasures) if run.outcome is RunOutcome.ESCAPED else (1,)


def _seat_part(seat: Seat) -> str:
    return f"seat:{seat.number}"
