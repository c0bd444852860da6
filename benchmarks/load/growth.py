"""Whether a full database, or a long game, is slower than a new one."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from statistics import median

from benchmarks.load.client import CLIENTS, RingGroup, Site
from labirint.store.database import Database

STORED_GAMES = 10_000
LONG_GAME_TURNS = 100_000
_SAMPLES = 300


async def medians(*actions: Callable[[], Awaitable[object]], samples: int = _SAMPLES) -> list[float]:
    """Each action's median time. They take turns, so that a busy spell falls on them all."""
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(samples):
        for action, taken in zip(actions, times, strict=True):
            began = time.perf_counter()
            await action()
            taken.append(time.perf_counter() - began)
    return list(map(median, times))


async def fill(site: Site) -> None:
    async def make_some() -> None:
        for _ in range(STORED_GAMES // CLIENTS):
            await (await site.treasure()).step()

    await asyncio.gather(*(make_some() for _ in range(CLIENTS)))


def bytes_stored(location: str) -> int:
    with Database.visit(location) as database, database.reading() as connection:
        size = connection.exec_driver_sql(
            "SELECT pg_database_size(current_database())"
            if database.is_shared
            else "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        return int(size.scalar_one())


async def long_game(site: Site) -> RingGroup:
    group = await site.ring()
    while group.round * len(group.tokens) < LONG_GAME_TURNS:
        await group.play(5000)
    return group


async def open_game(group: RingGroup) -> None:
    """What a returning player asks for: the view, and the last reports."""
    view = await group.site.call(f"/{group.id}", group.tokens[0])
    await group.site.call(f"/{group.id}/reports?after={view['you']['seq'] - 5}", group.tokens[0])


async def opening_times(
    restart: Callable[[], None], groups: Sequence[RingGroup], restarts: int = 5
) -> list[float]:
    """Median times to open each game but the first, which bears the costs of a process that is new."""
    times = []
    for _ in range(restarts):
        await asyncio.to_thread(restart)
        times.append(await medians(*(partial(open_game, group) for group in groups), samples=1))
    return [median(column) for column in zip(*times, strict=True)][1:]
