"""Work off the event loop: threads for what needs the server's memory, and processes for the rest."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from labirint.hosting.pool import Pool
from labirint.store.database import Database

P = ParamSpec("P")
T = TypeVar("T")

# Two at least, so that one asker's long job leaves a worker for the others.
_WORKERS_A_POOL = min(max((os.cpu_count() or 1) // 2, 2), 4)


class Workers:
    """`play` does what a game waits for, and `show` what is only looked at, so no picture delays a bot."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.play = Pool(database, _WORKERS_A_POOL)
        self.show = Pool(database, _WORKERS_A_POOL)
        self._readers = ThreadPoolExecutor(4, thread_name_prefix="reader")
        # More would only take the interpreter from the event loop more often.
        self._pieces = ThreadPoolExecutor(1, thread_name_prefix="pieces")

    def close(self) -> None:
        for pool in (self.play, self.show):
            pool.close()
        for threads in (self._readers, self._pieces):
            threads.shutdown(cancel_futures=True)

    async def query(self, ask: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a function of the store, off the event loop."""
        call = partial(ask, self.database, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._readers, call)

    async def work(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Do a bounded piece of work in a thread. All pieces wait in one line, so ask for one at a time."""
        return await asyncio.get_running_loop().run_in_executor(self._pieces, partial(job, *args, **kwargs))
