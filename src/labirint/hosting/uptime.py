"""Time while no server ran, which is owed to every deadline that was running.

Each server marks itself alive in the database every few seconds, so a crash needs no last word. A game takes
up what it is owed with its next change, whichever server makes that, and so exactly once.
"""

import asyncio
import math
import time
from collections.abc import Callable

from labirint.store.database import Database
from labirint.store.uptime import Outage, mark_alive

BEAT_SECONDS = 2.0
# Shorter gaps between the marks of servers that share a database are not outages.
_LONGEST_SILENCE = 3 * BEAT_SECONDS


class Uptime:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock
        self._outages: list[Outage] = []
        self._marked_at: float | None = None
        self._marking = asyncio.Lock()

    @property
    def back_at(self) -> float:
        """When the last outage ended."""
        return self._outages[-1].until if self._outages else 0

    def seconds_off_since(self, moment: float) -> float:
        if moment >= self.back_at:
            return 0
        return round(sum(until - max(since, moment) for since, until in self._outages if until > moment), 3)

    async def catch_up(self) -> None:
        """Learn of any outage, if this server has just started, has slept or has been cut off."""
        if self._silence() > _LONGEST_SILENCE - BEAT_SECONDS:
            await self.mark(unless_within=BEAT_SECONDS)

    async def mark(self, unless_within: float = -math.inf) -> None:
        async with self._marking:
            if self._silence() < unless_within:
                return
            if self._marked_at is None:
                allowed = _LONGEST_SILENCE if self._database.is_shared else 0
            else:
                allowed = _LONGEST_SILENCE if self._silence() > _LONGEST_SILENCE else math.inf
            began = time.time()
            self._outages = await asyncio.to_thread(
                mark_alive, self._database, round(self._clock(), 3), allowed
            )
            self._marked_at = began

    def _silence(self) -> float:
        """By the wall clock, which goes on while the machine sleeps."""
        return math.inf if self._marked_at is None else time.time() - self._marked_at
