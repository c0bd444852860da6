"""Committing games' changes: many in one transaction, each guarded by its game's version."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import ARRAY, Connection, Executable, Text, bindparam, func, insert, select, update

from labirint.store import schema
from labirint.store.database import ConflictError, Database

Rows: TypeAlias = list[dict[str, Any]]

NEWS_CHANNEL = "labirint"
to_body = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class ReportRun(NamedTuple):
    seat: int
    last_seq: int
    body: str
    deaths: str | None


@dataclass(slots=True)
class Write:
    """Makes `version` of a game out of the one before; version 1 makes the game.

    `news` is passed to the other servers, if there are any, when the write commits.
    """

    game_id: str
    version: int
    at: float
    due_at: float | None
    is_over: bool
    listing: str | None
    commands: str | None = None
    key: str | None = None
    parts: dict[str, str] = field(default_factory=dict)
    reports: list[ReportRun] = field(default_factory=list)
    notices: dict[int, str] = field(default_factory=dict)
    tokens: dict[str, int] = field(default_factory=dict)
    news: str = ""
    revoked: Sequence[str] = ()


class Committer:
    def __init__(self, database: Database) -> None:
        self._database = database
        games, new_part = schema.games, database.insert_into(schema.parts)
        self._advance = update(games).where(
            games.c.id == bindparam("game"), games.c.version == bindparam("before")
        )
        self._put_part = new_part.on_conflict_do_update(
            index_elements=["game_id", "key"], set_={"body": new_part.excluded.body}
        )
        self._revoke = (
            update(schema.tokens)
            .where(schema.tokens.c.game_id == bindparam("game"), schema.tokens.c.hash == bindparam("token"))
            .values(seat=schema.REVOKED_SEAT)
        )
        self._insert = {table.name: insert(table) for table in schema.metadata.tables.values()}

    def commit(self, writes: Sequence[Write]) -> None:
        """All or none. Raises ConflictError if a game has moved on, or a key has been used."""
        # Servers that lock rows in one order cannot deadlock.
        writes = sorted(writes, key=attrgetter("game_id"))
        with self._database.writing() as connection:
            self._guard(connection, writes)
            for statement, rows in self._rows(writes):
                if rows:
                    connection.execute(statement, rows)
            if self._database.is_shared:
                news = func.unnest(bindparam("news", [write.news for write in writes], type_=ARRAY(Text)))
                connection.execute(select(func.pg_notify(NEWS_CHANNEL, news)))

    def _guard(self, connection: Connection, writes: Sequence[Write]) -> None:
        known = [_game_row(w) | {"game": w.game_id, "before": w.version - 1} for w in writes if w.version > 1]
        if known and connection.execute(self._advance, known).rowcount != len(known):
            raise ConflictError
        if new := [_game_row(write) | {"id": write.game_id} for write in writes if write.version == 1]:
            connection.execute(self._insert["games"], new)

    def _rows(self, writes: Sequence[Write]) -> list[tuple[Executable, Rows]]:
        entries: Rows = []
        parts: Rows = []
        reports: Rows = []
        notices: Rows = []
        tokens: Rows = []
        for write in writes:
            game = {"game_id": write.game_id}
            versioned = {"game_id": write.game_id, "version": write.version}
            if write.commands:
                entries.append(versioned | {"key": write.key, "body": write.commands})
            parts += [game | {"key": key, "body": body} for key, body in write.parts.items()]
            reports += [versioned | run._asdict() for run in write.reports]
            notices += [versioned | {"seq": seq, "body": body} for seq, body in write.notices.items()]
            tokens += [game | {"hash": digest, "seat": seat} for digest, seat in write.tokens.items()]
        return [
            (self._insert["entries"], entries),
            (self._put_part, parts),
            (self._insert["reports"], reports),
            (self._insert["notices"], notices),
            (self._insert["tokens"], tokens),
            (self._revoke, [{"game": w.game_id, "token": digest} for w in writes for digest in w.revoked]),
        ]


def _game_row(write: Write) -> dict[str, Any]:
    return {
        "version": write.version,
        "updated_at": write.at,
        "due_at": write.due_at,
        "is_over": write.is_over,
        "listing": write.listing,
    }
