"""Sending the outbox: each chat by itself, in order, within Telegram's limits, and until it arrives."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from cachetools import TTLCache

from labirint.errors import LabirintError
from labirint.hosting.tasks import cancel_all
from labirint.store import telegram_outbox
from labirint.store.database import UnavailableError
from labirint.store.telegram_chats import block_chat
from labirint.store.telegram_outbox import StoredLetter
from labirint.telegram import failures
from labirint.telegram.enclosures import opened
from labirint.telegram.letters import Attachment, Letter
from labirint.telegram.office import Office
from labirint.telegram.timing import MESSAGES_A_WINDOW

logger = logging.getLogger(__name__)

_LETTERS_AT_ONCE = 50
# An older status may have gone up the screen, under people's talk.
_SECONDS_TO_REWRITE = 10 * 60
_STATUSES_KEPT = 10_000


class Courier:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._slots = asyncio.Semaphore(MESSAGES_A_WINDOW)
        # By chat, while its last message is a status: that status, and the message's id.
        self._statuses: TTLCache[int, tuple[Letter, int]] = TTLCache(_STATUSES_KEPT, _SECONDS_TO_REWRITE)

    async def run(self, backlog_taken: asyncio.Event) -> None:
        """Until cancelled. Old updates come first, so that none is taken for an answer to a new report."""
        office = self._office
        with suppress(TimeoutError):
            await asyncio.wait_for(backlog_taken.wait(), office.timing.backlog)
        office.on_letters = self._wake
        try:
            for chat_id in await office.insist(
                lambda: office.hosting.query(telegram_outbox.chats_with_letters)
            ):
                self._wake(chat_id)
            await asyncio.Future()
        finally:
            office.on_letters = None
            await cancel_all(self._rounds.values())

    def _wake(self, chat_id: int) -> None:
        self._woken.add(chat_id)
        if chat_id not in self._rounds:
            self._rounds[chat_id] = asyncio.create_task(self._serve(chat_id))

    async def _serve(self, chat_id: int) -> None:
        office, timing = self._office, self._office.timing
        gap, pauses = timing.group_gap if chat_id < 0 else timing.private_gap, timing.retries()
        try:
            while chat_id in self._woken:
                self._woken.remove(chat_id)
                try:
                    if not await office.insist(partial(self._send_next, chat_id)):
                        continue
                    pause, pauses = gap, timing.retries()
                except failures.ApiError as failure:
                    pause = max(failure.seconds or next(pauses), gap)
                self._woken.add(chat_id)
                await asyncio.sleep(pause)
        finally:
            del self._rounds[chat_id]
            office.sent.pop(chat_id, None)

    async def _send_next(self, chat_id: int) -> bool:
        """Whether there was anything to send. Raises an ApiError if it must be tried again."""
        office, hosting = self._office, self._office.hosting
        waiting = await hosting.query(telegram_outbox.next_letters, chat_id, _LETTERS_AT_ONCE)
        if not waiting:
            return False
        letter, numbers = next_message(waiting)
        try:
            await self._send(chat_id, letter, numbers[-1])
        except failures.BlockedError:
            await hosting.query(block_chat, chat_id)
            return True
        except failures.MovedError as moved:
            async with office.turn_of(chat_id):
                await office.move(chat_id, moved.chat_id)
            return True
        except failures.RejectedError as rejection:
            logger.warning("Telegram will not take a message, and it was dropped: %s", rejection)
        except (failures.ApiError, UnavailableError):
            raise
        except LabirintError:
            pass  # its game has been removed
        except Exception:  # one letter that cannot be made must not hold up its chat for ever
            logger.exception("A message could not be made, and was dropped")
        await office.insist(lambda: hosting.query(telegram_outbox.remove_letters, chat_id, numbers))
        return True

    async def _send(self, chat_id: int, letter: Letter, number: int) -> None:
        letter, attachment = await opened(self._office, letter)
        try:
            async with self._slot():
                # A player can answer a message before the bot hears that it has arrived.
                self._office.sent[chat_id] = number
                await self._post(chat_id, letter, attachment)
        except failures.RejectedError:
            # A group may forbid pictures, or have closed a topic. The words can still be said.
            bare = replace(letter, topic=None, buttons=(), pad=None)
            await asyncio.sleep(self._office.timing.group_gap)
            async with self._slot():
                await self._office.api.send(chat_id, bare)
        except failures.ApiError:
            del self._office.sent[chat_id]
            raise

    async def _post(self, chat_id: int, letter: Letter, attachment: Attachment | None) -> None:
        api = self._office.api
        shown, message_id = self._statuses.get(chat_id, (None, 0))
        if not (letter.is_status and shown and shown.game_id == letter.game_id):
            self._statuses.pop(chat_id, None)
            message_id = await api.send(chat_id, letter, attachment)
        elif letter != shown:
            try:
                await api.rewrite(chat_id, message_id, letter)
            except failures.RejectedError as rejection:
                # Somebody has deleted it, so the next try sends a new one.
                self._statuses.pop(chat_id, None)
                raise failures.ApiError(str(rejection)) from None
        if letter.is_status:
            self._statuses[chat_id] = letter, message_id

    @asynccontextmanager
    async def _slot(self) -> AsyncIterator[None]:
        """One of the messages of a window. It is free again a window after its request has arrived."""
        await self._slots.acquire()
        loop, window = asyncio.get_running_loop(), self._office.timing.window
        latest = loop.call_later(self._office.timing.on_the_way + window, self._slots.release)
        try:
            yield
        finally:
            if loop.time() + window < latest.when():
                latest.cancel()
                loop.call_later(window, self._slots.release)


def next_message(waiting: Sequence[StoredLetter]) -> tuple[Letter, list[int]]:
    """As many of the first letters as go in one message, and their numbers with those of outdated ones."""
    letters = [(stored.number, Letter.from_json(stored.body)) for stored in waiting]
    newest = {letter.game_id: number for number, letter in letters if letter.is_status}
    message, numbers = None, []
    for number, letter in letters:
        if not letter.is_status or newest[letter.game_id] == number:
            joined = letter if message is None else message.joined_with(letter)
            if joined is None:
                break
            message = joined
        numbers.append(number)
    assert message
    return message, numbers
