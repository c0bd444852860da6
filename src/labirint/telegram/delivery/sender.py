"""Sending the outbox: each chat by itself, in order, within Telegram's limits, and until it arrives."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from cachetools import TTLCache

from labirint.errors import LabirintError
from labirint.hosting.pool import asker
from labirint.hosting.tasks import cancel_all
from labirint.store import telegram_outbox
from labirint.store.database import UnavailableError
from labirint.store.telegram_chats import block_chat
from labirint.store.telegram_outbox import StoredMessage
from labirint.telegram import api_errors
from labirint.telegram.context import Context
from labirint.telegram.delivery.attachments import with_attachment
from labirint.telegram.messages.message import Message, Upload
from labirint.telegram.timing import MESSAGES_A_WINDOW

logger = logging.getLogger(__name__)

_MESSAGES_AT_ONCE = 50
# An older status may have gone up the screen, under people's talk.
_SECONDS_TO_REWRITE = 10 * 60
_STATUSES_KEPT = 10_000


class Sender:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._slots = asyncio.Semaphore(MESSAGES_A_WINDOW)
        self._releases: set[asyncio.Task[None]] = set()
        # By chat, while its last message is a status: that status, and the message's id.
        self._statuses: TTLCache[int, tuple[Message, int]] = TTLCache(_STATUSES_KEPT, _SECONDS_TO_REWRITE)

    async def run(self, backlog_taken: asyncio.Event) -> None:
        """Until cancelled. Old updates come first, so that none is taken for an answer to a new report."""
        context = self._context
        with suppress(TimeoutError):
            await asyncio.wait_for(backlog_taken.wait(), context.timing.backlog)
        context.on_messages = self._wake
        try:
            for chat_id in await context.retry(
                lambda: context.hosting.query(telegram_outbox.chats_with_messages)
            ):
                self._wake(chat_id)
            await asyncio.Future()
        finally:
            context.on_messages = None
            await cancel_all([*self._tasks.values(), *self._releases])

    def _wake(self, chat_id: int) -> None:
        self._woken.add(chat_id)
        if chat_id not in self._tasks:
            self._tasks[chat_id] = asyncio.create_task(self._serve(chat_id))

    async def _serve(self, chat_id: int) -> None:
        asker.set(chat_id)
        context, timing = self._context, self._context.timing
        gap, pauses = timing.group_gap if chat_id < 0 else timing.private_gap, timing.retries()
        try:
            while chat_id in self._woken:
                self._woken.remove(chat_id)
                try:
                    if not await context.retry(partial(self._send_next, chat_id)):
                        continue
                    pause, pauses = gap, timing.retries()
                except api_errors.ApiError as failure:
                    pause = max(failure.seconds or next(pauses), gap)
                self._woken.add(chat_id)
                await timing.sleep(pause)
        finally:
            del self._tasks[chat_id]
            context.sent.pop(chat_id, None)

    async def _send_next(self, chat_id: int) -> bool:
        """Whether there was anything to send. Raises an ApiError if it must be tried again."""
        context, hosting = self._context, self._context.hosting
        waiting = await hosting.query(telegram_outbox.next_messages, chat_id, _MESSAGES_AT_ONCE)
        if not waiting:
            return False
        message, numbers = next_message(waiting)
        try:
            await self._send(chat_id, message, numbers[-1])
        except api_errors.BlockedError:
            await hosting.query(block_chat, chat_id)
            return True
        except api_errors.MovedError as moved:
            async with context.lock(chat_id):
                await context.move(chat_id, moved.chat_id)
            return True
        except api_errors.RejectedError as rejection:
            logger.warning("Telegram will not take a message, and it was dropped: %s", rejection)
        except (api_errors.ApiError, UnavailableError):
            raise
        except LabirintError:
            pass  # its game has been removed
        except Exception:  # one message that cannot be made must not hold up its chat for ever
            logger.exception("A message could not be made, and was dropped")
        await context.retry(lambda: hosting.query(telegram_outbox.remove_messages, chat_id, numbers))
        return True

    async def _send(self, chat_id: int, message: Message, number: int) -> None:
        message, upload = await with_attachment(self._context, message)
        try:
            async with self._slot():
                # A player can answer a message before the bot hears that it has arrived.
                self._context.sent[chat_id] = number
                await self._post(chat_id, message, upload)
        except api_errors.RejectedError:
            # A group may forbid pictures, or have closed a topic. The words can still be said.
            bare = replace(message, topic=None, buttons=(), pad=None)
            await self._context.timing.sleep(self._context.timing.group_gap)
            async with self._slot():
                await self._context.api.send(chat_id, bare)
        except api_errors.ApiError:
            del self._context.sent[chat_id]
            raise

    async def _post(self, chat_id: int, message: Message, upload: Upload | None) -> None:
        api = self._context.api
        shown, message_id = self._statuses.get(chat_id, (None, 0))
        if not (message.is_status and shown and shown.game_id == message.game_id):
            self._statuses.pop(chat_id, None)
            message_id = await api.send(chat_id, message, upload)
        elif message != shown:
            try:
                await api.rewrite(chat_id, message_id, message)
            except api_errors.RejectedError as rejection:
                # Somebody has deleted it, so the next try sends a new one.
                self._statuses.pop(chat_id, None)
                raise api_errors.ApiError(str(rejection)) from None
        if message.is_status:
            self._statuses[chat_id] = message, message_id

    @asynccontextmanager
    async def _slot(self) -> AsyncIterator[None]:
        """One of the messages of a window. It is free again a window after its request has arrived."""
        await self._slots.acquire()
        answered = asyncio.Event()
        release = asyncio.create_task(self._release_slot(answered))
        self._releases.add(release)
        release.add_done_callback(self._releases.discard)
        try:
            yield
        finally:
            answered.set()

    async def _release_slot(self, answered: asyncio.Event) -> None:
        timing = self._context.timing
        await timing.wait(answered.wait(), timing.on_the_way)
        await timing.sleep(timing.window)
        self._slots.release()


def next_message(waiting: Sequence[StoredMessage]) -> tuple[Message, list[int]]:
    """As many of the first messages as can be joined, and their numbers with those of outdated ones."""
    messages = [(stored.number, Message.from_json(stored.body)) for stored in waiting]
    newest = {message.game_id: number for number, message in messages if message.is_status}
    whole, numbers = None, []
    for number, message in messages:
        if not message.is_status or newest[message.game_id] == number:
            joined = message if whole is None else whole.joined_with(message)
            if joined is None:
                break
            whole = joined
        numbers.append(number)
    assert whole
    return whole, numbers
