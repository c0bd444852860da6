"""People's results. They stay when their games are removed."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, exists, func, select, update

from labirint.games import Json
from labirint.store.database import Database
from labirint.store.people import people_in
from labirint.store.schema import games, results, ties
from labirint.store.writes import to_body

# Until then, only those who ask have their results kept: a daily race changes all day, and has thousands.
_AT_REST_AFTER = 60 * 60
_IS_UNSEEN = (ties.c.game_id == games.c.id) & (ties.c.seen_version < games.c.version)
# For a query of games: a result may have come that is not kept yet.
HAS_UNSEEN_TIES = exists().where(_IS_UNSEEN)


class Result(NamedTuple):
    """`version` is the game's, and `facts` are the rest of what is shown."""

    person_id: str
    played_id: str
    version: int
    at: float
    game: str
    kind: str
    label: str | None
    among_friends: bool
    name: str
    place: int | None
    facts: Json


class Meeting(NamedTuple):
    friend_id: str
    name: str
    own_place: int | None
    place: int | None


def unseen_ties(
    database: Database, limit: int, before: float, person_id: str | None, with_friends: bool
) -> dict[str, dict[int, str]]:
    """By game and seat, the people whose games have moved on since their result was looked for."""
    query = select(ties.c.game_id, ties.c.seat, ties.c.person_id).join(games, _IS_UNSEEN)
    query = query.where(ties.c.seen_version.is_not(None), games.c.updated_at <= before)
    if person_id is None:
        query = query.where(games.c.is_over | (games.c.updated_at < before - _AT_REST_AFTER))
    else:
        shared = select(results.c.played_id).where(results.c.person_id == person_id, results.c.among_friends)
        is_own = ties.c.person_id == person_id
        query = query.where(is_own | ties.c.game_id.in_(shared) if with_friends else is_own)
    found: dict[str, dict[int, str]] = {}
    with database.reading() as connection:
        for row in connection.execute(query.limit(limit)):
            found.setdefault(row.game_id, {})[row.seat] = row.person_id
    return found


def keep(
    database: Database, game_id: str, seen: Mapping[int, str], version: int | None, found: Sequence[Result]
) -> None:
    """Note that these seats were seen at this version; None is for good. A result keeps its first time."""
    new = database.insert_into(results)
    put = new.on_conflict_do_update(
        index_elements=["person_id", "played_id"],
        set_={name: new.excluded[name] for name in ("version", "place", "among_friends", "body")},
        where=results.c.version < new.excluded.version,
    )
    is_seen = (ties.c.game_id == game_id) & ties.c.seat.in_(seen) & ties.c.seen_version.is_not(None)
    with database.writing() as connection:
        connection.execute(update(ties).where(is_seen).values(seen_version=version))
        # Somebody who has just deleted themselves must not get a result back.
        still_tied = set(people_in(connection, game_id, ties.c.seat.in_(seen)).values())
        if rows := [_row(result) for result in found if result.person_id in still_tied]:
            connection.execute(put, rows)


def results_of(
    database: Database, person_id: str, skip: int = 0, limit: int | None = None, kind: str | None = None
) -> list[Result]:
    """The latest first."""
    return _results(database, person_id, [] if kind is None else [results.c.kind == kind], skip, limit)


def results_in(database: Database, person_id: str, game_ids: Collection[str]) -> dict[str, Result]:
    return {one.played_id: one for one in _results(database, person_id, [results.c.played_id.in_(game_ids)])}


def tally(database: Database, person_id: str) -> tuple[int, int]:
    """How many games the person has finished, and how many of those they have won."""
    query = select(func.count(), func.count().filter(results.c.place == 1))
    with database.reading() as connection:
        played, won = connection.execute(query.where(results.c.person_id == person_id)).one()
    return played, won


def meetings(database: Database, person_id: str, limit: int) -> list[Meeting]:
    """Others' results in the person's games among friends, the latest first."""
    other = results.alias()
    query = (
        select(other.c.person_id, other.c.name, results.c.place, other.c.place)
        .join_from(results, other, other.c.played_id == results.c.played_id)
        .where(results.c.person_id == bindparam("me"), other.c.person_id != bindparam("me"))
        .where(results.c.among_friends, other.c.among_friends)
        .order_by(results.c.at.desc())
    )
    with database.reading() as connection:
        return [Meeting(*row) for row in connection.execute(query.limit(limit), {"me": person_id})]


def _results(
    database: Database,
    person_id: str,
    conditions: list[ColumnElement[bool]],
    skip: int = 0,
    limit: int | None = None,
) -> list[Result]:
    query = select(results).where(results.c.person_id == person_id, *conditions)
    query = query.order_by(results.c.at.desc(), results.c.played_id).offset(skip).limit(limit)
    with database.reading() as connection:
        return [Result._make([*row[:-1], json.loads(row.body)]) for row in connection.execute(query)]


def _row(result: Result) -> Json:
    row = result._asdict()
    row["body"] = to_body(row.pop("facts"))
    return row
