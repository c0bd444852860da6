"""The one way in: browser, chat, bot and clock all `await hosting.submit(...)`."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from labirint.errors import GameError, LabirintError
from labirint.games import Json
from labirint.games.conditions import count_steps, count_written
from labirint.hosting.game import Change, HostedGame
from labirint.hosting.loader import Loader
from labirint.hosting.news import News, Newsroom
from labirint.hosting.notebook_cache import NotebookCache
from labirint.hosting.tokens import Mint, is_game_id
from labirint.hosting.uptime import Uptime
from labirint.hosting.workers import Workers
from labirint.hosting.writer import Writer
from labirint.store import queries
from labirint.store.database import ConflictError, Database, UnavailableError
from labirint.store.writes import to_body
from labirint.table import Outcome
from labirint.table.commands import AddTime, GiveOrder, PlayRounds, Tick

# From 500 to 3,000 standard games, by their kind.
_CACHE_BYTES = 150_000_000
# Past these, a command is applied off the event loop.
_QUICK_STEPS = 200
_QUICK_CELLS = 1000
_ATTEMPTS = 50
_LONGEST_HOLD = 60


class Receipt(NamedTuple):
    """What a change brought about; or, if its key had been used, the commands that were sent with it then."""

    outcome: Outcome | None
    earlier: list[Json] | None = None


class Hosting:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self.database = database
        self.clock = clock
        self.mint = Mint(bytes.fromhex(database.setting("secret") or ""))
        self.news = Newsroom()
        self.writer = Writer(database)
        self._loader = Loader(database)
        self.uptime = Uptime(database, clock)
        self._held_until = 0.0
        self._workers = Workers(database)
        self.query, self.work = self._workers.query, self._workers.work
        self.play, self.show = self._workers.play, self._workers.show
        self.notebooks = NotebookCache(self._workers, self.news)
        self.on_due: Callable[[str, float], None] | None = None
        self.games: LRUCache[str, HostedGame] = LRUCache(_CACHE_BYTES, lambda game: game.footprint)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._name = self.mint.game_id()

    async def close(self) -> None:
        self.news.close()
        await self.writer.close()
        self._loader.close()
        self._workers.close()

    def hold_deadlines(self) -> None:
        """Let no deadline pass while orders that were sent in time may still come: a minute at most."""
        self._held_until = time.monotonic() + _LONGEST_HOLD

    def release_deadlines(self) -> None:
        self._held_until = 0.0

    @property
    def holds_deadlines(self) -> bool:
        return time.monotonic() < self._held_until

    def is_owed_time(self, game: HostedGame) -> bool:
        return bool(self.uptime.seconds_off_since(game.changed_at)) and game.table.takes_added_time

    async def game(self, game_id: str) -> HostedGame:
        """The game as committed. Read it before the next `await`, and never change it."""
        is_alone = not self.database.is_shared
        if is_alone and game_id not in self._locks and (cached := self.games.get(game_id)):
            return cached
        async with self._lock(game_id):
            cached = self.games.get(game_id)
            return cached if cached and is_alone else await self._load(game_id, cached)

    async def create(self, game: HostedGame, change: Change) -> None:
        """Raises ConflictError if there is a game with that id."""
        async with self._lock(game.id):
            await self._commit(game, change)

    async def submit(self, game_id: str, change: Change) -> Receipt:
        """Returns once the change is on disk. Raises a LabirintError if the game refuses it."""
        async with self._lock(game_id):
            for _ in range(_ATTEMPTS):
                game = self.games.get(game_id) or await self._load(game_id)
                try:
                    await self.uptime.catch_up()
                    if self.is_owed_time(game):
                        seconds = self.uptime.seconds_off_since(game.changed_at)
                        await self._commit(game, Change([AddTime(seconds)]))
                    return Receipt(await self._commit(game, change))
                except UnavailableError:
                    raise
                except (ConflictError, LabirintError) as failure:
                    if change.key and (
                        earlier := await self.query(queries.commands_with_key, game_id, change.key)
                    ):
                        return Receipt(None, earlier)
                    if isinstance(failure, LabirintError) and not await self._was_stale(game):
                        raise
        raise UnavailableError("store-unavailable")

    def hear(self, payload: str | None) -> None:
        """Take news from another server on the same database. None says that some may have been missed."""
        if payload is None:
            self.news.wake_all()
            return
        sender, game_id, seats = json.loads(payload)
        if sender != self._name:
            self.news.publish(News(game_id, seats))

    async def _commit(self, game: HostedGame, change: Change) -> Outcome:
        # Never before the outage's end, or a server whose clock is behind would leave the time owed again.
        at = max(round(self.clock(), 3), self.uptime.back_at)
        if self.holds_deadlines:
            change = replace(change, commands=[replace(command, held=True) for command in change.commands])
        is_refused_whole = False
        try:
            try:
                is_long = _is_long(game, change)
                outcome, write, news = (
                    await self.work(game.apply, change, at) if is_long else game.apply(change, at)
                )
            except LabirintError:
                is_refused_whole = len(change.commands) == 1
                raise
            if self.database.is_shared:
                write.news = to_body([self._name, *news])
            await self.writer.commit(write)
        except BaseException as failure:
            if not is_refused_whole:
                self.games.pop(game.id, None)
            if isinstance(failure, UnavailableError):
                # The answer to a commit can be lost after it has happened.
                self.news.publish(News(game.id))
            raise
        if news.seats is None or game.version == 1:
            self.games[game.id] = game
        self.news.publish(news)
        if write.due_at is not None and self.on_due:
            self.on_due(game.id, write.due_at)
        return outcome

    async def _load(self, game_id: str, cached: HostedGame | None = None) -> HostedGame:
        known = cached.version if cached else 0
        stored = await self._loader.newer(game_id, known) if is_game_id(game_id) else None
        if stored is None:
            self.games.pop(game_id, None)
            raise GameError("hosting-no-such-game")
        if cached and stored.version == known:
            return cached
        restore = partial(HostedGame.restore, game_id, stored, cached.table.setup if cached else None)
        game = restore() if cached and cached.cells <= _QUICK_CELLS else await asyncio.to_thread(restore)
        game.changed_at = stored.changed_at
        self.games[game_id] = game
        return game

    async def _was_stale(self, game: HostedGame) -> bool:
        """Whether another server has moved the game on. If so, it is forgotten."""
        if not self.database.is_shared or await self.query(queries.version_of, game.id) == game.version:
            return False
        self.games.pop(game.id, None)
        return True

    def _lock(self, game_id: str) -> asyncio.Lock:
        if (lock := self._locks.get(game_id)) is None:
            lock = self._locks[game_id] = asyncio.Lock()
        return lock


def _is_long(game: HostedGame, change: Change) -> bool:
    steps = 0
    for command in change.commands:
        if isinstance(command, GiveOrder):
            steps += max(count_steps(command.order.steps), count_written(command.order.steps))
        elif isinstance(command, PlayRounds | Tick):
            return True
    return steps > _QUICK_STEPS or game.cells > _QUICK_CELLS
