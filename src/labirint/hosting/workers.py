"""Work off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from labirint.store.database import Database

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    def __init__(self, database: Database) -> None:
        self.database = database
        # Apart, so that reading reports never queues behind bots and generators.
        self._readers = ThreadPoolExecutor(4, thread_name_prefix="reader")
        self._workers = ThreadPoolExecutor(3, thread_name_prefix="worker")

    def close(self) -> None:
        for threads in (self._readers, self._workers):
            threads.shutdown(cancel_futures=True)

    async def query(self, ask: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a function of the store, off the event loop."""
        call = partial(ask, self.database, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._readers, call)

    async def work(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Do long work off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._workers, partial(job, *args, **kwargs))
