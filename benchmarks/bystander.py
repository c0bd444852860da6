"""A bystander's wait while each costly request is repeated at its limit: python -m benchmarks.bystander"""

import argparse
import asyncio
import json
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from http.client import HTTPConnection
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from statistics import quantiles

import aiohttp

from benchmarks.bystander_loads import Load, prepare_loads
from labirint.web.limits import A_MINUTE
from tests.support.server import Game, Server, bearer
from tests.support.tables import CORRIDOR

# More than a key held down sends, yet no load in itself.
_ORDERS_A_SECOND = 50
_SECONDS_IDLE = 1.0
_SECONDS_TO_BEGIN = 1.5


def waits_of_orders(port: int, path: str, token: str, seconds: float) -> list[float]:
    """Each is timed from when it was due, so a stall counts for every order that it puts off."""
    connection = HTTPConnection("127.0.0.1", port)
    headers = bearer(token) | {"Content-Type": "application/json"}
    waits, steps, due = [], cycle(("east", "west")), time.perf_counter()
    for _ in range(round(seconds * _ORDERS_A_SECOND / 2) * 2):
        if (early := due - time.perf_counter()) > 0:
            time.sleep(early)
            due = time.perf_counter()
        connection.request("POST", f"{path}/orders", json.dumps({"text": next(steps)}), headers)
        answer = connection.getresponse()
        body = answer.read()
        assert answer.status == 200, body
        waits.append(time.perf_counter() - due)
        due += 1 / _ORDERS_A_SECOND
    return waits


async def repeat(http: aiohttp.ClientSession, load: Load, statuses: Counter[int]) -> None:
    """Until cancelled. It waits for no answer before the next request, but for a free connection."""

    async def send(request: tuple[str, str | None, bytes | None]) -> None:
        path, token, body = request
        headers = bearer(token) | {"Content-Type": "application/json"}
        async with http.request("POST" if body else "GET", path, data=body, headers=headers) as answer:
            async for _ in answer.content.iter_any():
                pass
            statuses[answer.status] += 1

    async with asyncio.TaskGroup() as sending:
        for request in cycle(load.requests):
            sending.create_task(send(request))
            await asyncio.sleep(60 / A_MINUTE[load.limit])


async def under(load: Load, url: str, watch: Awaitable[list[float]]) -> tuple[list[float], Counter[int]]:
    statuses: Counter[int] = Counter()
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=load.connections)) as http:
        repeating = asyncio.create_task(repeat(http, load, statuses))
        await asyncio.sleep(_SECONDS_TO_BEGIN)
        waits = await watch
        assert not repeating.done(), repeating.exception()
        repeating.cancel()
        await asyncio.wait([repeating])
    return waits, statuses


def watcher(
    apart: ProcessPoolExecutor, server: Server, game: Game
) -> Callable[[float], Awaitable[list[float]]]:
    async def watch(seconds: float) -> list[float]:
        asked = (server.port, game.path, game.token, seconds)
        return await asyncio.wrap_future(apart.submit(waits_of_orders, *asked))

    return watch


def p99(waits: list[float]) -> float:
    return quantiles(waits, n=100, method="inclusive")[-1] * 1000


async def measure(folder: Path, seconds: float, only: str) -> None:
    with Server(folder) as server, server.client() as client:
        loads = {name: load for name, load in prepare_loads(client).items() if only in name}
        server.stop()
    idle, found = [], {}
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        for name, load in loads.items():
            # A server and a copy of the games for each, so that no load's backlog falls on the next.
            copy = folder / f"{len(found)}.db"
            shutil.copy(server.db, copy)
            with Server(folder, db=copy) as loaded, loaded.client() as client:
                watch = watcher(apart, loaded, client.make("treasure", map=CORRIDOR, name="Ann"))
                await watch(0.1)
                idle += await watch(_SECONDS_IDLE)
                found[name] = await under(load, loaded.url, watch(seconds))
    print(f"idle: 99th percentile {p99(idle):.1f} ms (target under load: 5 times or less)")
    for name, (waits, statuses) in found.items():
        print(
            f"{name:34} {p99(waits):7.1f} ms {p99(waits) / p99(idle):5.1f} times,"
            f" slowest {max(waits) * 1000:6.1f} ms; its answers: {dict(statuses)}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="under each load")
    parser.add_argument("--only", default="", help="the loads with this in their name")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch), arguments.seconds, arguments.only))
