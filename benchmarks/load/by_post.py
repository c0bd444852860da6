"""The busiest hour of 100,000 games by post: python -m benchmarks.load.by_post [--postgres N]"""

import argparse
import asyncio
import secrets
import tempfile
import time
from collections import deque
from contextlib import ExitStack
from itertools import cycle, product
from pathlib import Path
from statistics import median, quantiles

import aiohttp
from sqlalchemy import select, update

from benchmarks.load.client import CLIENTS, Site, allow_many_sockets, usage_of
from benchmarks.load.copies import TWENTY_TURNS, Copy, play_original, store_copies
from benchmarks.load.growth import bytes_stored
from labirint.hosting.tokens import Mint
from labirint.store.database import Database
from labirint.store.schema import games
from labirint.table.setup import DAY
from tests.support.postgres import Postgres
from tests.support.server import Server

# For one game, a second. Four players visit twice a day, one deadline a day runs out, and the busiest hour
# has three times the average.
_VISITS = 3 * 4 * 2 / DAY
_DEADLINES = 3 / DAY
_SECONDS_A_VISIT = 300
_ROUNDS = range(100, 801, 100)
_PATIENCE = 30


class Hour:
    """The games that are visited, those whose deadlines run out, and those that are open in idle tabs."""

    def __init__(self, count: int, seconds: float) -> None:
        self.count, self.seconds = count, seconds
        self.visited: list[Copy] = []
        self.overdue: list[Copy] = []
        self.idle: list[Copy] = []
        self.streams: deque[aiohttp.ClientResponse] = deque()

    async def fill(self, database: Database, *, whole: bool) -> None:
        now = time.time()
        originals = cycle(
            [await play_original(database, rounds, number % 4, now) for number, rounds in enumerate(_ROUNDS)]
        )
        late = await play_original(database, 400, 3, now - 2 * DAY)
        new_id, games_seconds = Mint(b"").game_id, self.count * self.seconds
        self.visited = [Copy(new_id(), next(originals), True) for _ in range(round(games_seconds * _VISITS))]
        self.overdue = [Copy(new_id(), late, True) for _ in range(round(games_seconds * _DEADLINES))]
        others = self.count - len(self.visited) - len(self.overdue)
        self.idle = [Copy(new_id(), next(originals), whole) for _ in range(others)]
        store_copies(database, [*self.visited, *self.overdue, *self.idle])

    async def open_tabs(self, site: Site) -> None:
        """The streams of those who came in the last five minutes."""
        tabs = product(self.idle[: round(self.count * _VISITS * _SECONDS_A_VISIT / 4)], range(4))

        async def open_some() -> None:
            for game, seat in tabs:
                await self._open_stream(site, game, seat)

        await asyncio.gather(*(open_some() for _ in range(CLIENTS)))

    def set_deadlines(self, database: Database, start: float) -> dict[str, float]:
        due = {game.id: start + n * self.seconds / len(self.overdue) for n, game in enumerate(self.overdue)}
        with database.writing() as connection:
            for game_id, at in due.items():
                connection.execute(update(games).filter_by(id=game_id).values(due_at=at))
        return due

    async def visit(self, site: Site, number: int, start: float) -> tuple[float, float]:
        """The seconds to open the game and to give an order. The first counts from when the visit was due."""
        game, due = self.visited[number], start + number * self.seconds / len(self.visited)
        token = game.original.tokens[game.original.mover]
        await asyncio.sleep(due - time.time())
        async with asyncio.timeout(_PATIENCE):
            for path in ("", "/notebook"):
                async with site.request(f"/{game.id}{path}", token) as answer:
                    await answer.read()
            await self._open_stream(site, game, game.original.mover)
            self.streams.popleft().close()
            opened = time.time()
            await site.call(f"/{game.id}/orders", token, text=TWENTY_TURNS, key=secrets.token_hex(8))
        return opened - due, time.time() - opened

    async def _open_stream(self, site: Site, game: Copy, seat: int) -> None:
        path = f"/{game.id}/stream?view=true&after={game.original.seqs[seat]}"
        answer = await site.request(path, game.original.tokens[seat])
        self.streams.append(answer)
        await answer.content.readuntil(b"event: game")


def show(what: str, seconds: list[float], wanted: int) -> None:
    line = f"{what}: {len(seconds):,} of {wanted:,} done"
    if len(seconds) > 1:
        p99 = quantiles(seconds, n=100, method="inclusive")[-1]
        line += f", median {median(seconds) * 1000:,.0f} ms, 99th percentile {p99 * 1000:,.0f} ms"
    print(line)


async def drive(hour: Hour, site: Site, servers: list[Server], database: Database) -> None:
    pids = [server.process.pid for server in servers]
    await hour.open_tabs(site)
    start = time.time() + 2
    deadlines = hour.set_deadlines(database, start)
    await asyncio.sleep(start - time.time())
    used_before, most_memory = usage_of(pids)
    visits = (hour.visit(site, number, start) for number in range(len(hour.visited)))
    visiting = asyncio.gather(*visits, return_exceptions=True)
    while not visiting.done():
        await asyncio.sleep(1)
        used, memory = usage_of(pids)
        most_memory = max(most_memory, memory)
    share = (used - used_before) / (time.time() - start)
    done = [times for times in visiting.result() if isinstance(times, tuple)]
    with database.reading() as connection:
        rows = connection.execute(select(games.c.id, games.c.updated_at).where(games.c.id.in_(deadlines)))
        delays = [at - deadlines[game_id] for game_id, at in rows if at > start]
    still_open = sum(not stream.closed for stream in hour.streams)
    print(f"{len(hour.visited) / hour.seconds:.0f} visits a second, {still_open:,} streams still open")
    print(f"processor: {share:.0%} of one core; memory: {most_memory / 1e6:,.0f} MB")
    show("opening a game", [opening for opening, _ in done], len(hour.visited))
    show("an order", [order for _, order in done], len(hour.visited))
    show("from a deadline to its rounds", delays, len(deadlines))
    for stream in hour.streams:
        stream.close()


async def main(options: argparse.Namespace) -> None:
    allow_many_sockets()
    hour = Hour(options.games, options.seconds)
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory(dir=options.folder)))
        postgres = running.enter_context(Postgres()) if options.postgres else None
        location = postgres.new_database() if postgres else str(folder / "games.db")
        with Database.open(location) as database:
            await hour.fill(database, whole=options.whole)
        print(f"{options.games:,} games in {bytes_stored(location) / 1e9:.2f} GB", flush=True)
        servers = [running.enter_context(Server(folder, db=location)) for _ in range(options.postgres or 1)]
        database = running.enter_context(Database.visit(location))
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout()) as http:
            await drive(hour, Site(http, [server.url for server in servers]), servers, database)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--whole", action="store_true", help="store the history of unvisited games too")
    parser.add_argument("--postgres", type=int, metavar="N", help="N servers on a throwaway PostgreSQL")
    parser.add_argument("--folder", help="where the SQLite file goes: on the disk to be measured")
    asyncio.run(main(parser.parse_args()))
