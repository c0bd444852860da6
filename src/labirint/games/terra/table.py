"""A table for Terra. Its views have only what the reports have told, so a hit stays secret until its turn."""

from collections.abc import Mapping, Sequence

from labirint.errors import GameError, OrderError
from labirint.games import Json
from labirint.games.options import Options
from labirint.games.reports import Report
from labirint.games.steps import Step
from labirint.games.terra import events
from labirint.games.terra.rules import snapshot
from labirint.games.terra.rules.game import OUT, TerraGame
from labirint.games.terra.rules.map import TerraMap
from labirint.games.terra.rules.telling import briefing_of, copy_for
from labirint.games.terra.steps import Start, check_turn
from labirint.table import commands
from labirint.table.seats import Seat
from labirint.table.sequence import SequenceTable
from labirint.table.setup import Mode, Setup
from labirint.table.table import MAIN_PART

_EMPTY_HANDS = events.Kit(0, 0, treasure=False, wounded=False)._asdict()


class TerraTable(SequenceTable):
    modes = (Mode.GROUP, Mode.SOLO, Mode.DESK)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        assert setup.labyrinth
        assert isinstance(setup.labyrinth.map, TerraMap)
        self._seed, self._sheet = setup.labyrinth.seed, setup.labyrinth.map.board.sheet
        self.game = TerraGame(setup.labyrinth.map)
        # By name: the cell that each has named, and the kit and side outside that were last told of each.
        self._named: dict[str, int] = {}
        self._heard: dict[str, Json] = {}
        self._owes_briefing = True

    @property
    def mover(self) -> Seat | None:
        return self.seats[self.game.turn] if self.game.round and not self.game.over else None

    @property
    def winner(self) -> str | None:
        return self.game.winner

    def options_for(self, seat: Seat) -> Options:
        return self.game.options

    def referee_view(self, labyrinth: int | None = None) -> Json:
        return snapshot.referee_view(self.game)

    def frame(self, track: int) -> Json:
        """Every player walks the same walls."""
        view = self.referee_view()
        changes = {"broken": view["blasted"], "destroyed": [], "spent": []}
        return view | {"changes": dict.fromkeys(view["players"], changes)}

    def own_view(self, seat: Seat) -> Json:
        """`tap` is the order that a tap on a cell gives, with the cell's name in place of `{cell}`."""
        may_name, named = self._may_name_cell(seat), self._named.get(seat.name)
        return super().own_view(seat) | {
            "may_name": ("new_cell" if self.has_started else "start") if may_name else None,
            "tap": "start {cell}" if may_name else None,
            "start": None if named is None else self._sheet.name_of(named),
            "new_cells_left": self.game.players[seat.number].new_cells_left,
        }

    def shared_view(self) -> Json:
        return super().shared_view() | {
            "options": self.game.options.to_json(),
            "round": self.game.round,
            "sheet": {"width": self._sheet.width, "height": self._sheet.height},
        }

    def _player_view(self, seat: Seat) -> Json:
        return super()._player_view(seat) | self._heard.get(seat.name, {"kit": None, "outside": None})

    def restore(self, parts: Mapping[str, Json]) -> None:
        super().restore(parts)
        main = parts[MAIN_PART]
        self.game = snapshot.resume(self.game.map, main["game"])
        self._named, self._heard = dict(main["named"]), dict(main["heard"])
        self._owes_briefing = main["owes_briefing"]

    def _main_part(self) -> Json:
        return super()._main_part() | {
            "game": snapshot.snapshot(self.game),
            "named": self._named.copy(),
            "heard": self._heard.copy(),
            "owes_briefing": self._owes_briefing,
        }

    def _seat_joined(self, seat: Seat) -> None:
        self.game.join(seat.name)

    def _follow(self, seat: Seat, command: commands.GiveOrder) -> None:
        steps = command.order.steps
        if steps:
            check_turn(steps)
        if not (steps and isinstance(steps[0], Start)):
            super()._follow(seat, command)
            return
        cell = self._cell_to_start_on(seat, steps[0].cell)
        self._note_order(seat, command)
        if cell is None:
            self._named.pop(seat.name, None)
        elif self.has_started:
            self._tell_all(self.game.name_new_cell(cell), cell)
        else:
            self._named[seat.name] = cell

    def _may_name_cell(self, seat: Seat) -> bool:
        if self.has_started:
            return seat is self.mover and self.game.may_name_new_cell
        return not (seat.left or self.over)

    def _cell_to_start_on(self, seat: Seat, name: str | None) -> int | None:
        if not self._may_name_cell(seat):
            is_used_up = seat is self.mover and self.game.just_wounded
            raise OrderError("table-terra-no-new-cells" if is_used_up else "table-terra-no-start-now")
        if self.has_started and self.paused:
            raise GameError("table-paused")
        cell = self._sheet.cell_named(name or "")
        if cell is None and (name or self.has_started):
            raise OrderError("table-terra-no-such-cell", last=self._sheet.name_of(self._sheet.size - 1))
        return cell

    def _on_set(self, command: commands.SetOption) -> None:
        self.game.options = self.game.options.changed({command.option: command.value})
        self._owes_briefing = True
        self._notify("option", option=command.option, value=command.value)

    def _begin(self) -> None:
        for report, cell in self.game.start(self._named, self._seed):
            self._tell_all(report, cell)

    def _play_turn(self, steps: Sequence[Step] | None) -> None:
        self._tell_all(self.game.play(steps or self.game.idle_turn()))

    def _fell_asleep(self, seat: Seat) -> None:
        if heard := self._heard.get(seat.name):
            self.game.drop_treasure(self.game.players[seat.number])
            self._heard[seat.name] = heard | {"kit": heard["kit"] | {"treasure": False}}

    def _dismiss(self, seat: Seat, notice: str, reason: str | None = None) -> None:
        super()._dismiss(seat, notice, reason)
        player = self.game.players[seat.number]
        if self.has_started:
            self._tell_all(self.game.resign(player))
        else:
            player.health, player.bullets, player.grenades = OUT, 0, 0

    def _call_off(self) -> None:
        if self.has_started:
            self._tell_everybody(self.game.call_off())
        self.game.over = True

    def _tell_all(self, report: Report, cell: int | None = None) -> None:
        self._tell_everybody(report, cell)
        if self.game.over:
            self._finish()

    def _tell_everybody(self, report: Report, cell: int | None = None) -> None:
        """`cell` is where the mover started. At the desk, where reports are posted for all, none has it."""
        mover = self.seat_named(report.mover or "")
        if self._owes_briefing:
            report, self._owes_briefing = report._replace(briefing=briefing_of(self.game)), False
        if cell is not None:
            self._named[mover.name] = cell
        start = None if cell is None or self.setup.mode is Mode.DESK else self._sheet.name_of(cell)
        for seat in self.seats:
            self._tell(seat, copy_for(seat.name, report, start))
        outside = self.game.players[mover.number].outside
        self._heard[mover.name] = {
            "kit": report.kit._asdict(),
            "outside": None if outside is None else outside.name,
        }
        for event in report.events:
            if isinstance(event, events.Wounded):
                self._wounded(self.seat_named(event.name))
            elif isinstance(event, events.Killed):
                self._put_out(self.seat_named(event.name), event.type)
            elif isinstance(event, events.Lost):
                self._put_out(mover, event.type)

    def _wounded(self, seat: Seat) -> None:
        """Only now is the early turn dropped: until then the seat's view must look as if it were unhurt."""
        self.waiting.pop(seat.number, None)
        seat.moved_seq = seat.seq
        kit = self.game.players[seat.number].kit._asdict()
        self._heard[seat.name] = self._heard[seat.name] | {"kit": kit}

    def _put_out(self, seat: Seat, reason: str) -> None:
        self._heard[seat.name] = {"kit": _EMPTY_HANDS, "outside": None}
        if not seat.left:
            self._leave_for(seat, reason)


TABLES = (TerraTable,)
