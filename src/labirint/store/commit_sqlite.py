"""A batch of writes in a statement for each table.

The driver gives up the interpreter's lock at each step, and then waits up to 5 ms to get it back from a busy
event loop. So the rows go in together, and not by `executemany`, which makes a step of each.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from labirint.store.database import Database
from labirint.store.rows import COLUMNS, Write, rows_of
from labirint.store.schema import REVOKED_SEAT

# Before 3.32, SQLite takes 999 values in a statement.
_ROWS_AT_ONCE = 150
_REPLACING = {
    "games": "ON CONFLICT (id) DO UPDATE SET "
    + ", ".join(f"{column} = excluded.{column}" for column in COLUMNS["games"][1:]),
    "parts": "ON CONFLICT (game_id, key) DO UPDATE SET body = excluded.body",
}
_REVOKE = f"UPDATE tokens SET seat = {REVOKED_SEAT} WHERE game_id = ? AND hash = ?"


def commit(database: Database, writes: Sequence[Write]) -> set[str]:
    with database.writing() as connection:
        run = connection.exec_driver_sql
        run("BEGIN IMMEDIATE")
        versions: dict[str, str] = {}
        for ids in _pieces([write.game_id for write in writes]):
            found = f"SELECT group_concat(id || ' ' || version, ' ') FROM games WHERE id IN {_marks(ids)}"
            words = (run(found, tuple(ids)).scalar() or "").split()
            versions.update(zip(words[::2], words[1::2], strict=True))
        writes = [write for write in writes if int(versions.get(write.game_id, 0)) == write.version - 1]
        tables = rows_of(writes)
        revoked = [row[:2] for row in tables["tokens"] if row[2] == REVOKED_SEAT]
        tables["tokens"] = [row for row in tables["tokens"] if row[2] != REVOKED_SEAT]
        for table, all_rows in tables.items():
            for rows in _pieces(all_rows):
                values = ",".join([_marks(rows[0])] * len(rows))
                into = f"{table} ({','.join(COLUMNS[table])})"
                run(f"INSERT INTO {into} VALUES {values} {_REPLACING.get(table, '')}", (*chain(*rows),))
        if revoked:
            run(_REVOKE, revoked)
    return {write.game_id for write in writes}


def _pieces(rows: list[Any]) -> Iterator[list[Any]]:
    return (rows[start : start + _ROWS_AT_ONCE] for start in range(0, len(rows), _ROWS_AT_ONCE))


def _marks(values: Sequence[object]) -> str:
    return f"({','.join('?' * len(values))})"
