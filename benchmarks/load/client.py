"""Players for the load tests."""

import asyncio
import resource
import secrets
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import cycle
from typing import Any, NamedTuple

import aiohttp
import psutil

from labirint import generate
from labirint.board import side_of
from labirint.maps import read_map

CLIENTS = 50
PROGRAM = "no stop on death, (north, east, east, south, west) x{}"
_TURNS_IN_BRACKETS = 5


def allow_many_sockets() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))


class Lap(NamedTuple):
    a_second: float
    processor_seconds_each: float


def usage_of(pids: Iterable[int]) -> tuple[float, int]:
    """The processor seconds and the memory of servers and their workers."""
    seconds, memory = 0.0, 0
    for server in map(psutil.Process, pids):
        for process in (server, *server.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
    return seconds, memory


async def lap_of(workers: Iterable[Callable[[], Awaitable[int]]], seconds: float, pids: list[int]) -> Lap:
    """Each worker is called again and again, and says how much it did. `pids` are the servers'."""
    used, began = usage_of(pids)[0], time.perf_counter()

    async def work(worker: Callable[[], Awaitable[int]]) -> int:
        done = 0
        while time.perf_counter() - began < seconds:
            done += await worker()
        return done

    done = sum(await asyncio.gather(*map(work, workers)))
    return Lap(done / (time.perf_counter() - began), (usage_of(pids)[0] - used) / done)


@cache
def standard_treasure() -> tuple[str, list[str]]:
    """A standard map, and a step from its entrance to an empty cell and back."""
    text = generate("treasure", seed="load")
    drawn: Any = read_map(text)
    board, entrance = drawn.board, drawn.entrance
    way = next(
        w for w in board.open_sides(entrance) if board.exits[side_of(entrance, w)] not in drawn.objects
    )
    return text, [way.name, way.opposite.name]


@cache
def classic_ring() -> str:
    return generate("ring", seed="load")


class Site:
    """Requests go to the servers in turn, with no sticky sessions."""

    def __init__(self, http: aiohttp.ClientSession, urls: Sequence[str]) -> None:
        self.http = http
        self._urls = cycle(urls)

    def request(self, path: str, token: str = "", body: Any = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method, url = "POST" if body else "GET", f"{next(self._urls)}/api/games{path}"
        return self.http.request(method, url, json=body, headers=headers, raise_for_status=True)

    async def call(self, path: str, token: str = "", **body: Any) -> Any:
        async with self.request(path, token, body or None) as answer:
            return await answer.json()

    async def treasure(self) -> "Walker":
        made = await self.call("", game="treasure", map=standard_treasure()[0], name="Ann")
        return Walker(self, made["id"], made["token"])

    async def ring(self) -> "RingGroup":
        game_id = (await self.call("", game="ring", map=classic_ring()))["id"]
        tokens = [(await self.call(f"/{game_id}/players", name=name))["token"] for name in "ABCD"]
        return RingGroup(self, game_id, tokens)


class Walker:
    def __init__(self, site: Site, game_id: str, token: str) -> None:
        self.site, self.id, self.token = site, game_id, token
        self._steps = cycle(standard_treasure()[1])

    async def step(self) -> int:
        await self.site.call(
            f"/{self.id}/orders", self.token, text=next(self._steps), key=secrets.token_hex(8)
        )
        return 1


class RingGroup:
    def __init__(self, site: Site, game_id: str, tokens: list[str]) -> None:
        self.site, self.id, self.tokens = site, game_id, tokens
        self.round = 0

    async def order(self, text: str) -> None:
        for token in self.tokens:
            await self.site.call(f"/{self.id}/orders", token, text=text, key=secrets.token_hex(8))

    async def play(self, rounds: int = 100) -> int:
        """Everyone gives a program. It counts the turns when the server says that they are played."""
        await self.order(PROGRAM.format(rounds // _TURNS_IN_BRACKETS))
        before = self.round
        while True:
            view = await self.site.call(f"/{self.id}")
            self.round = view["round"]
            if view["waiting_for"]:
                return (self.round - before) * len(self.tokens)
            await asyncio.sleep(0.05)
