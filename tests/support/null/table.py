from labirint.board import NOWHERE
from labirint.table import Mode, Seat, Table
from labirint.table.table import MAIN_PART
from tests.support.null.spec import NullReport, Walked, Wall


class NullTable(Table):
    modes = (Mode.RACE, Mode.SOLO, Mode.DESK)

    def __init__(self, setup):
        super().__init__(setup)
        self.map = setup.labyrinth.map
        self.cells = {}

    @property
    def winner(self):
        return next((name for name, cell in self.cells.items() if cell in self.map.flags), None)

    def referee_view(self, labyrinth=None):
        return {
            "players": {name: {"at": self.map.board.sheet.name_of(at)} for name, at in self.cells.items()}
        }

    def restore(self, parts):
        super().restore(parts)
        self.cells = dict(parts[MAIN_PART]["cells"])
        for seat in parts[MAIN_PART]["seats"]:
            self._add_seat(Seat(**seat))

    def _main_part(self):
        return super()._main_part() | {"cells": dict(self.cells), "seats": [s.to_json() for s in self.seats]}

    def _seat_joined(self, seat):
        self.cells[seat.name] = 0

    def _follow(self, seat, command):
        for step in command.order.steps:
            there = self.map.board.exits[4 * self.cells[seat.name] + step.direction]
            if there != NOWHERE:
                self.cells[seat.name] = there
            event = Wall() if there == NOWHERE else Walked("flag" if self.winner else "floor")
            self._tell(seat, NullReport(seat.seq, step, (event,)))
            self._outcome.changed.add(MAIN_PART)
            if self.winner:
                self._finish()
                return


TABLES = [NullTable]
