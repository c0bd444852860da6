"""PostgreSQL connections that stay open: to hear other servers' news, and to hold a lock among them."""

import logging
import threading
from collections.abc import Callable
from typing import Any

from labirint.store.database import LOCK_FAMILY, Database, reason_of
from labirint.store.writes import NEWS_CHANNEL

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5
_CHECK_SECONDS = 0.5


def _own_connection(database: Database) -> Any:
    """A psycopg connection outside the pool."""
    from labirint.store.postgres import connect

    arguments, options = database.engine.dialect.create_connect_args(database.engine.url)
    connection = connect(*arguments, **options)
    connection.autocommit = True
    return connection


class NewsListener(threading.Thread):
    """Calls `hear` with each piece of news, and with None after a gap in which some may have been missed."""

    def __init__(self, database: Database, hear: Callable[[str | None], None]) -> None:
        super().__init__(name="news", daemon=True)
        self._database = database
        self._hear = hear
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()
        # It may be waiting for a database that is silent, and has nothing to finish.
        self.join(2 * _CHECK_SECONDS)

    def run(self) -> None:
        import psycopg

        while not self._stopping.is_set():
            try:
                with _own_connection(self._database) as connection:
                    self._listen(connection)
            except psycopg.Error as error:
                logger.warning("No news from the other servers: %s", reason_of(error))
                self._stopping.wait(_RETRY_SECONDS)

    def _listen(self, connection: Any) -> None:
        def take(news: Any) -> None:
            sender, *lines = news.payload.split("\n")
            if sender != self._database.sender and not self._stopping.is_set():
                for line in lines:
                    self._hear(line)

        connection.execute(f"LISTEN {NEWS_CHANNEL}")
        self._hear(None)
        while not self._stopping.is_set():
            for news in connection.notifies(timeout=_CHECK_SECONDS):
                take(news)
            # A connection that has gone dead would otherwise look like one with no news.
            connection.execute("")


class SoleRole:
    """A job that only one of the servers on a database may do at a time. It ends with that server."""

    def __init__(self, database: Database, number: int) -> None:
        self._database = database
        self._number = number
        self._connection: Any = None
        self._is_held = False

    def hold(self) -> bool:
        """Take the role if it is free, and say whether this server has it. Ask before each piece of work."""
        if not self._database.is_shared:
            return True
        import psycopg

        try:
            self._connection = self._connection or _own_connection(self._database)
            if self._is_held:
                self._connection.execute("SELECT 1")
            else:
                asked = self._connection.execute(
                    "SELECT pg_try_advisory_lock(%s, %s)", (LOCK_FAMILY, self._number)
                )
                self._is_held = asked.fetchone()[0]
        except psycopg.Error:
            self.release()
        return self._is_held

    def release(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._is_held = None, False
