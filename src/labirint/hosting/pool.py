"""Heavy work in other processes, shared fairly among those who ask for it."""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from cachetools import LRUCache

from labirint.hosting.worker import Worker
from labirint.store.database import Database, UnavailableError

P = ParamSpec("P")
T = TypeVar("T")

# Whom the task at hand works for: an address, a chat or a game.
asker: ContextVar[Hashable] = ContextVar("asker", default=None)

MOST_WAITING = 256
MOST_WAITING_AN_ASKER = 64
_SECONDS_TO_WAIT = 30.0
_SECONDS_A_JOB = 60.0
_TOPICS_REMEMBERED = 10_000


class BusyError(UnavailableError):
    """The job was not begun. Trying again later may work."""


@dataclass(slots=True, eq=False)
class _Job:
    call: Callable[[], Any]
    asker: Hashable
    topic: Hashable
    done: asyncio.Future[Any]
    patience: asyncio.TimerHandle | None = None


class Pool:
    """Askers take turns, and each has one job running at most, so nobody can take every worker.

    A job is a function at the top of a module. Its arguments and its result are pickled.
    """

    def __init__(self, database: Database, size: int, seconds_a_job: float = _SECONDS_A_JOB) -> None:
        self._location = str(database.path or database.engine.url.render_as_string(hide_password=False))
        self._seconds_a_job = seconds_a_job
        self._workers = [Worker() for _ in range(size)]
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="pool")
        self._running: dict[Hashable, Worker] = {}
        # The asker whose turn is next comes first.
        self._queues: dict[Hashable, deque[_Job]] = {}
        self._last_worker: LRUCache[Hashable, Worker] = LRUCache(_TOPICS_REMEMBERED)
        self._is_closed = False

    @property
    def waiting(self) -> int:
        return sum(map(len, self._queues.values()))

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises BusyError, WorkError, or the job's own LabirintError."""
        result: T = await self._ask(partial(job, *args, **kwargs), None)
        return result

    async def query(
        self, topic: Hashable, job: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For a job that reads the database. Those on one `topic` go to one worker while it is free.

        So a job may keep things in its process, as long as it can do without them.
        """
        result: T = await self._ask(partial(_with_database, self._location, job, *args, **kwargs), topic)
        return result

    def stop(self) -> None:
        """Every job fails at once, from now on too."""
        self._is_closed = True
        for job in [job for queue in self._queues.values() for job in queue]:
            self._turn_away(job)
        for worker in self._workers:
            worker.close()

    def close(self) -> None:
        self.stop()
        self._threads.shutdown()
        for worker in self._workers:
            worker.wait_closed()

    async def _ask(self, call: Callable[[], Any], topic: Hashable) -> Any:
        loop = asyncio.get_running_loop()
        job = _Job(call, asker.get(), topic, loop.create_future())
        if len(self._queues.get(job.asker, ())) >= MOST_WAITING_AN_ASKER:
            raise BusyError("hosting-busy-with-you")
        if self._is_closed or self.waiting >= MOST_WAITING:
            raise BusyError("hosting-busy")
        self._queues.setdefault(job.asker, deque()).append(job)
        job.patience = loop.call_later(_SECONDS_TO_WAIT, self._turn_away, job)
        self._hand_out()
        try:
            return await job.done
        finally:
            self._take_out(job)

    def _turn_away(self, job: _Job) -> None:
        self._take_out(job)
        if not job.done.done():
            job.done.set_exception(BusyError("hosting-busy"))

    def _take_out(self, job: _Job) -> None:
        if job.patience:
            job.patience.cancel()
            job.patience = None
            self._queues[job.asker].remove(job)
            if not self._queues[job.asker]:
                del self._queues[job.asker]

    def _hand_out(self) -> None:
        while free := [worker for worker in self._workers if worker not in self._running.values()]:
            job = next((queue[0] for who, queue in self._queues.items() if who not in self._running), None)
            if job is None:
                return
            self._take_out(job)
            last = self._last_worker.get(job.topic)
            worker = self._running[job.asker] = last if last and last in free else free[0]
            if job.topic is not None:
                self._last_worker[job.topic] = worker
            doing = job.done.get_loop().run_in_executor(
                self._threads, worker.do, job.call, self._seconds_a_job
            )
            doing.add_done_callback(partial(self._finish, job))

    def _finish(self, job: _Job, doing: asyncio.Future[Any]) -> None:
        del self._running[job.asker]
        if job.asker in self._queues:
            self._queues[job.asker] = self._queues.pop(job.asker)
        failure = doing.exception()
        if job.done.cancelled():
            pass
        elif failure:
            job.done.set_exception(BusyError("hosting-busy") if self._is_closed else failure)
        else:
            job.done.set_result(doing.result())
        self._hand_out()


_database_at = cache(Database)


def _with_database(location: str, job: Callable[..., T], /, *args: Any, **kwargs: Any) -> T:
    return job(_database_at(location), *args, **kwargs)
