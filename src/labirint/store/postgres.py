"""Connections to PostgreSQL on which neither side waits for ever. Import it late: the driver is an extra."""

import time
from collections.abc import Generator
from typing import Any

import psycopg
from psycopg.errors import ConnectionTimeout

_DEFAULTS: dict[str, Any] = {"connect_timeout": 5, "client_encoding": "utf8", "keepalives_idle": 30}
# The second frees the locks of a server that has been cut off in mid-transaction.
_LIMITS = ("statement_timeout", "idle_in_transaction_session_timeout")


class WatchedConnection(psycopg.Connection[Any]):
    """Gives up after `patience` seconds of silence.

    TCP's own timeouts do not notice a frozen server or proxy, whose machine still acknowledges packets.
    """

    patience: float | None = None

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        try:
            return super().wait(_watched(gen, self.patience) if self.patience else gen, *arguments, **options)
        except ConnectionTimeout:
            self.close()
            raise

    def limit_waits(self, seconds: float | None) -> None:
        self.patience = seconds
        self.execute(";".join(f"SET {limit} = {(seconds or 0) * 1000:.0f}" for limit in _LIMITS))


def connect(*arguments: Any, **options: Any) -> WatchedConnection:
    """An answer may take twice the URL's `connect_timeout`."""
    options = _DEFAULTS | options | {"autocommit": True}
    connection = WatchedConnection.connect(*arguments, **options)
    connection.limit_waits(2 * max(float(options["connect_timeout"]), 0))
    connection.autocommit = False
    return connection


def _watched(steps: Generator[Any, Any, Any], seconds: float) -> Generator[Any, Any, Any]:
    """The driver resumes its `steps` several times a second, with nothing if the socket is not ready."""
    heard_at = time.monotonic()
    try:
        wanted = next(steps)
        while True:
            if ready := (yield wanted):
                heard_at = time.monotonic()
            elif time.monotonic() - heard_at > seconds:
                raise ConnectionTimeout(f"no answer for {seconds:g} seconds")
            wanted = steps.send(ready)
    except StopIteration as end:
        return end.value
