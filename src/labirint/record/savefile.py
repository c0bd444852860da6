"""A record on disk. It only ever grows or shrinks by its last line, so a crash cannot spoil the rest."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from labirint.games import Json
from labirint.record.entries import Entry, RecordError, parse_lines


class SaveFile:
    def __init__(self, path: Path) -> None:
        # Imported late: it loads asyncio, which a desk with no file does not need.
        from filelock import FileLock, Timeout

        self._path = path
        self._line_ends = [0]
        with self._explaining():
            # The file holds the secret map, so it is its owner's alone.
            self._file = os.fdopen(
                os.open(path, os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600), "r+b", 0
            )
            self._lock = FileLock(f"{path}.lock", blocking=False)
            try:
                self._lock.acquire()
            except Timeout:
                self._file.close()
                raise RecordError("record-in-use", path=str(path)) from None

    def close(self) -> None:
        self._file.close()
        self._lock.release()

    def read(self) -> tuple[Json, list[Entry]] | None:
        """The header and the entries, or None if the file is new."""
        with self._explaining():
            lines = self._file.read().rstrip().splitlines(keepends=True)
        if not lines:
            return None
        try:
            saved = parse_lines(lines)
        except RecordError:
            if len(lines) == 1 or self._ends_with_newline():
                raise
            # A crash cut the last line short, so it was never answered.
            lines.pop()
            saved = parse_lines(lines)
        lines[-1] = lines[-1].rstrip()
        end = 0
        for line in lines:
            end += len(line)
            if line.strip():
                self._line_ends.append(end)
        self._write_at(end, b"\n")
        self._line_ends[-1] += 1
        return saved

    def append(self, line: bytes) -> None:
        self._write_at(self._line_ends[-1], line)
        self._line_ends.append(self._line_ends[-1] + len(line))

    def drop_last_line(self) -> None:
        self._write_at(self._line_ends[-2], b"")
        self._line_ends.pop()

    def _ends_with_newline(self) -> bool:
        self._file.seek(-1, os.SEEK_END)
        return self._file.read() == b"\n"

    def _write_at(self, offset: int, data: bytes) -> None:
        with self._explaining():
            try:
                self._file.seek(offset)
                rest = memoryview(data)
                while rest:
                    rest = rest[self._file.write(rest) :]
                self._file.truncate()
                os.fsync(self._file.fileno())
            except OSError:
                with suppress(OSError):
                    self._file.truncate(offset)
                raise

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise RecordError("record-unusable", path=str(self._path), reason=error.strerror or "") from None
