"""A table for a Treasure race: any number of walkers, each on a fresh copy of one labyrinth."""

from collections.abc import Mapping

from labirint.errors import MapError
from labirint.games import Json
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.table.runs import RunsTable
from labirint.maps import unfair_faults
from labirint.table import commands
from labirint.table.seats import Seat
from labirint.table.setup import Mode, Setup
from labirint.table.table import MAIN_PART


class RaceTable(RunsTable):
    modes = (Mode.RACE, Mode.SOLO, Mode.DAILY, Mode.DESK)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        assert setup.labyrinth
        assert isinstance(setup.labyrinth.map, TreasureMap)
        self._map = setup.labyrinth.map
        self.options = self._map.options
        self.closes_at = setup.closes_at

    def check_setup(self) -> None:
        if self.setup.mode in (Mode.RACE, Mode.DAILY) and (faults := unfair_faults(self._map)):
            raise MapError(faults)

    @property
    def has_started(self) -> bool:
        return True

    @property
    def takes_added_time(self) -> bool:
        """The daily belongs to its day."""
        return super().takes_added_time and self.setup.mode is not Mode.DAILY

    def options_for(self, seat: Seat) -> TreasureOptions:
        return self.options

    def due_at(self) -> float | None:
        return None if self.over or self.paused else self.closes_at

    def shared_view(self) -> Json:
        return super().shared_view() | {"options": self.options.to_json(), "closes_at": self.closes_at}

    def restore(self, parts: Mapping[str, Json]) -> None:
        super().restore(parts)
        self.options = TreasureOptions(**parts[MAIN_PART]["options"])
        self.closes_at = parts[MAIN_PART].get("closes_at", self.setup.closes_at)

    def _main_part(self) -> Json:
        return super()._main_part() | {"options": self.options.to_json(), "closes_at": self.closes_at}

    def _add_time(self, seconds: float) -> None:
        if self.closes_at is not None and self.setup.mode is not Mode.DAILY:
            self.closes_at += seconds

    def _seat_joined(self, seat: Seat) -> None:
        self._begin_run(seat)

    def _on_set(self, command: commands.SetOption) -> None:
        """A new starting kit is for those who start later; the rest changes for everyone."""
        self.options = self.options.changed({command.option: command.value})
        for seat in filter(self.is_running, self.seats):
            self.runs[seat.number].play_under(self.options)
            self._touch(seat)
        self._notify("option", option=command.option, value=command.value)

    def _advance(self) -> None:
        if self.closes_at is not None and self.closes_at <= self._passed:
            self._call_off()
            self._finish()
        elif (
            self.setup.mode is Mode.SOLO
            and not self.is_joinable
            and not any(map(self.is_running, self.seats))
        ):
            self._finish()
