"""The server under load, on loopback, with commits synced: python -m benchmarks.load [--postgres N]"""

import argparse
import asyncio
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

import aiohttp
import psutil

from benchmarks.load import baseline, growth, streams
from benchmarks.load.client import CLIENTS, Site, allow_many_sockets, lap_of
from tests.support.postgres import Postgres
from tests.support.server import Server

_LAPS = 3
_RING_GAMES = 10
Start = Callable[[], list[Server]]


def site_of(http: aiohttp.ClientSession, servers: list[Server]) -> Site:
    return Site(http, [server.url for server in servers])


async def throughput(http: aiohttp.ClientSession, start: Start, folder: Path, seconds: float) -> None:
    servers = start()
    site, pids = site_of(http, servers), [server.process.pid for server in servers]
    walkers = [await site.treasure() for _ in range(CLIENTS)]
    groups = [await site.ring() for _ in range(_RING_GAMES)]
    laps = [
        (
            await baseline.lap(folder, http, seconds),
            await lap_of([walker.step for walker in walkers], seconds, pids),
            await lap_of([group.play for group in groups], seconds, pids),
        )
        for _ in range(_LAPS)
    ]
    bare = median(lap[0].a_second for lap in laps)
    for what, own in zip(("bare requests", "orders", "turns of Ring"), zip(*laps, strict=True), strict=True):
        rate, cost = map(median, zip(*own, strict=True))
        print(f"{what}: {rate:,.0f} a second, {rate / bare:.2f} times the bare route", end="; ")
        print(f"{cost * 1e6:.0f} µs of the server's processor each")


async def ageing(http: aiohttp.ClientSession, start: Start) -> None:
    servers = start()
    new, full = site_of(http, start()), site_of(http, servers)
    await growth.fill(full)
    first, last = await growth.medians((await new.treasure()).step, (await full.treasure()).step)
    print(f"an order with 10,000 games stored: {last * 1000:.2f} ms, {last / first:.2f} times")
    filled = growth.bytes_stored(servers[0].db)
    groups = [await new.ring(), await growth.long_game(full)]
    a_turn = (growth.bytes_stored(servers[0].db) - filled) / (groups[1].round * len(groups[1].tokens))
    print(f"stored: {filled / growth.STORED_GAMES:,.0f} bytes a new game, {a_turn:,.0f} a turn of Ring")
    first, last = await growth.medians(*(partial(group.order, "north") for group in groups))
    print(f"an order after 100,000 turns: {last * 250:.2f} ms, {last / first:.2f} times")
    young = [await full.ring() for _ in range(2)]
    for group in young:
        await group.play(5)

    def restart() -> None:
        for server in servers:
            server.restart()

    first, last = await growth.opening_times(restart, [*young, groups[1]])
    print(f"opening a game of 100,000 turns: {last * 1000:.1f} ms, {last / first:.2f} times")


async def streaming(http: aiohttp.ClientSession, start: Start) -> None:
    servers = start()
    processes = [psutil.Process(server.process.pid) for server in servers]
    delivering = asyncio.create_task(streams.deliver(site_of(http, servers)))
    memory = 0
    while not delivering.done():
        memory = max(memory, *(process.memory_info().rss for process in processes))
        await asyncio.sleep(0.2)
    dropped, p99 = delivering.result()
    print(f"2,000 streams: {dropped} dropped, {memory / 1e6:.0f} MB, p99 {p99 * 1000:.0f} ms")


async def main(options: argparse.Namespace) -> None:
    allow_many_sockets()
    for part in options.only or ("throughput", "ageing", "streams"):
        with ExitStack() as running:
            folder = Path(running.enter_context(tempfile.TemporaryDirectory(dir=options.folder)))
            postgres = running.enter_context(Postgres()) if options.postgres else None
            start = partial(_start, running, folder, postgres, options.postgres or 1)
            connector = aiohttp.TCPConnector(limit=0)
            async with aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout()) as http:
                if part == "throughput":
                    await throughput(http, start, folder, options.seconds)
                else:
                    await {"ageing": ageing, "streams": streaming}[part](http, start)


def _start(running: ExitStack, folder: Path, postgres: Postgres | None, servers: int) -> list[Server]:
    own = Path(tempfile.mkdtemp(dir=folder))
    location = postgres.new_database() if postgres else None
    return [running.enter_context(Server(own, db=location)) for _ in range(servers)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", type=int, metavar="N", help="N servers on a throwaway PostgreSQL")
    parser.add_argument("--only", action="append", choices=["throughput", "ageing", "streams"])
    parser.add_argument("--seconds", type=float, default=5, help="the length of a lap")
    parser.add_argument("--folder", help="where the SQLite files go: on the disk to be measured")
    asyncio.run(main(parser.parse_args()))
