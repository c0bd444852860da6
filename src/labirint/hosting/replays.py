"""Replays of hosted games. Each is played again once, off the event loop, and then only carried on."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from cachetools import LRUCache

from labirint.games import Json
from labirint.hosting.access import Access
from labirint.hosting.hosting import Hosting
from labirint.record.frames import Film, standings
from labirint.store import queries
from labirint.store.database import Database
from labirint.table import Seat, Setup

_CACHED_BYTES = 40_000_000
# Roughly what a film's own copy of the game takes, whatever its length.
_BYTES_A_GAME = 100_000
_BYTES_A_CELL = 500
_MOST_WALKERS = 200


@dataclass(slots=True)
class _Reel:
    """`version` is the game's, as far as the film has got."""

    film: Film | None = None
    version: int = 0
    size: int = _BYTES_A_GAME
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def wind(
        self, database: Database, game_id: str, setup: Setup, version: int, now: dict[int, Json]
    ) -> None:
        # If this fails half way, the next request begins afresh.
        film, after, self.film, self.version = self.film or Film(setup), self.version, None, 0
        entries = queries.entries_after(database, game_id, after)
        film.play_on(
            (command for at, commands in entries.items() if at <= version for command in commands), now
        )
        self.film, self.version = film, version


class Replays:
    def __init__(self) -> None:
        self._reels: LRUCache[tuple[str, float], _Reel] = LRUCache(_CACHED_BYTES, lambda reel: reel.size)

    @asynccontextmanager
    async def film(self, hosting: Hosting, game_id: str) -> AsyncIterator[Film]:
        """The game's film up to now. It has every labyrinth's secrets, so ask `Access` first."""
        setup = (await hosting.game(game_id)).table.setup
        # The id of a game that was removed can be given out again.
        key = (game_id, setup.created_at)
        reel = self._reels.setdefault(key, _Reel())
        async with reel.lock:
            game = await hosting.game(game_id)
            if reel.version < game.version:
                now, own_size = standings(game.table), _BYTES_A_GAME + _BYTES_A_CELL * game.cells
                await hosting.work(reel.wind, hosting.database, game_id, setup, game.version, now)
                assert reel.film
                reel.size = min(own_size + reel.film.size, _CACHED_BYTES)
                self._reels[key] = reel
            assert reel.film
            yield reel.film


def walkers_in(access: Access, labyrinth: int) -> list[Seat]:
    """Those who walk a labyrinth. Of a crowd, the one who asks and the best."""
    table = access.game.table
    places = {result["name"]: place for place, result in enumerate(access.game.view.get("results", []))}
    walkers = [seat for seat in table.seats if table.labyrinth_walked_by(seat) == labyrinth]
    walkers.sort(key=lambda seat: (seat is not access.seat, places.get(seat.name, len(places))))
    return walkers[:_MOST_WALKERS]
