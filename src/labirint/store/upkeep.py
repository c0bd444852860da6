"""Whole databases: a backup, a copy, and the removal of abandoned games."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select

from labirint.store import schema
from labirint.store.database import Database, StoreError
from labirint.store.people import remove_idle_people
from labirint.store.results import HAS_UNSEEN_TIES
from labirint.store.rooms import remove_idle_rooms
from labirint.store.schema import games
from labirint.store.telegram_chats import remove_idle_chats

_ROWS_AT_ONCE = 2000
_GAMES_AT_ONCE = 100


def back_up(source: Database, path: Path) -> int:
    """Write a SQLite file with every game as it stood at one moment, and count them. The server may run."""
    if path.exists():
        raise StoreError("store-exists", name=str(path))
    try:
        # Made under another name, so that a backup that was cut short never looks whole.
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, "backup.db")
            count = _copy_file(source.path, draft) if source.path else _copy_to_file(source, draft)
            draft.chmod(0o600)
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.replace(path)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(
            "store-cannot-open", name=str(path), reason=getattr(error, "strerror", str(error))
        ) from None
    return count


def copy_all(source: Database, target: Database) -> int:
    """Copy every table in one transaction, and count the games. Links and keys go on working."""
    with source.reading_at_one_moment() as reading, target.writing() as writing:
        source.lift_time_limits(reading)
        target.lift_time_limits(writing)
        if _count(writing):
            raise StoreError("store-not-empty", name=target.name)
        for table in schema.metadata.sorted_tables:
            writing.execute(delete(table))
            found = reading.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
            for rows in found.mappings().partitions(_ROWS_AT_ONCE):
                writing.execute(insert(table), [dict(row) for row in rows])
        return _count(writing)


def count_abandoned(database: Database, before: float, *, finished_too: bool) -> int:
    with database.reading() as connection:
        database.lift_time_limits(connection)
        return _count(connection, *_abandoned(before, finished_too))


def remove_abandoned(database: Database, before: float, *, finished_too: bool) -> int:
    """A few games to a transaction, so that a running server is not held up."""
    abandoned = _abandoned(before, finished_too)
    some = select(games.c.id).where(*abandoned).limit(_GAMES_AT_ONCE)
    removed = 0
    while True:
        with database.writing() as connection:
            database.lift_time_limits(connection)
            if not database.is_shared:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            # Locked, so that a game in which somebody moves just now is either kept or removed whole.
            ids = connection.scalars(some.with_for_update(skip_locked=True)).all()
            connection.execute(delete(games).where(games.c.id.in_(ids)))
            for table in schema.metadata.sorted_tables:
                if "game_id" in table.c:
                    connection.execute(delete(table).where(table.c.game_id.in_(ids)))
        if not ids:
            for remove_idle in (remove_idle_chats, remove_idle_rooms, remove_idle_people):
                remove_idle(database, before)
            return removed
        removed += len(ids)


def _abandoned(before: float, finished_too: bool) -> list[ColumnElement[bool]]:
    """A game stays until a server has kept its players' results."""
    return [games.c.updated_at < before, ~HAS_UNSEEN_TIES, *([] if finished_too else [~games.c.is_over])]


def _count(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    return int(connection.scalar(select(func.count()).select_from(games).where(*conditions)) or 0)


def _copy_file(source: Path, target: Path) -> int:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)
        return int(copy.execute("SELECT count(*) FROM games").fetchone()[0])


def _copy_to_file(source: Database, path: Path) -> int:
    with Database.open(str(path)) as target:
        return copy_all(source, target)
