"""Taking updates. Telegram is told that one has been taken only when all that it caused is on disk."""

import asyncio
from collections.abc import Callable

from labirint.hosting.tasks import cancel_all
from labirint.store.telegram_chats import forget_updates
from labirint.table.setup import DAY
from labirint.telegram import api_errors
from labirint.telegram.context import Context
from labirint.telegram.handlers.dispatch import answer
from labirint.telegram.updates import Update

# Telegram itself keeps an update for one day.
_REMEMBERED = 2 * DAY
_FORGET_EVERY = 60 * 60


class Poller:
    def __init__(self, context: Context, report: Callable[[api_errors.ApiError | None], None]) -> None:
        """`report` hears how each poll went."""
        self._context = context
        self._report = report
        self._answering: dict[str, asyncio.Task[None]] = {}
        self._forgot_at = 0.0
        self.backlog_taken = asyncio.Event()

    async def run(self) -> None:
        """Until cancelled. Raises TokenError."""
        context, offset = self._context, None
        pauses = context.timing.retries()
        try:
            while True:
                wait = context.timing.long_poll if self.backlog_taken.is_set() else 0
                try:
                    updates = await context.api.updates(offset, wait)
                except api_errors.TokenError:
                    raise
                except api_errors.ApiError as failure:
                    self._report(failure)
                    offset = None
                    await context.timing.sleep(failure.seconds or next(pauses))
                    continue
                self._report(None)
                pauses = context.timing.retries()
                offset = await self._take(updates)
                await self._forget_old_updates()
        finally:
            await cancel_all(self._answering.values())

    async def _take(self, updates: list[Update]) -> int | None:
        """The offset that confirms all up to the first that is still being answered.

        It is used once and not kept, since after a quiet week the next id may be a lower one.
        """
        tasks = self._answering = {key: task for key, task in self._answering.items() if not task.done()} | {
            update.identity: self._answering.get(update.identity)
            or asyncio.create_task(answer(self._context, update))
            for update in updates
        }
        if not updates:
            self.backlog_taken.set()
            self._context.hosting.release_deadlines()
            return None
        # Telegram gives an unconfirmed update again at once, so a slow one makes this the polling pace.
        timing = self._context.timing
        await timing.wait(asyncio.wait(tasks.values()), timing.repeated_poll)
        unanswered = (update.id for update in updates if not tasks[update.identity].done())
        return next(unanswered, updates[-1].id + 1)

    async def _forget_old_updates(self) -> None:
        hosting = self._context.hosting
        if (now := hosting.clock()) > self._forgot_at + _FORGET_EVERY:
            self._forgot_at = now
            await self._context.retry(lambda: hosting.query(forget_updates, now - _REMEMBERED))
