"""People, the seats that are tied to them, and the tokens that their keys have opened."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, or_, select, update

from labirint.store.database import Database
from labirint.store.schema import (
    HOST_SEAT,
    games,
    messages,
    opened_tokens,
    people,
    results,
    room_games,
    telegram_follows,
    telegram_links,
    ties,
)
from labirint.store.telegram_chats import unseat_chats

_SEAT_OF_KEY = (
    select(ties.c.seat)
    .select_from(
        people.outerjoin(
            ties, (ties.c.person_id == people.c.id) & (ties.c.game_id == bindparam("game")) & ~ties.c.is_host
        )
    )
    .where(people.c.hash == bindparam("digest"))
)
_PEOPLE = select(people.c.id, people.c.name, people.c.telegram_user)
_BY_KEY = _PEOPLE.where(people.c.hash == bindparam("digest"))


class Person(NamedTuple):
    id: str
    name: str | None
    telegram_user: int | None


class TiedGame(NamedTuple):
    id: str
    updated_at: float
    room_id: str | None
    seat: int | None
    is_host: bool


def add_person(database: Database, person_id: str, digest: str, name: str | None, now: float) -> None:
    new = database.insert_into(people).values(id=person_id, hash=digest, name=name, updated_at=now)
    with database.writing() as connection:
        connection.execute(new.on_conflict_do_nothing())


def person_with_key(database: Database, digest: str) -> Person | None:
    with database.reading() as connection:
        row = connection.execute(_BY_KEY, {"digest": digest}).first()
    return Person(*row) if row else None


def person_of_telegram_user(database: Database, user: int) -> Person | None:
    with database.reading() as connection:
        row = connection.execute(_PEOPLE.where(people.c.telegram_user == user)).first()
    return Person(*row) if row else None


def seats_of_key(database: Database, digest: str, game_id: str) -> list[int | None]:
    """Empty for an unknown key; else the person's seat, or None."""
    with database.reading() as connection:
        return list(connection.scalars(_SEAT_OF_KEY, {"digest": digest, "game": game_id}))


def change_person(database: Database, /, person_id: str, **columns: object) -> None:
    with database.writing() as connection:
        connection.execute(update(people).where(people.c.id == person_id).values(columns))


def swap_key(database: Database, old: str, new: str) -> None:
    """Whoever had the old key may have linked their own Telegram, or asked for a link to do it."""
    seats = select(ties.c.game_id, ties.c.seat).join(people, people.c.id == ties.c.person_id)
    is_in_telegram = or_(
        *(
            exists().where(table.c.game_id == ties.c.game_id, table.c.seat == ties.c.seat)
            for table in (telegram_follows, telegram_links)
        )
    )
    with database.writing() as connection:
        for game_id, seat in connection.execute(seats.where(people.c.hash == old, is_in_telegram)).all():
            unseat_chats(connection, game_id, seat, only_borrowers=True)
        connection.execute(
            update(people).where(people.c.hash == old).values(hash=new, telegram_user=None, link_hash=None)
        )


def use_link(database: Database, digest: str, user: int, now: float) -> Person | None:
    """Give a Telegram user to the person who asked for this code, and take them from any other."""
    is_good = (people.c.link_hash == digest) & (people.c.link_expires_at > now)
    with database.writing() as connection:
        person_id = connection.scalar(select(people.c.id).where(is_good))
        if not connection.execute(update(people).where(is_good).values(link_hash=None)).rowcount:
            return None
        connection.execute(update(people).where(people.c.telegram_user == user).values(telegram_user=None))
        connection.execute(update(people).where(people.c.id == person_id).values(telegram_user=user))
    return person_of_telegram_user(database, user)


def tie_row(game_id: str, seat: int, person_id: str, *, has_result: bool = True) -> dict[str, object]:
    is_host = seat == HOST_SEAT
    return {
        "game_id": game_id,
        "seat": seat,
        "person_id": person_id,
        "is_host": is_host,
        "seen_version": 0 if has_result and not is_host else None,
    }


def tie(database: Database, game_id: str, people_by_seat: Mapping[int, str]) -> dict[int, str]:
    """Tie those that are free, to those who have no seat yet. Gives whose these seats are now."""
    rows = [tie_row(game_id, seat, person_id) for seat, person_id in people_by_seat.items()]
    with database.writing() as connection:
        if rows:
            connection.execute(database.insert_into(ties).on_conflict_do_nothing(), rows)
        return people_in(connection, game_id, ties.c.seat.in_(people_by_seat))


def untie(database: Database, game_id: str, seat: int) -> None:
    with database.writing() as connection:
        connection.execute(delete(ties).where(ties.c.game_id == game_id, ties.c.seat == seat))
        unseat_chats(connection, game_id, seat)


def people_in(connection: Connection, game_id: str, *conditions: ColumnElement[bool]) -> dict[int, str]:
    query = select(ties.c.seat, ties.c.person_id).where(ties.c.game_id == game_id, *conditions)
    return {row.seat: row.person_id for row in connection.execute(query)}


def people_at(database: Database, game_id: str) -> dict[int, str]:
    """People's ids by their seats."""
    with database.reading() as connection:
        return people_in(connection, game_id)


def seats_of(database: Database, person_id: str, game_id: str) -> list[int]:
    """The person's seat, and HOST_SEAT if they organise."""
    with database.reading() as connection:
        return list(people_in(connection, game_id, ties.c.person_id == person_id))


def places_of(database: Database, person_id: str) -> list[str]:
    """The ids of the person's games and rooms."""
    with database.reading() as connection:
        return list(
            connection.scalars(select(ties.c.game_id).where(ties.c.person_id == person_id).distinct())
        )


def games_of(database: Database, person_id: str, skip: int, limit: int) -> list[TiedGame]:
    """Those under way first, and the liveliest first."""
    own, hosted = ties.alias(), ties.alias()
    query = (
        select(games.c.id, games.c.updated_at, room_games.c.room_id, own.c.seat, hosted.c.seat.is_not(None))
        .outerjoin(room_games, room_games.c.game_id == games.c.id)
        .outerjoin(own, (own.c.game_id == games.c.id) & (own.c.person_id == person_id) & ~own.c.is_host)
        .outerjoin(
            hosted, (hosted.c.game_id == games.c.id) & (hosted.c.person_id == person_id) & hosted.c.is_host
        )
        .where(games.c.id.in_(select(ties.c.game_id).where(ties.c.person_id == person_id)))
        .order_by(games.c.is_over, games.c.updated_at.desc(), games.c.id)
    )
    with database.reading() as connection:
        return [TiedGame(*row) for row in connection.execute(query.offset(skip).limit(limit))]


def note_opened(database: Database, person_id: str, game_id: str, digests: Iterable[str]) -> None:
    rows = [{"game_id": game_id, "hash": digest, "person_id": person_id} for digest in digests]
    with database.writing() as connection:
        connection.execute(database.insert_into(opened_tokens).on_conflict_do_nothing(), rows)


def opened_by(database: Database, person_id: str) -> dict[str, list[str]]:
    """Tokens' hashes by their games."""
    found: dict[str, list[str]] = {}
    with database.reading() as connection:
        for row in connection.execute(select(opened_tokens).where(opened_tokens.c.person_id == person_id)):
            found.setdefault(row.game_id, []).append(row.hash)
    return found


def forget_opened(database: Database, game_id: str, digests: list[str]) -> None:
    with database.writing() as connection:
        connection.execute(
            delete(opened_tokens).where(opened_tokens.c.game_id == game_id, opened_tokens.c.hash.in_(digests))
        )


def absorb(database: Database, person_id: str, former_id: str) -> None:
    """Take over all that another person has, and remove them. Where both have a seat, the first's stays."""
    tied, kept = ties.alias(), results.alias()
    has_tie = exists().where(
        tied.c.person_id == person_id, tied.c.game_id == ties.c.game_id, tied.c.is_host == ties.c.is_host
    )
    has_result = exists().where(kept.c.person_id == person_id, kept.c.played_id == results.c.played_id)
    with database.writing() as connection:
        for table, conditions in ((ties, [~has_tie]), (results, [~has_result]), (opened_tokens, [])):
            connection.execute(
                update(table).where(table.c.person_id == former_id, *conditions).values(person_id=person_id)
            )
        _remove(connection, former_id)


def remove_person(database: Database, person_id: str) -> None:
    """With their results and all that they have said."""
    with database.writing() as connection:
        own = select(ties.c.game_id).where(ties.c.person_id == person_id)
        is_speaker = exists().where(
            ties.c.person_id == person_id,
            ties.c.game_id == messages.c.game_id,
            ties.c.seat == messages.c.seat,
        )
        connection.execute(delete(messages).where(messages.c.game_id.in_(own), is_speaker))
        _remove(connection, person_id)


def remove_idle_people(database: Database, before: float) -> None:
    """Those who were given a key long ago and have nothing under it."""
    has_something = or_(*(exists().where(table.c.person_id == people.c.id) for table in (ties, results)))
    with database.writing() as connection:
        database.lift_time_limits(connection)
        connection.execute(
            delete(people).where(
                people.c.updated_at < before, people.c.telegram_user.is_(None), ~has_something
            )
        )


def _remove(connection: Connection, person_id: str) -> None:
    for table in (ties, results, opened_tokens):
        connection.execute(delete(table).where(table.c.person_id == person_id))
    connection.execute(delete(people).where(people.c.id == person_id))
