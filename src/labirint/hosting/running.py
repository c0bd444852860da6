"""Hosting with its clock, its bots and its ear for other servers, for as long as a block lasts."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from labirint.hosting.hosting import Hosting
from labirint.hosting.scheduler import Scheduler
from labirint.hosting.tasks import in_background
from labirint.store.sessions import NewsListener


@asynccontextmanager
async def running(hosting: Hosting) -> AsyncIterator[Hosting]:
    loop = asyncio.get_running_loop()

    def hear(news: str | None) -> None:
        loop.call_soon_threadsafe(hosting.hear, news)

    listener = NewsListener(hosting.database, hear) if hosting.database.is_shared else None
    if listener:
        listener.start()
    try:
        async with in_background(Scheduler(hosting).run()):
            yield hosting
    finally:
        if listener:
            await asyncio.to_thread(listener.stop)
        await hosting.close()
