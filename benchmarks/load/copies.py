"""A database of many games by post: a few are played, and the rest are copies of those."""

import math
import os
import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, text

from benchmarks.load.client import PROGRAM, classic_ring
from labirint.hosting.hosting import Hosting
from labirint.hosting.new_games import Plan, make_game
from labirint.hosting.seating import give_text, join
from labirint.store import schema
from labirint.store.database import Database
from labirint.store.uptime import mark_alive
from labirint.table.setup import DAY

TWENTY_TURNS = PROGRAM.format(4)
_NAMES = "ABCD"
_HISTORY = ("entries", "reports", "notices")


class Original(NamedTuple):
    """`mover` is the seat whose order comes next; the last seat's sets the rounds going."""

    id: str
    tokens: list[str]
    seqs: list[int]
    mover: int


class Copy(NamedTuple):
    id: str
    original: Original
    has_history: bool


async def play_original(database: Database, rounds: int, mover: int, at: float) -> Original:
    hosting = Hosting(database, lambda: at)
    try:
        game_id = (await make_game(hosting, Plan("ring", map=classic_ring()), "en")).id
        tokens = [await join(hosting, game_id, name) for name in _NAMES]
        game = await hosting.game(game_id)
        while game.view["round"] < rounds:
            for name in _NAMES:
                await give_text(hosting, game, name, TWENTY_TURNS, os.urandom(8).hex())
            game = await hosting.game(game_id)
        for name in _NAMES[:mover]:
            await give_text(hosting, game, name, TWENTY_TURNS, None)
        seats = (await hosting.game(game_id)).table.seats
        return Original(game_id, tokens, [seat.seq for seat in seats], mover)
    finally:
        await hosting.close()


def store_copies(database: Database, copies: Sequence[Copy]) -> None:
    """No deadline is due in them until the caller says so."""
    database.engine.dispose()
    with database.writing() as connection:
        database.lift_time_limits(connection)
        if database.path:
            for pragma in ("journal_mode = OFF", "synchronous = OFF", "cache_size = -500000"):
                connection.exec_driver_sql(f"PRAGMA {pragma}")
        connection.execute(text("UPDATE games SET due_at = :later"), {"later": time.time() + DAY})
        _insert_copies(connection, copies)
        if database.is_shared:
            connection.exec_driver_sql("ANALYZE")
    database.engine.dispose()
    # As if the server had never been off, which would add time to every game's deadline.
    mark_alive(database, time.time() + DAY, math.inf)
    if database.path and hasattr(os, "posix_fadvise"):
        with database.path.open("rb") as file:
            os.fsync(file.fileno())
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def _insert_copies(connection: Connection, copies: Sequence[Copy]) -> None:
    run = connection.exec_driver_sql
    run("CREATE TEMPORARY TABLE copies (original TEXT, has_history BOOLEAN, id TEXT)")
    run("CREATE INDEX copies_original ON copies (original, has_history, id)")
    connection.execute(
        text("INSERT INTO copies VALUES (:original, :has_history, :id)"),
        [copy._asdict() | {"original": copy.original.id} for copy in copies],
    )
    for name in ("games", "parts", "tokens", *_HISTORY):
        game_id, *others = (f'"{column.name}"' for column in schema.metadata.tables[name].columns)
        # Row by row of the original, so that a game's history is scattered as if it had grown day by day.
        run(f"""
            INSERT INTO {name} ({",".join([game_id, *others])})
            SELECT copies.id, {",".join(others)} FROM {name} CROSS JOIN copies
            WHERE original = {name}.{game_id} {"AND has_history = true" if name in _HISTORY else ""}""")
