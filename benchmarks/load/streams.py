"""Many open streams, each in a game of its own, and a steady flow of orders."""

import asyncio
import gc
import time
from typing import NamedTuple

from benchmarks.load.client import CLIENTS, Site, Walker

STREAMS = 2000
ORDERS_A_SECOND = 100
_PATIENCE = 10


class Delivery(NamedTuple):
    dropped: int
    p99_seconds: float


async def deliver(site: Site) -> Delivery:
    """Every stream is sent one report. It counts as dropped if it closes, or the report does not come."""
    walkers: list[Walker] = []
    while len(walkers) < STREAMS:
        walkers += await asyncio.gather(*(site.treasure() for _ in range(CLIENTS)))
    answers = [await site.request(f"/{walker.id}/stream?after=1", walker.token) for walker in walkers]
    # The client's own pauses, to collect and to make its tasks, are not the server's.
    gc.disable()
    began = time.perf_counter() + 1

    async def delay_of(number: int) -> float:
        # Timed from when the order was due, so that a server that falls behind cannot hide it.
        due = began + number / ORDERS_A_SECOND
        await asyncio.sleep(due - time.perf_counter())
        async with asyncio.timeout(_PATIENCE), asyncio.TaskGroup() as tasks:
            tasks.create_task(walkers[number].step())
            async for line in answers[number].content:
                if line.startswith(b"data:"):
                    return time.perf_counter() - due
        raise ConnectionError

    results = await asyncio.gather(*map(delay_of, range(STREAMS)), return_exceptions=True)
    gc.enable()
    delays = sorted(
        delay
        for delay, answer in zip(results, answers, strict=True)
        if isinstance(delay, float) and not answer.closed
    )
    for answer in answers:
        answer.close()
    return Delivery(STREAMS - len(delays), delays[len(delays) * 99 // 100])
