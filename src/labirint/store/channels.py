"""Waking whoever follows a game, its talk or a room on the other servers."""

from collections.abc import Sequence

from sqlalchemy import func, select

from labirint.store.database import Database
from labirint.store.writes import NEWS_CHANNEL, to_body

# A notification holds less than 8,000 bytes.
_CHANNELS_AT_ONCE = 100


def tell_other_servers(database: Database, channels: Sequence[str]) -> None:
    with database.one_statement() as connection:
        for first in range(0, len(channels), _CHANNELS_AT_ONCE):
            lines = [
                to_body([None, channel, None]) for channel in channels[first : first + _CHANNELS_AT_ONCE]
            ]
            connection.execute(select(func.pg_notify(NEWS_CHANNEL, "\n".join([database.sender, *lines]))))
