"""Reading games back."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import bindparam, select

from labirint.games import Json
from labirint.store.database import Database
from labirint.store.schema import entries, games, notices, parts, reports, tokens

_GAME = bindparam("game", type_=games.c.id.type)
_VERSION = select(games.c.version).where(games.c.id == _GAME)
_PARTS = select(parts.c.key, parts.c.body).where(parts.c.game_id == _GAME)
_TOKENS = select(tokens.c.hash, tokens.c.seat).where(tokens.c.game_id == _GAME)
_REPORTS = (
    select(reports.c.last_seq, reports.c.body, reports.c.deaths)
    .where(reports.c.game_id == _GAME, reports.c.seat == bindparam("seat"))
    .where(reports.c.last_seq > bindparam("after"), reports.c.last_seq < bindparam("before"))
    .order_by(reports.c.last_seq)
)
# The most reports in a row of the table.
REPORTS_A_RUN = 100


class StoredGame(NamedTuple):
    version: int
    parts: dict[str, Json]
    tokens: dict[str, int]


class StoredRun(NamedTuple):
    version: int
    seat: int
    reports: list[Json]


def version_of(database: Database, game_id: str) -> int | None:
    with database.reading() as connection:
        version: int | None = connection.scalar(_VERSION, {"game": game_id})
    return version


def load_game(database: Database, game_id: str, *, at_one_moment: bool = False) -> StoredGame | None:
    """The version is read first: if a write slips in, the game only looks stale, and is loaded again."""
    game = {"game": game_id}
    with database.reading_at_one_moment() if at_one_moment else database.reading() as connection:
        if (version := connection.scalar(_VERSION, game)) is None:
            return None
        seats_by_token = {digest: seat for digest, seat in connection.execute(_TOKENS, game)}  # noqa: C416
        saved = {key: json.loads(body) for key, body in connection.execute(_PARTS, game)}
    return StoredGame(version, saved, seats_by_token)


def reports_after(
    database: Database, game_id: str, seat: int, after: int, limit: int, *, with_deaths: bool = False
) -> list[Json]:
    """A seat's next reports, each with its `seq`."""
    wanted = {"game": game_id, "seat": seat, "after": after, "before": after + limit + REPORTS_A_RUN}
    with database.reading() as connection:
        rows = connection.execute(_REPORTS, wanted).all()
    found = [
        report | {"seq": seq}
        for last_seq, body, deaths in rows
        for seq, report in _numbered(last_seq, body, deaths if with_deaths else None)
        if seq > after
    ]
    return found[:limit]


def notices_after(database: Database, game_id: str, after: int, limit: int) -> list[Json]:
    query = select(notices.c.body).where(notices.c.game_id == game_id, notices.c.seq > after)
    with database.reading() as connection:
        return list(map(json.loads, connection.scalars(query.order_by(notices.c.seq).limit(limit))))


def commands_with_key(database: Database, game_id: str, key: str) -> list[Json] | None:
    with database.reading() as connection:
        body = connection.scalar(
            select(entries.c.body).where(entries.c.game_id == game_id, entries.c.key == key)
        )
    return None if body is None else list(json.loads(body))


def entries_after(database: Database, game_id: str, after: int = 0) -> dict[int, list[Json]]:
    """The commands of each later version."""
    query = select(entries.c.version, entries.c.body).where(
        entries.c.game_id == game_id, entries.c.version > after
    )
    with database.reading() as connection:
        return {
            version: json.loads(body)
            for version, body in connection.execute(query.order_by(entries.c.version))
        }


def all_reports(database: Database, game_id: str) -> Iterator[StoredRun]:
    """For the referee or the record: with deaths."""
    query = select(reports).where(reports.c.game_id == game_id).order_by(reports.c.seat, reports.c.last_seq)
    with database.reading() as connection:
        rows = connection.execute(query).all()
    for row in rows:
        yield StoredRun(
            row.version, row.seat, [report for _, report in _numbered(row.last_seq, row.body, row.deaths)]
        )


def games_due(database: Database, until: float, limit: int) -> dict[str, float]:
    query = select(games.c.id, games.c.due_at).where(games.c.due_at.is_not(None), games.c.due_at <= until)
    with database.reading() as connection:
        return {row.id: row.due_at for row in connection.execute(query.order_by(games.c.due_at).limit(limit))}


def listed_games(database: Database, limit: int) -> list[Json]:
    """Public games that are open to join, the liveliest first."""
    query = select(games.c.id, games.c.listing).where(games.c.listing.is_not(None))
    with database.reading() as connection:
        rows = connection.execute(query.order_by(games.c.updated_at.desc()).limit(limit))
        return [{"id": game_id, **json.loads(listing)} for game_id, listing in rows]


def _numbered(last_seq: int, body: str, deaths: str | None) -> Iterator[tuple[int, Json]]:
    run = json.loads(body)
    deaths_by_seq = json.loads(deaths) if deaths else {}
    for seq, report in enumerate(run, start=last_seq - len(run) + 1):
        if deaths_by_seq and str(seq) in deaths_by_seq:
            report["death"] = deaths_by_seq[str(seq)]
        yield seq, report
