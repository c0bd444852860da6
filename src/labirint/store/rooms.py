"""Rooms. Each is one row, guarded by its version."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from labirint.games import Json
from labirint.store.database import ConflictError, Database
from labirint.store.people import people_in, tie_row
from labirint.store.schema import messages, room_games, rooms, talks, ties
from labirint.store.writes import to_body


class StoredRoom(NamedTuple):
    """`people` has people's ids by their numbers as members, and the host's by HOST_SEAT."""

    id: str
    code: str | None
    version: int
    updated_at: float
    body: Json
    people: dict[int, str]


def load_room(database: Database, room_id: str) -> StoredRoom | None:
    with database.reading() as connection:
        if (row := connection.execute(select(rooms).where(rooms.c.id == room_id)).first()) is None:
            return None
        people = people_in(connection, room_id)
    return StoredRoom(row.id, row.code, row.version, row.updated_at, json.loads(row.body), people)


def save_room(database: Database, room: StoredRoom, newcomers: Mapping[int, str], idle_before: float) -> None:
    """Raises ConflictError unless the stored version is the one before, and the code is free."""
    row = {
        "code": room.code,
        "version": room.version,
        "updated_at": room.updated_at,
        "body": to_body(room.body),
    }
    has_the_code = (rooms.c.code == room.code) & (rooms.c.id != room.id) & (rooms.c.updated_at < idle_before)
    with database.writing() as connection:
        connection.execute(update(rooms).where(has_the_code).values(code=None, version=rooms.c.version + 1))
        if room.version == 1:
            connection.execute(insert(rooms).values(id=room.id, **row))
        elif not connection.execute(
            update(rooms).where(rooms.c.id == room.id, rooms.c.version == room.version - 1).values(row)
        ).rowcount:
            raise ConflictError
        for number, person_id in newcomers.items():
            connection.execute(insert(ties).values(tie_row(room.id, number, person_id, has_result=False)))


def room_with_code(database: Database, code: str, idle_before: float) -> str | None:
    with database.reading() as connection:
        room_id: str | None = connection.scalar(
            select(rooms.c.id).where(rooms.c.code == code, rooms.c.updated_at >= idle_before)
        )
    return room_id


def rooms_of(database: Database, person_id: str, limit: int) -> list[str]:
    """The liveliest first."""
    query = select(rooms.c.id).where(
        rooms.c.id.in_(select(ties.c.game_id).where(ties.c.person_id == person_id))
    )
    with database.reading() as connection:
        return list(connection.scalars(query.order_by(rooms.c.updated_at.desc()).limit(limit)))


def add_game(database: Database, room_id: str, game_id: str) -> None:
    with database.writing() as connection:
        connection.execute(insert(room_games).values(game_id=game_id, room_id=room_id))


def room_of_game(database: Database, game_id: str) -> str | None:
    with database.reading() as connection:
        room_id: str | None = connection.scalar(
            select(room_games.c.room_id).where(room_games.c.game_id == game_id)
        )
    return room_id


def remove_idle_rooms(database: Database, before: float) -> None:
    """With their members and their talk. A room stays for as long as one of its games does."""
    is_idle = (rooms.c.updated_at < before) & rooms.c.id.not_in(select(room_games.c.room_id))
    with database.writing() as connection:
        database.lift_time_limits(connection)
        for room_id in connection.scalars(select(rooms.c.id).where(is_idle)).all():
            if connection.execute(delete(rooms).where(rooms.c.id == room_id, is_idle)).rowcount:
                for table in (ties, talks, messages):
                    connection.execute(delete(table).where(table.c.game_id == room_id))
