"""What the parts of a running bot share, and the one way to change a chat."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakValueDictionary

from labirint.hosting.hosting import Hosting
from labirint.hosting.news import News
from labirint.store import telegram_chats
from labirint.store.database import ConflictError, UnavailableError
from labirint.telegram.chat import Chat
from labirint.telegram.messages.pad import show_pad
from labirint.telegram.timing import Timing
from labirint.telegram.website import WebSite

if TYPE_CHECKING:
    from labirint.telegram.api import Api

T = TypeVar("T")


@dataclass(slots=True)
class Context:
    """`secret` goes into every key, so that no seat's token can be worked out from the database alone.

    `spend` counts a request against somebody's limits. `followed` has the ids of the games that chats follow,
    and `sent` the number of the last message that each chat may have got.
    """

    hosting: Hosting
    api: "Api"
    name: str
    secret: str = field(repr=False)
    site: WebSite
    spend: Callable[[str, str], None]
    timing: Timing
    followed: set[str] = field(default_factory=set)
    sent: dict[int, int] = field(default_factory=dict)
    on_messages: Callable[[int], None] | None = None
    on_news: Callable[[News | None], None] | None = None
    _locks: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def lock(self, chat_id: int) -> asyncio.Lock:
        """Held by whoever changes the chat. Those who wait get it in the order of asking."""
        return self._locks.setdefault(chat_id, asyncio.Lock())

    async def read(self, chat_id: int) -> Chat:
        return Chat(chat_id, await self.hosting.query(telegram_chats.load_chat, chat_id))

    @asynccontextmanager
    async def changing(self, chat_id: int) -> AsyncIterator[Chat]:
        """The chat's changes and its new messages are committed together, as the block ends."""
        hosting, chat = self.hosting, await self.read(chat_id)
        yield chat
        show_pad(chat)
        try:
            await hosting.query(telegram_chats.save_chat, chat.change(hosting.clock()))
        finally:
            # The answer to a commit can be lost after it has happened.
            if self.on_messages and (chat.messages or chat.answers):
                self.on_messages(chat_id)
            # News that came before the commit found nobody following the game.
            for follow in chat.new_follows:
                self.followed.add(follow.game_id)
                if self.on_news:
                    self.on_news(News(follow.game_id, None if follow.seat is None else [follow.seat]))

    async def retry(self, job: Callable[[], Awaitable[T]]) -> T:
        """Do a job that is safe to repeat, however long the database is away."""
        pauses = self.timing.retries()
        while True:
            try:
                return await job()
            except (UnavailableError, ConflictError):
                await asyncio.sleep(next(pauses))

    async def move(self, old_id: int, new_id: int) -> None:
        """Call it with the old chat's lock."""
        async with self.lock(new_id):
            await self.retry(lambda: self.hosting.query(telegram_chats.move_chat, old_id, new_id))
        if self.on_messages and self.on_news:
            self.on_messages(new_id)
            self.on_news(None)
