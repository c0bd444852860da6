"""Whether this server can take orders."""

import asyncio
import time

from labirint.hosting.hosting import Hosting
from labirint.hosting.uptime import BEAT_SECONDS
from labirint.store.database import Database, UnavailableError

_SECONDS_TO_ANSWER = 5
# A full disk may still have room for the heartbeat, which rewrites one row, so a refused order counts too.
# Not for good: a server that is taken out of service gets no order that could clear it.
_REFUSAL_COUNTS_FOR = 30


async def check_health(hosting: Hosting) -> None:
    """Raises UnavailableError unless the database answers, and takes writes."""
    if time.monotonic() - hosting.writer.refused_at < _REFUSAL_COUNTS_FOR:
        raise UnavailableError("store-unavailable")
    try:
        async with asyncio.timeout(_SECONDS_TO_ANSWER):
            await hosting.query(Database.setting, "secret")
            await hosting.uptime.mark(unless_within=BEAT_SECONDS)
    except TimeoutError:
        raise UnavailableError("store-unavailable") from None
