"""A thread that takes whatever has piled up to the database in one go."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from labirint.store.database import UnavailableError

Job = TypeVar("Job")
Result = TypeVar("Result")
# Each may be three values in one statement, and SQLite before 3.32 takes 999.
_MOST_JOBS = 300


class Batches(Generic[Job, Result]):
    """`do_all` gives each job's result or failure. If it raises, it must have changed nothing."""

    def __init__(self, name: str, do_all: Callable[[list[Job]], Sequence[Result | Exception]]) -> None:
        self._do_all = do_all
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._pile: list[tuple[Job, asyncio.Future[Result]]] = []
        self._task: asyncio.Task[None] | None = None

    def add(self, job: Job) -> asyncio.Future[Result]:
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        self._pile.append((job, done))
        if self._task is None:
            self._task = loop.create_task(self._drain())
        return done

    async def finish(self) -> None:
        if self._task:
            await self._task
        self.close()

    def close(self) -> None:
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._pile:
            batch, self._pile = self._pile[:_MOST_JOBS], self._pile[_MOST_JOBS:]
            results = await loop.run_in_executor(self._thread, self._do, [job for job, _ in batch])
            for (_, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)
        self._task = None

    def _do(self, jobs: list[Job]) -> Sequence[Result | Exception]:
        try:
            return self._do_all(jobs)
        except Exception as failure:  # handed to those who wait, so that the thread lives on
            if len(jobs) == 1 or isinstance(failure, UnavailableError):
                return [failure] * len(jobs)
        # Halving finds the job at fault, and lets the others through.
        middle = len(jobs) // 2
        return [*self._do(jobs[:middle]), *self._do(jobs[middle:])]
