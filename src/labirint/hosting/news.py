"""Word that a game has changed. It carries no reports: whoever is woken reads them from the database."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from labirint.games import Json


class News(NamedTuple):
    """`seats` are those whom the change concerns; None is everyone."""

    game_id: str
    seats: list[int] | None = None


class Subscription:
    """A flag and no queue, so a reader who has stalled costs nothing."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.flag = asyncio.Event()
        self.may_have_new_layer = True

    async def wait(self, seconds: float) -> bool:
        """Whether there has been news since the last wait."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.flag.wait()
        has_news = self.flag.is_set()
        self.flag.clear()
        return has_news


class Newsroom:
    """`listeners` hear of every game, and get None when any game may have changed unheard."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[News | None], None]] = []
        self.is_closed = False
        self._subscriptions: dict[str, set[Subscription]] = {}

    @contextmanager
    def subscribe(self, game_id: str, seat: int | None) -> Iterator[Subscription]:
        """To the news for one seat, or with None to all of a game's."""
        subscription = Subscription(seat)
        subscriptions = self._subscriptions.setdefault(game_id, set())
        subscriptions.add(subscription)
        try:
            yield subscription
        finally:
            subscriptions.remove(subscription)
            if not subscriptions:
                del self._subscriptions[game_id]

    def publish(self, news: News) -> None:
        for subscription in self._subscriptions.get(news.game_id, ()):
            if news.seats is None or subscription.seat is None or subscription.seat in news.seats:
                subscription.flag.set()
        for listener in self.listeners:
            listener(news)

    def publish_layer(self, game_id: str, seat: int) -> None:
        """The seat has drawn in its notebook. The game is as it was, so the listeners are not told."""
        for subscription in self._subscriptions.get(game_id, ()):
            if subscription.seat in (seat, None):
                subscription.may_have_new_layer = True
                subscription.flag.set()

    def wake_all(self) -> None:
        for subscriptions in self._subscriptions.values():
            for subscription in subscriptions:
                subscription.flag.set()
        for listener in self.listeners:
            listener(None)

    def close(self) -> None:
        """The server is stopping: streams end when they wake."""
        self.is_closed = True
        self.listeners.clear()
        self.wake_all()


def steps_in(notice: Json) -> int:
    """How much there is to put into words: a notice of an open log holds an order's steps, or reports."""
    return len(notice.get("reports", ())) + len(notice.get("order", {}).get("steps", ()))
