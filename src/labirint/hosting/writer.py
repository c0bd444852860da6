"""The one writer: it commits whatever has piled up in one transaction, off the event loop."""

import asyncio
import math
import time

from labirint.hosting.batches import Batches
from labirint.store.database import ConflictError, Database, UnavailableError
from labirint.store.writes import Committer, Write


class Writer:
    def __init__(self, database: Database) -> None:
        self._committer = Committer(database)
        self._batches: Batches[Write, None] = Batches("writer", self._commit)
        self.commits = 0
        self.writes = 0
        # By the monotonic clock, if the database has refused the last commit.
        self.refused_at = -math.inf

    def commit(self, write: Write) -> asyncio.Future[None]:
        """Done when the write is on disk. Raises ConflictError or UnavailableError."""
        return self._batches.add(write)

    async def close(self) -> None:
        await self._batches.finish()

    def _commit(self, writes: list[Write]) -> list[ConflictError | None]:
        try:
            written = self._committer.commit(writes)
        except UnavailableError:
            self.refused_at = time.monotonic()
            raise
        if written:
            self.refused_at = -math.inf
            self.commits += 1
            self.writes += len(written)
        return [None if write.game_id in written else ConflictError() for write in writes]
