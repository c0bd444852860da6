"""Taking values out of a map's tables, and noting a fault for each one that is not allowed."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from labirint.board import Sheet
from labirint.errors import Argument, Fault
from labirint.games.options import MAX_NUMBER
from labirint.maps.document import Document, KeyPath
from labirint.maps.limits import MAX_FAULTS, MAX_TEXT, quoted, raise_any
from labirint.maps.lookalikes import in_latin

_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")


class Fields:
    """One table of a document. A bad value reads as a missing one, so that reading can go on."""

    def __init__(
        self, document: Document, faults: list[Fault], values: dict[str, Any], path: KeyPath = ()
    ) -> None:
        self.values = values
        self.faults = faults
        self._document = document
        self._path = path
        self._where: dict[str, Argument] = {}

    def fault(self, code: str, key: str, /, **arguments: Argument) -> None:
        line = self._document.line_of((*self._path, key))
        self.faults.append(Fault(code, line=line, key=quoted(key), **self._where, **arguments))
        if len(self.faults) > MAX_FAULTS:
            raise_any(self.faults)

    def allow(self, *keys: str) -> None:
        for key in self.values:
            if key not in keys:
                self.fault("map-key-unknown", key, keys=", ".join(keys))

    def require(self, key: str) -> bool:
        if key not in self.values:
            self.fault("map-key-missing", key)
        return key in self.values

    def number(self, key: str, default: int = 0, least: int = 0, most: int = MAX_NUMBER) -> int:
        value = self.values.get(key, default)
        if type(value) is int and least <= value <= most:
            return value
        self.fault("map-number", key, least=least, most=most)
        return default

    def text(self, key: str) -> str:
        value = self.values.get(key, "")
        if isinstance(value, str) and len(value) <= MAX_TEXT:
            return _UNPRINTABLE.sub(" ", value).strip()
        self.fault("map-text", key, most=MAX_TEXT)
        return ""

    def choice(self, key: str, choices: Collection[str]) -> str | None:
        return self._chosen(key, self.values[key], choices) if key in self.values else None

    def choices(self, key: str, choices: Collection[str]) -> list[str]:
        values = self.values.get(key, [])
        if not isinstance(values, list):
            self.fault("map-list", key, example=f'["{next(iter(choices))}"]')
            return []
        return [choice for value in values if (choice := self._chosen(key, value, choices))]

    def _chosen(self, key: str, value: object, choices: Collection[str]) -> str | None:
        if isinstance(value, str):
            word = in_latin(value.strip())
            for spelling in (word.lower(), word.upper()):
                if spelling in choices:
                    return spelling
        self.fault("map-choice", key, choices=listed(choices))
        return None

    def cell(self, sheet: Sheet | None) -> int | None:
        """The cell in `at`, which this table's later faults name too. With no sheet it cannot be checked."""
        if not self.require("at") or sheet is None:
            return None
        cell = self.cell_named(self.values["at"], sheet, "at")
        if cell is not None:
            self._where = {"cell": sheet.name_of(cell)}
        return cell

    def cell_named(self, name: object, sheet: Sheet, key: str) -> int | None:
        last = sheet.name_of(sheet.size - 1)
        if not isinstance(name, str):
            self.fault("map-cell-name", key, last=last)
            return None
        cell = sheet.cell_named(in_latin(name.strip().upper()))
        if cell is None:
            self.fault("map-cell-off-sheet", key, text=quoted(name), last=last)
        return cell

    def table(self, key: str) -> "Fields":
        values = self.values.get(key, {})
        if not isinstance(values, dict):
            self.fault("map-table", key)
            values = {}
        return Fields(self._document, self.faults, values, (*self._path, key))

    def tables(self, key: str) -> Iterator["Fields"]:
        entries = self.values.get(key, [])
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            self.fault("map-list", key, example='[ { at = "B2" } ]')
            return
        for number, entry in enumerate(entries):
            yield Fields(self._document, self.faults, entry, (*self._path, key, number))


def listed(choices: Iterable[str]) -> str:
    return ", ".join(f'"{choice}"' for choice in choices)
