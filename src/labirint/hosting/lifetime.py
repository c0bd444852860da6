"""Hosting with its clock, its bots and its ear for other servers, for as long as a block lasts."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from labirint.hosting.hosting import Hosting
from labirint.hosting.scheduler import Scheduler
from labirint.hosting.tasks import in_background
from labirint.store.database import UnavailableError
from labirint.store.held_connections import NewsListener


@asynccontextmanager
async def running(hosting: Hosting) -> AsyncIterator[Hosting]:
    loop = asyncio.get_running_loop()

    def hear(news: str | None) -> None:
        loop.call_soon_threadsafe(hosting.hear, news)

    listener = NewsListener(hosting.database, hear) if hosting.database.is_shared else None
    if listener:
        listener.start()
    try:
        await hosting.uptime.catch_up()
        scheduler = Scheduler(hosting)
        async with (
            in_background(scheduler.run()),
            in_background(scheduler.keep_alive()),
            in_background(scheduler.add_time_off()),
        ):
            yield hosting
        with suppress(UnavailableError):
            await hosting.uptime.mark()
    finally:
        if listener:
            await asyncio.to_thread(listener.stop)
        await hosting.close()
