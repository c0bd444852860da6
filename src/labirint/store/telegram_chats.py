"""Telegram's chats: each is read whole, and changed in one transaction together with its outbox."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from labirint.games import Json
from labirint.store.database import ConflictError, Database
from labirint.store.schema import games, telegram_links
from labirint.store.schema import telegram_chats as chats
from labirint.store.schema import telegram_follows as follows
from labirint.store.schema import telegram_outbox as outbox
from labirint.store.schema import telegram_updates as updates
from labirint.store.telegram_outbox import StoredMessage
from labirint.store.writes import to_body

_IS_BEHIND = exists().where(games.c.id == follows.c.game_id, games.c.version > follows.c.version)


class StoredFollow(NamedTuple):
    game_id: str
    seat: int | None
    version: int
    wake_at: float | None
    body: Json


class StoredChat(NamedTuple):
    revision: int
    is_blocked: bool
    body: Json
    follows: list[StoredFollow]


class Follower(NamedTuple):
    chat_id: int
    game_id: str
    seat: int | None


@dataclass(slots=True)
class ChatWrite:
    """Replaces `revision` of a chat. `update` is the key of the update that it answers.

    `link` is the hash of a code that it uses up.
    """

    chat_id: int
    revision: int
    at: float
    body: Json
    follows: list[StoredFollow] = field(default_factory=list)
    forgotten: list[str] = field(default_factory=list)
    messages: list[StoredMessage] = field(default_factory=list)
    update: str | None = None
    link: str | None = None


def load_chat(database: Database, chat_id: int) -> StoredChat | None:
    """The revision is read first: if a write slips in, the next save is refused."""
    with database.reading() as connection:
        if (chat := connection.execute(select(chats).filter_by(chat_id=chat_id)).first()) is None:
            return None
        rows = connection.execute(select(follows).filter_by(chat_id=chat_id)).all()
    kept = [
        StoredFollow(row.game_id, row.seat, row.version, row.wake_at, json.loads(row.body)) for row in rows
    ]
    return StoredChat(chat.revision, chat.is_blocked, json.loads(chat.body), kept)


def save_chat(database: Database, write: ChatWrite) -> None:
    """Raises ConflictError if the chat has changed, the update has been answered or the code used."""
    chat = {"chat_id": write.chat_id}
    with database.writing() as connection:
        _advance(connection, write)
        if write.update:
            connection.execute(insert(updates).values(key=write.update, at=write.at))
        if write.link and not connection.execute(delete(telegram_links).filter_by(hash=write.link)).rowcount:
            raise ConflictError
        if stale := [*write.forgotten, *(follow.game_id for follow in write.follows)]:
            connection.execute(delete(follows).filter_by(**chat).where(follows.c.game_id.in_(stale)))
        for table, rows in ((follows, write.follows), (outbox, write.messages)):
            if rows:
                connection.execute(
                    insert(table), [chat | row._asdict() | {"body": to_body(row.body)} for row in rows]
                )


def _advance(connection: Connection, write: ChatWrite) -> None:
    values = {"revision": write.revision + 1, "updated_at": write.at, "body": to_body(write.body)}
    if write.update or not write.revision:
        # Whoever writes to the bot has not blocked it.
        values["is_blocked"] = False
    if not write.revision:
        connection.execute(insert(chats).values(chat_id=write.chat_id, **values))
        return
    unchanged = update(chats).filter_by(chat_id=write.chat_id, revision=write.revision)
    if not connection.execute(unchanged.values(values)).rowcount:
        raise ConflictError


def block_chat(database: Database, chat_id: int) -> None:
    with database.writing() as connection:
        connection.execute(update(chats).filter_by(chat_id=chat_id).values(is_blocked=True))


def move_chat(database: Database, old_id: int, new_id: int) -> None:
    """A group has become a supergroup. Its settings, games and messages go with it."""
    old_games = select(follows.c.game_id).filter_by(chat_id=old_id)
    with database.writing() as connection:
        if (revision := connection.scalar(select(chats.c.revision).filter_by(chat_id=old_id))) is None:
            return
        replaced = connection.scalar(select(chats.c.revision).filter_by(chat_id=new_id).with_for_update())
        connection.execute(delete(chats).filter_by(chat_id=new_id))
        connection.execute(delete(follows).filter_by(chat_id=new_id).where(follows.c.game_id.in_(old_games)))
        for table in (chats, follows, outbox):
            connection.execute(update(table).filter_by(chat_id=old_id).values(chat_id=new_id))
        later = revision + (replaced or 0) + 1
        connection.execute(update(chats).filter_by(chat_id=new_id).values(revision=later, is_blocked=False))


def unseat_chats(connection: Connection, game_id: str, seat: int, *, only_borrowers: bool = False) -> None:
    """Take a seat from the chats that have it, and cancel the code that would give it to another."""
    place = {"game_id": game_id, "seat": seat}
    connection.execute(delete(telegram_links).filter_by(**place))
    for row in connection.execute(select(follows).filter_by(**place)).all():
        if json.loads(row.body).get("is_borrowed") or not only_borrowers:
            # A save that is under way must not put the seat back.
            connection.execute(
                update(chats).filter_by(chat_id=row.chat_id).values(revision=chats.c.revision + 1)
            )
            connection.execute(delete(follows).filter_by(chat_id=row.chat_id, **place))


def was_answered(database: Database, key: str) -> bool:
    with database.reading() as connection:
        return connection.scalar(select(updates.c.key).filter_by(key=key)) is not None


def forget_updates(database: Database, before: float) -> None:
    with database.writing() as connection:
        connection.execute(delete(updates).where(updates.c.at < before))


def followed_games(database: Database) -> set[str]:
    with database.reading() as connection:
        return set(connection.scalars(select(follows.c.game_id).distinct()))


def follows_of_groups(database: Database, game_id: str) -> list[Json]:
    with database.reading() as connection:
        bodies = connection.scalars(select(follows.c.body).filter_by(game_id=game_id, seat=None))
        return list(map(json.loads, bodies))


def followers_behind(database: Database, game_id: str | None = None) -> list[Follower]:
    """Those who have not been told of a game's last version, or with None of any game's."""
    return _followers(database, _IS_BEHIND, *([follows.c.game_id == game_id] if game_id else []))


def seated_followers(database: Database, game_id: str) -> list[Follower]:
    return _followers(database, follows.c.game_id == game_id, follows.c.seat.is_not(None))


def games_ahead_of(database: Database, chat_id: int) -> set[str]:
    with database.reading() as connection:
        return set(connection.scalars(select(follows.c.game_id).filter_by(chat_id=chat_id).where(_IS_BEHIND)))


def followers_to_wake(database: Database, now: float) -> list[Follower]:
    return _followers(database, follows.c.wake_at <= now)


def _followers(database: Database, *conditions: ColumnElement[bool]) -> list[Follower]:
    is_heard = exists().where(chats.c.chat_id == follows.c.chat_id, ~chats.c.is_blocked)
    query = select(follows.c.chat_id, follows.c.game_id, follows.c.seat).where(*conditions, is_heard)
    with database.reading() as connection:
        return [Follower(*row) for row in connection.execute(query)]


def remove_idle_chats(database: Database, before: float) -> None:
    """Those that have no game left, with whatever was never sent to them."""
    has_game = exists().where(follows.c.chat_id == chats.c.chat_id)
    with database.writing() as connection:
        connection.execute(delete(chats).where(chats.c.updated_at < before, ~has_game))
        connection.execute(delete(outbox).where(~exists().where(chats.c.chat_id == outbox.c.chat_id)))
