"""The record's format: JSON lines. The first is the header, and each of the others an entry."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from labirint.errors import LabirintError
from labirint.games import Json
from labirint.record.differences import changed, difference
from labirint.table import Setup, Told
from labirint.table.commands import Command

FORMAT = 1
# The same, but an entry has the `changes` to its parts in their place. Earlier releases must refuse it.
SAVE_FORMAT = 2
_FORMAT_KEY = "labirint_record"


class RecordError(LabirintError):
    """A record that cannot be read or written."""


@dataclass(slots=True)
class Entry:
    """Commands that were applied together, and the reports and notices that they gave, as JSON.

    `parts` are the parts of the table that they changed, so that resuming plays nothing again.
    """

    commands: list[Json] = field(default_factory=list)
    reports: list[Json] = field(default_factory=list)
    notices: list[Json] = field(default_factory=list)
    parts: dict[str, Json] = field(default_factory=dict)

    def to_line(self, parts_before: dict[str, Json] | None = None) -> bytes:
        """Given the table's parts as they were, it holds only the changes to them."""
        saved = {name: value for name in self.__slots__ if (value := getattr(self, name))}
        if parts_before is not None and saved.pop("parts", None):
            saved["changes"] = {
                key: difference(parts_before.get(key), part) for key, part in self.parts.items()
            }
        return _line(saved)


def logged(command: Command, at: float) -> Json:
    return command.to_json() | {"at": at, "rules": command.rules} | ({"held": True} if command.held else {})


def addressed(told: Told) -> Json:
    """A report as the record keeps it, with its `player` and, for the referee, the cause of a `death`."""
    report = {"player": told.name, **told.report.to_json()}
    return report | {"death": told.death} if told.death else report


def takes_changes(header: Json) -> bool:
    return bool(header[_FORMAT_KEY] == SAVE_FORMAT)


def header_line(setup: Json, parts: dict[str, Json], version: int = FORMAT) -> bytes:
    return _line({_FORMAT_KEY: version, "setup": setup, "parts": parts})


def parse_lines(lines: Iterable[bytes]) -> tuple[Json, list[Entry]]:
    """The header and the entries."""
    header, entries = read_lines(lines)
    return header, list(entries)


def read_lines(lines: Iterable[bytes]) -> tuple[Json, Iterator[Entry]]:
    """The header, and the entries one by one as they are asked for, each with its parts whole."""
    numbered = ((number, line) for number, line in enumerate(lines, start=1) if line.strip())
    header = _parse_header(next(numbered, (1, b""))[1])
    parts = dict(header.get("parts", {}))
    return header, (_parse_entry(number, line, parts) for number, line in numbered)


def _line(value: Json) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def _parse_header(line: bytes) -> Json:
    try:
        header: Json = json.loads(line)
        version = header[_FORMAT_KEY]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise RecordError("record-not-a-record") from None
    if version not in (FORMAT, SAVE_FORMAT):
        raise RecordError("record-newer-format", format=str(version))
    try:
        setup = Setup.from_json(header["setup"])
        parts = header.get("parts", {}).values()
    except (ValueError, LookupError, TypeError, AttributeError):
        raise RecordError("record-damaged", line=1) from None
    if not isinstance(setup.game, str) or not all(isinstance(part, dict) for part in parts):
        raise RecordError("record-damaged", line=1)
    return header


def _parse_entry(number: int, line: bytes, parts: dict[str, Json]) -> Entry:
    """Brings `parts` up to date."""
    try:
        saved: Json = json.loads(line)
        entry = Entry(**{name: saved[name] for name in Entry.__slots__ if name in saved})
        for key, change in saved.get("changes", {}).items():
            entry.parts[key] = changed(parts.get(key), change)
        values: list[Any] = [*entry.commands, *entry.reports, *entry.notices, *entry.parts.values()]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise RecordError("record-damaged", line=number) from None
    if not entry.commands or not all(isinstance(value, dict) for value in values):
        raise RecordError("record-damaged", line=number)
    parts |= entry.parts
    return entry
