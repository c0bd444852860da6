"""Reading games back."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import (
    ARRAY,
    Column,
    ColumnElement,
    Executable,
    Text,
    any_,
    bindparam,
    cast,
    null,
    select,
    union_all,
)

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
# The part that never changes.
SETUP_PART = "setup"


def _of_several(*, is_shared: bool) -> tuple[Executable, Executable]:
    """The queries for several games' versions, and for their tokens and parts."""

    def among(game_id: Column[str], name: str) -> ColumnElement[bool]:
        # With an array, PostgreSQL prepares one statement for any number of games.
        if is_shared:
            return game_id == any_(bindparam(name, type_=ARRAY(Text)))
        return game_id.in_(bindparam(name, expanding=True))

    is_wanted = (parts.c.key != SETUP_PART) | among(parts.c.game_id, "unknown")
    return (
        select(games.c.id, games.c.version, games.c.updated_at).where(among(games.c.id, "ids")),
        union_all(
            select(tokens.c.game_id, tokens.c.hash, tokens.c.seat, cast(null(), Text)).where(
                among(tokens.c.game_id, "ids")
            ),
            select(parts.c.game_id, parts.c.key, null(), parts.c.body).where(
                among(parts.c.game_id, "ids"), is_wanted
            ),
        ),
    )


_OF_SEVERAL = {is_shared: _of_several(is_shared=is_shared) for is_shared in (False, True)}


class StoredGame(NamedTuple):
    version: int
    parts: dict[str, Json]
    tokens: dict[str, int]
    changed_at: float = 0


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


def newer_games(database: Database, known: Sequence[tuple[str, int]]) -> list[StoredGame | None]:
    """Games by id and the version at hand (0: none), as `load_game` reads them but for what is known.

    One that is still at that version has no parts or tokens, and one that has moved on has no setup.
    """
    versions, contents = _OF_SEVERAL[database.is_shared]
    with database.reading() as connection:
        rows = connection.execute(versions, {"ids": [game_id for game_id, _ in known]}).all()
        found = {game_id: StoredGame(version, {}, {}, at) for game_id, version, at in rows}
        if newer := [id_ for id_, version in known if id_ in found and found[id_].version != version]:
            wanted = {"ids": newer, "unknown": [game_id for game_id, version in known if not version]}
            for game_id, key, seat, body in connection.execute(contents, wanted).all():
                if body is None:
                    found[game_id].tokens[key] = seat
                else:
                    found[game_id].parts[key] = json.loads(body)
    return [found.get(game_id) for game_id, _ in known]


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
    run = from_json(body)
    deaths_by_seq = json.loads(deaths) if deaths else {}
    for seq, report in enumerate(run, start=last_seq - len(run) + 1):
        if deaths_by_seq and str(seq) in deaths_by_seq:
            report["death"] = deaths_by_seq[str(seq)]
        yield seq, report
