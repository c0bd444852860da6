"""Messages that wait to be sent to Telegram. They are written with their chat, and removed once sent."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, exists, func, select

from labirint.games import Json
from labirint.store.database import Database
from labirint.store.schema import telegram_chats as chats
from labirint.store.schema import telegram_outbox as outbox

# A message's number is the time at which it was written.
NUMBERS_A_SECOND = 1_000_000
_IS_HEARD = exists().where(chats.c.chat_id == outbox.c.chat_id, ~chats.c.is_blocked)


class StoredMessage(NamedTuple):
    number: int
    game_id: str | None
    after_seq: int | None
    body: Json


def chats_with_messages(database: Database) -> list[int]:
    with database.reading() as connection:
        return list(connection.scalars(select(outbox.c.chat_id).where(_IS_HEARD).distinct()))


def next_messages(database: Database, chat_id: int, limit: int) -> list[StoredMessage]:
    """None while the chat has the bot blocked."""
    query = select(outbox).filter_by(chat_id=chat_id).where(_IS_HEARD).order_by(outbox.c.number).limit(limit)
    with database.reading() as connection:
        rows = connection.execute(query).all()
    return [StoredMessage(row.number, row.game_id, row.after_seq, json.loads(row.body)) for row in rows]


def remove_messages(database: Database, chat_id: int, numbers: Sequence[int]) -> None:
    with database.writing() as connection:
        connection.execute(delete(outbox).filter_by(chat_id=chat_id).where(outbox.c.number.in_(numbers)))


def seq_before_unsent(database: Database, chat_id: int, game_id: str, sent_number: int) -> int | None:
    """The last report that a chat has got, if later ones wait in the messages after `sent_number`."""
    query = select(func.min(outbox.c.after_seq)).where(
        outbox.c.chat_id == chat_id, outbox.c.game_id == game_id, outbox.c.number > sent_number
    )
    with database.reading() as connection:
        seq: int | None = connection.scalar(query)
    return seq


def backlog(database: Database) -> tuple[int, float | None]:
    """How many messages wait for chats that have not blocked the bot, and when the oldest was written."""
    query = select(func.count(), func.min(outbox.c.number)).where(_IS_HEARD)
    with database.reading() as connection:
        count, first = connection.execute(query).one()
    return count, first and first / NUMBERS_A_SECOND
