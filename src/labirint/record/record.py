"""A game together with its log: play, undo, and look back."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from labirint.errors import GameError, LabirintError
from labirint.games import Json
from labirint.record.entries import (
    SAVE_FORMAT,
    Entry,
    RecordError,
    addressed,
    header_line,
    logged,
    takes_changes,
)
from labirint.record.history import state_after_round
from labirint.record.savefile import SaveFile
from labirint.table import Outcome, Setup, Table, Told, open_table, restore_table
from labirint.table.commands import Command


class Record:
    """`table` is replaced by `undo`, so ask the record for it each time."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.table: Table = open_table(setup)
        self.entries: list[Entry] = []
        self._first_parts = _as_read_back(self.table.parts())
        self._parts = self._first_parts.copy()
        self._saves_changes = True
        self._file: SaveFile | None = None

    @classmethod
    def kept_in(cls, path: Path, setup: Setup) -> Self:
        """Resume the game in a file, or else start one there with `setup`. Close the record when done."""
        file = SaveFile(path)
        try:
            record = cls._resume(*saved) if (saved := file.read()) else cls(setup)
            if not saved:
                file.append(header_line(setup.to_json(), record._first_parts, SAVE_FORMAT))
        except LabirintError:
            file.close()
            raise
        record._file = file
        return record

    @classmethod
    def _resume(cls, header: Json, entries: list[Entry]) -> Self:
        try:
            record = cls(Setup.from_json(header["setup"]))
            record._first_parts, record.entries = header["parts"], entries
            record._saves_changes = takes_changes(header)
            record._restore()
        except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
            raise RecordError("record-damaged-state") from None
        return record

    def close(self) -> None:
        if self._file:
            self._file.close()

    def play(self, *commands: Command, at: float = 0) -> Outcome:
        """Apply and save the commands as one entry: all of them, or none if it raises."""
        whole = Outcome(at)
        try:
            for command in commands:
                whole.add(self.table.apply(command, at))
            if whole.changed:
                self._add(commands, whole)
        except LabirintError:
            if whole.changed:
                self._restore()
            raise
        return whole

    def undo(self) -> Entry:
        """Take back the last entry, dice included."""
        if not self.entries:
            raise GameError("record-nothing-to-undo")
        if self._file:
            self._file.drop_last_line()
        entry = self.entries.pop()
        self._restore()
        return entry

    def reports_of(self, name: str) -> Iterator[Told]:
        seat = self.table.seat_named(name)
        own = (report for entry in self.entries for report in entry.reports if report["player"] == seat.name)
        for seq, report in enumerate(own, start=1):
            yield Told(
                seat.number, seat.name, seq, self.table.kind.report_from_json(report), report.get("death")
            )

    def state_after(self, round_number: int) -> Json:
        """The referee's view after a round; of one who walks alone, after their report of that number."""
        commands = (command for entry in self.entries for command in entry.commands)
        return state_after_round(self.setup, commands, round_number)

    def _add(self, commands: tuple[Command, ...], outcome: Outcome) -> None:
        entry = Entry(
            commands=[logged(command, outcome.at) for command in commands],
            reports=list(map(addressed, outcome.reports)),
            notices=outcome.notices,
            parts=_as_read_back(self.table.parts(outcome.changed)),
        )
        if self._file:
            self._file.append(entry.to_line(self._parts if self._saves_changes else None))
        self.entries.append(entry)
        self._parts |= entry.parts

    def _restore(self) -> None:
        parts = self._first_parts.copy()
        for entry in self.entries:
            parts |= entry.parts
        self._parts = parts
        self.table = restore_table(self.setup, _as_read_back(parts))


def _as_read_back(parts: dict[str, Json]) -> dict[str, Json]:
    """A copy that shares nothing with the table, and has no tuples or numbers for keys."""
    return dict(json.loads(json.dumps(parts)))
