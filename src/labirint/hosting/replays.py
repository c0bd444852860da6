"""Replays of hosted games. A worker plays each again once, a piece at a time, and then only carries it on."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from cachetools import LRUCache

from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting.access import Access
from labirint.hosting.game import HostedGame
from labirint.hosting.hosting import Hosting
from labirint.hosting.worker import WorkError
from labirint.record.frames import Film, standings
from labirint.store import pages, queries
from labirint.store.database import Database
from labirint.table import Seat

T = TypeVar("T")

_CACHED_BYTES = 40_000_000
# Roughly what a film's own copy of the game takes, whatever its length.
_BYTES_A_GAME = 100_000
_BYTES_A_CELL = 500
_MOST_WALKERS = 200
# They grow, so that a film is finished even if others push it out of the cache between its pieces.
_SECONDS_OF_PIECES = (0.5, 0.5, 1, 1, 2, 2, 4, 4, 8, 15, 30, 45)


@dataclass(slots=True)
class _Reel:
    """`version` is the game's, as far as the film has got. Once `is_checked`, it can be shown."""

    film: Film
    own_size: int
    version: int = 0
    is_checked: bool = False

    def commands(self, database: Database, game_id: str, version: int, until: float) -> Iterator[Json]:
        for self.version, commands in pages.entries(database, game_id, self.version, version):  # noqa: B020
            yield from commands
            if time.monotonic() > until:
                return
        self.version = version


_reels: LRUCache[tuple[str, float], _Reel] = LRUCache(
    _CACHED_BYTES, lambda reel: min(reel.own_size + reel.film.size, _CACHED_BYTES)
)


async def from_film(hosting: Hosting, game_id: str, job: Callable[[Film], T]) -> T:
    """Run a job on the game's film up to now. It has every labyrinth's secrets, so ask `Access` first."""
    game = await hosting.game(game_id)
    # The id of a game that was removed can be given out again.
    key, version = (game_id, game.table.setup.created_at), game.version
    for seconds in _SECONDS_OF_PIECES:
        if done := await hosting.show.query(key, _from_film, key, version, seconds, job):
            return done[0]
    raise WorkError("hosting-work-too-long", seconds=round(sum(_SECONDS_OF_PIECES)))


def _from_film(
    database: Database, key: tuple[str, float], version: int, seconds: float, job: Callable[[Film], T]
) -> tuple[T] | None:
    reel = _reels.get(key)
    if not (reel and reel.is_checked and reel.version >= version):
        # If winding fails half way, the next request begins afresh.
        reel = _reels[key] = _wound(database, key[0], _reels.pop(key, None), seconds)
    return (job(reel.film),) if reel.is_checked else None


def _wound(database: Database, game_id: str, reel: _Reel | None, seconds: float) -> _Reel:
    if (stored := queries.load_game(database, game_id, at_one_moment=True)) is None:
        raise GameError("hosting-no-such-game")
    game = HostedGame.restore(game_id, stored, reel.film.setup if reel else None)
    reel = reel or _Reel(Film(game.table.setup), _BYTES_A_GAME + _BYTES_A_CELL * game.cells)
    reel.film.play(reel.commands(database, game_id, game.version, time.monotonic() + seconds))
    reel.is_checked = reel.version == game.version or not reel.film.whole
    if reel.is_checked:
        reel.version = game.version
        reel.film.play_on((), standings(game.table))
    return reel


def walkers_in(access: Access, labyrinth: int) -> list[Seat]:
    """Those who walk a labyrinth. Of a crowd, the one who asks and the best."""
    table = access.game.table
    places = {result["name"]: place for place, result in enumerate(access.game.view.get("results", []))}
    walkers = [seat for seat in table.seats if table.labyrinth_walked_by(seat) == labyrinth]
    walkers.sort(key=lambda seat: (seat is not access.seat, places.get(seat.name, len(places))))
    return walkers[:_MOST_WALKERS]
