"""A room of 30 with a projected screen, against the same race with no room: python -m benchmarks.room

Each player holds the streams that a page would, takes two steps a second, and in the room sends reactions.
"""

import argparse
import asyncio
import json
import random
import secrets
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

import aiohttp
import psutil

from benchmarks.load.client import standard_treasure
from tests.support.server import Server, bearer

_PLAYERS = 30
_STEP_EVERY = 0.5
_STEPS_A_REACTION = 20
_LAPS = 3


class Lap(NamedTuple):
    """`pace` is the share of the wanted steps a second, and `processor` that of a core which they need."""

    pace: float
    answer: float
    slow_answer: float
    processor: float


class Pupils:
    def __init__(self, http: aiohttp.ClientSession, server: Server, steps: int) -> None:
        self._http, self._steps = http, steps
        self._process = psutil.Process(server.process.pid)
        self._streams: list[asyncio.Task[None]] = []
        self.start_spreads: list[float] = []
        self.screen_lags: list[float] = []

    async def post(self, path: str, token: str | None = None, **body: Any) -> Any:
        async with self._http.post(path, json=body, headers=bearer(token), raise_for_status=True) as answer:
            return await answer.json()

    async def plain_race(self) -> Lap:
        game = (
            f"/api/games/{(await self.post('/api/games', game='treasure', map=standard_treasure()[0]))['id']}"
        )
        tokens = [(await self.post(f"{game}/players", name=f"P{n}"))["token"] for n in range(_PLAYERS)]
        lap = await self._race(game, tokens)
        await self._hang_up()
        return lap

    async def race_in_a_room(self) -> Lap:
        host, *keys = [(await self.post("/api/people"))["token"] for _ in range(_PLAYERS + 1)]
        room = f"/api/rooms/{(await self.post('/api/rooms', host))['id']}"
        await asyncio.gather(*(self.post(f"{room}/members", key, name=f"P{n}") for n, key in enumerate(keys)))
        started = [self._watch(f"{room}/stream?messages=0", key, _has_started) for key in keys]
        all_shown = self._watch(f"{room}/stream", None, self._shows_all_steps)
        await self.post(f"{room}/next", host, game="treasure", map=standard_treasure()[0], countdown_s=3)
        told = await asyncio.gather(*started)
        self.start_spreads.append(max(at for at, _ in told) - min(at for at, _ in told))
        lap = await self._race(
            f"/api/games/{told[0][1]['game']['id']}",
            keys,
            lambda key: self.post(f"{room}/messages", key, reaction="wow"),
        )
        finished_at = time.perf_counter()
        self.screen_lags.append(max((await all_shown)[0] - finished_at, 0))
        await self._hang_up()
        return lap

    async def _race(
        self, game: str, tokens: list[str], react: Callable[[str], Awaitable[Any]] | None = None
    ) -> Lap:
        await asyncio.gather(*(self._watch(f"{game}/stream?view=true", token, bool) for token in tokens))
        waits: list[float] = []
        began, used = time.perf_counter(), sum(self._process.cpu_times()[:2])

        async def walk(number: int, token: str) -> None:
            offset = random.Random(number).random() * _STEP_EVERY
            for step, text in zip(range(self._steps), cycle(standard_treasure()[1])):
                await asyncio.sleep(began + offset + step * _STEP_EVERY - time.perf_counter())
                asked = time.perf_counter()
                await self.post(f"{game}/orders", token, text=text, key=secrets.token_hex(8))
                waits.append(time.perf_counter() - asked)
                if react and (step + number) % _STEPS_A_REACTION == 0:
                    await react(token)

        await asyncio.gather(*(walk(*walker) for walker in enumerate(tokens)))
        pace = min(self._steps * _STEP_EVERY / (time.perf_counter() - began), 1)
        used = sum(self._process.cpu_times()[:2]) - used
        return Lap(pace, median(waits), quantiles(waits, n=20)[-1], used / (self._steps * _STEP_EVERY))

    def _shows_all_steps(self, view: Any) -> bool:
        return all(member.get("steps") == self._steps for member in view["members"])

    def _watch(self, path: str, token: str | None, is_it: Callable[[Any], bool]) -> asyncio.Future[Any]:
        """When the stream first brought such an event, and the event. It is read on after that."""
        seen = asyncio.get_running_loop().create_future()

        async def read() -> None:
            async for event in self._events(path, token):
                if not seen.done() and is_it(data := json.loads(event)):
                    seen.set_result((time.perf_counter(), data))

        self._streams.append(asyncio.create_task(read()))
        return seen

    async def _events(self, path: str, token: str | None) -> AsyncIterator[bytes]:
        async with self._http.get(path, headers=bearer(token), raise_for_status=True) as answer:
            async for line in answer.content:
                if line.startswith(b"data:"):
                    yield line[5:]

    async def _hang_up(self) -> None:
        for stream in self._streams:
            stream.cancel()
        await asyncio.wait(self._streams)
        self._streams.clear()


def _has_started(event: Any) -> bool:
    return event.get("status") == "playing"


async def measure(server: Server, steps: int, laps: int) -> None:
    async with aiohttp.ClientSession(server.url, connector=aiohttp.TCPConnector(limit=0)) as http:
        pupils = Pupils(http, server, steps)
        pairs = [(await pupils.plain_race(), await pupils.race_in_a_room()) for _ in range(laps)]
    plain, room = (Lap(*map(median, zip(*side, strict=True))) for side in zip(*pairs, strict=True))
    print(f"steps played in time: {room.pace:.0%}, {room.pace / plain.pace:.2f} times the plain race")
    for what, own, base in (
        ("median", room.answer, plain.answer),
        ("95th percentile", room.slow_answer, plain.slow_answer),
    ):
        print(f"an order's answer, {what}: {own * 1000:.1f} ms, {own / base:.2f} times")
    print(f"the server needs {room.processor:.0%} of a core, {room.processor / plain.processor:.2f} times")
    print(f"from the first who is told of the start to the last: {median(pupils.start_spreads):.2f} s")
    print(f"from the last step to the screen: {median(pupils.screen_lags):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20, help="for each player in a lap")
    parser.add_argument("--laps", type=int, default=_LAPS)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        asyncio.run(measure(server, arguments.steps, arguments.laps))


if __name__ == "__main__":
    main()
