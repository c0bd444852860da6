"""Noticing that a chat has something to hear: news of its game, or a reminder that has come due.

What each chat has been told is stored, so a server that starts finds all that an earlier one left untold.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from cachetools import LRUCache

from labirint.errors import GameError
from labirint.hosting.channels import place_talked_in
from labirint.hosting.news import News
from labirint.hosting.pool import asker
from labirint.hosting.tasks import cancel_all
from labirint.store import telegram_chats
from labirint.store.telegram_chats import Follower
from labirint.telegram.context import Context
from labirint.telegram.delivery.catch_up import COMINGS_AND_GOINGS, catch_up, is_crowded, next_notices

logger = logging.getLogger(__name__)

_CHATS_AT_ONCE = 4
_CROWDS_KEPT = 1000


class Watcher:
    def __init__(self, context: Context) -> None:
        self._context = context
        # By game, the seats that its news concerned, with None among them for news that is public.
        self._news: dict[str, set[int | None]] = {}
        self._talked_in: set[str] = set()
        self._may_have_missed_news = True
        self._notices_seen: LRUCache[str, int] = LRUCache(_CROWDS_KEPT)
        self._flag = asyncio.Event()
        self._untold: dict[int, set[str]] = {}
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._places = asyncio.Semaphore(_CHATS_AT_ONCE)

    async def run(self) -> None:
        """Until cancelled."""
        context, listeners = self._context, self._context.hosting.news.listeners
        listeners.append(self._hear)
        context.on_news = self._hear
        try:
            context.followed.update(
                await context.retry(lambda: context.hosting.query(telegram_chats.followed_games))
            )
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._follow_news())
                tasks.create_task(self._watch_the_clock())
        finally:
            context.on_news = None
            with suppress(ValueError):
                listeners.remove(self._hear)
            await cancel_all(self._tasks.values())

    def _hear(self, news: News | None) -> None:
        if news is None:
            self._may_have_missed_news = True
        elif news.game_id in self._context.followed:
            self._news.setdefault(news.game_id, set()).update([None] if news.seats is None else news.seats)
        elif (game_id := place_talked_in(news)) and game_id in self._context.followed:
            self._talked_in.add(game_id)
        else:
            return
        self._flag.set()

    async def _follow_news(self) -> None:
        behind = partial(self._context.hosting.query, telegram_chats.followers_behind)
        while True:
            news, self._news = self._news, {}
            if self._may_have_missed_news:
                self._may_have_missed_news = False
                await self._wake(behind)
            for game_id, seats in news.items():
                with suppress(GameError):  # it has been removed since
                    concerned = await self._context.retry(partial(self._concerned, game_id, seats))
                    await self._wake(partial(behind, game_id), concerned)
            while self._talked_in:
                with suppress(GameError):
                    await self._wake(partial(self._listeners, self._talked_in.pop()))
            await self._flag.wait()
            self._flag.clear()

    async def _listeners(self, game_id: str) -> list[Follower]:
        hosting = self._context.hosting
        is_heard = not is_crowded((await hosting.game(game_id)).view)
        return await hosting.query(telegram_chats.seated_followers, game_id) if is_heard else []

    async def _concerned(self, game_id: str, seats: set[int | None]) -> set[int | None] | None:
        """None is everyone. In a crowded race, one player's coming or going wakes none of the others."""
        if None not in seats:
            return seats
        hosting = self._context.hosting
        game = await hosting.game(game_id)
        if not game.table.kind.walks_alone or not is_crowded(game.view):
            return None
        after, count = self._notices_seen.get(game_id), game.table.notice_count
        notices = await next_notices(hosting, game_id, after, count) if after else []
        self._notices_seen[game_id] = count
        is_all_read = after and after + len(notices) == count
        if not is_all_read or any(notice["type"] not in COMINGS_AND_GOINGS for notice in notices):
            return None
        return seats | {game.table.seat_named(notice["name"]).number for notice in notices}

    async def _watch_the_clock(self) -> None:
        hosting = self._context.hosting
        while True:
            await self._wake(lambda: hosting.query(telegram_chats.followers_to_wake, hosting.clock()))
            await asyncio.sleep(self._context.timing.look)

    async def _wake(
        self, ask: Callable[[], Awaitable[list[Follower]]], seats: set[int | None] | None = None
    ) -> None:
        for chat_id, game_id, seat in await self._context.retry(ask):
            if seats is None or seat in seats:
                self._untold.setdefault(chat_id, set()).add(game_id)
                if chat_id not in self._tasks:
                    self._tasks[chat_id] = asyncio.create_task(self._attend(chat_id))

    async def _attend(self, chat_id: int) -> None:
        asker.set(chat_id)
        try:
            while chat_id in self._untold:
                async with self._context.lock(chat_id), self._places:
                    await self._context.retry(partial(self._tell, chat_id, self._untold.pop(chat_id)))
        except Exception:  # one broken game must not silence the others, or flood the log
            logger.exception("A chat could not be told of its game")
            await asyncio.sleep(self._context.timing.longest_retry)
        finally:
            del self._tasks[chat_id]

    async def _tell(self, chat_id: int, game_ids: set[str]) -> None:
        async with self._context.changing(chat_id) as chat:
            for game_id in sorted(game_ids & chat.follows.keys()):
                await catch_up(self._context, chat, chat.follows[game_id])
