"""The one writer: it commits whatever has piled up in one transaction, off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from labirint.store.database import ConflictError, Database
from labirint.store.writes import Committer, Write


class Writer:
    def __init__(self, database: Database) -> None:
        self._committer = Committer(database)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._pile: list[tuple[Write, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None
        self.commits = 0
        self.writes = 0

    def commit(self, write: Write) -> asyncio.Future[None]:
        """Done when the write is on disk. Raises ConflictError or UnavailableError."""
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        self._pile.append((write, done))
        if self._task is None:
            self._task = loop.create_task(self._drain())
        return done

    async def close(self) -> None:
        if self._task:
            await self._task
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._pile:
            batch, self._pile = self._pile, []
            failures = await loop.run_in_executor(self._thread, self._commit, [write for write, _ in batch])
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)
        self._task = None

    def _commit(self, writes: list[Write]) -> list[Exception | None]:
        try:
            self._committer.commit(writes)
        except ConflictError as conflict:
            if len(writes) == 1:
                return [conflict]
            # Halving finds the write at fault, and lets the others through.
            middle = len(writes) // 2
            return self._commit(writes[:middle]) + self._commit(writes[middle:])
        except Exception as failure:  # handed to those who wait, so that the writer lives on
            return [failure] * len(writes)
        self.commits += 1
        self.writes += len(writes)
        return [None] * len(writes)
