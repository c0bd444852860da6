"""Messages, and the rules of talk, of a game or a room. Nothing here touches a game's own rows."""

import json
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from labirint.games import Json
from labirint.store.database import Database
from labirint.store.schema import messages, talks
from labirint.store.writes import to_body

_TALK = select(talks.c.last_seq, talks.c.mode, talks.c.muted).where(talks.c.game_id == bindparam("place"))
_AFTER = (
    select(messages.c.seq, messages.c.seat, messages.c.body)
    .where(messages.c.game_id == bindparam("place"))
    .where(messages.c.seq > bindparam("after"), messages.c.seq <= bindparam("last"))
    .order_by(messages.c.seq)
    .limit(bindparam("most"))
)


class Talk(NamedTuple):
    """`mode` is None until the organiser sets it."""

    last_seq: int = 0
    mode: str | None = None
    muted: frozenset[int] = frozenset()


def talk_after(database: Database, place_id: str, after: int, limit: int) -> tuple[Talk, list[Json]]:
    """How the talk stands, and its next messages. A negative `after` counts from the end."""
    with database.reading() as connection:
        row = connection.execute(_TALK, {"place": place_id}).first()
        talk = _talk(*row) if row else Talk()
        if after < 0:
            after = max(talk.last_seq + after, 0)
        wanted = {"place": place_id, "after": after, "last": talk.last_seq, "most": limit}
        rows = connection.execute(_AFTER, wanted).all() if talk.last_seq > after else []
    return talk, [_message(*row) for row in rows]


def message_with_key(database: Database, place_id: str, key: str) -> Json | None:
    query = select(messages.c.seq, messages.c.seat, messages.c.body)
    with database.reading() as connection:
        row = connection.execute(query.where(messages.c.game_id == place_id, messages.c.key == key)).first()
    return _message(*row) if row else None


def add_message(
    database: Database, place_id: str, seat: int, key: str | None, said: Json, check: Callable[[Talk], None]
) -> Json:
    """`check` may refuse it, and then nothing changes. Raises ConflictError if the key has been used."""
    with database.writing() as connection:
        talk = _lock(database, connection, place_id, added=1)
        check(talk)
        body = to_body(said)
        connection.execute(
            insert(messages).values(game_id=place_id, seq=talk.last_seq, seat=seat, key=key, body=body)
        )
    return _message(talk.last_seq, seat, body)


def change_rules(database: Database, place_id: str, mode: str | None, muted: dict[int, bool]) -> None:
    with database.writing() as connection:
        talk = _lock(database, connection, place_id, added=0)
        seats = sorted(seat for seat in talk.muted | muted.keys() if muted.get(seat, True))
        connection.execute(
            update(talks)
            .where(talks.c.game_id == place_id)
            .values(mode=mode or talk.mode, muted=to_body(seats))
        )


def _lock(database: Database, connection: Connection, place_id: str, added: int) -> Talk:
    """The row is held until the commit, so messages appear in the order of their numbers."""
    new = database.insert_into(talks).values(game_id=place_id, last_seq=added, muted="[]")
    put = new.on_conflict_do_update(index_elements=["game_id"], set_={"last_seq": talks.c.last_seq + added})
    connection.execute(put)
    return _talk(*connection.execute(_TALK, {"place": place_id}).one())


def _talk(last_seq: int, mode: str | None, muted: str) -> Talk:
    return Talk(last_seq, mode, frozenset(json.loads(muted)))


def _message(seq: int, seat: int, body: str) -> Json:
    return {"seq": seq, "seat": seat, **json.loads(body)}
