"""Answering an update: all that comes of it is committed at once, and only once."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from labirint.errors import LabirintError, MapError, OrderError
from labirint.hosting.pool import asker
from labirint.hosting.tokens import digest
from labirint.store import telegram_chats
from labirint.store.database import ConflictError, UnavailableError
from labirint.telegram.context import Context
from labirint.telegram.delivery.catch_up import catch_up
from labirint.telegram.handlers.request import Request
from labirint.telegram.handlers.routing import Handler, handler_for
from labirint.telegram.updates import Update
from labirint.text import explain, language_for, say

logger = logging.getLogger(__name__)

_FAULTS_SHOWN = 15
_LONGEST_ALERT = 200
_SECONDS_FOR_A_PRESS = 10


async def answer(context: Context, update: Update) -> None:
    """Returns when the update may be confirmed. One chat's updates are answered in the order of the calls."""
    asker.set(update.chat_id)
    if update.moved_to:
        async with context.lock(update.chat_id):
            await context.move(update.chat_id, update.moved_to)
    elif handler := handler_for(update, context.name):
        request = None
        async with context.lock(update.chat_id):
            try:
                request = await context.retry(partial(_commit, context, update, handler))
            except Exception:  # an update that breaks the bot must not be taken again for ever
                logger.exception("An update from Telegram could not be answered")
                with suppress(Exception):
                    await context.retry(partial(_commit, context, update, _apologise, tells_news=False))
        await _answer_press(context, update, request)


async def _apologise(request: Request) -> None:
    request.reply("telegram-fault")


async def _commit(
    context: Context, update: Update, handler: Handler, *, tells_news: bool = True
) -> Request | None:
    """None if the update has been answered before."""
    key = digest(f"{context.name} {update.identity}")
    if await context.hosting.query(telegram_chats.was_answered, key):
        return None
    async with context.changing(update.chat_id) as chat:
        request = Request(context, chat, update)
        chat.answers, chat.topic = key, update.topic
        if chat.is_new:
            chat.memory.language = language_for(update.person.language)
        try:
            await handler(request)
        except (UnavailableError, ConflictError):
            raise
        except LabirintError as refusal:
            request.allow_edit()
            _refuse(request, refusal)
        if tells_news:
            await _tell_news(request)
    return request


def _refuse(request: Request, refusal: LabirintError) -> None:
    if isinstance(refusal, MapError):
        faults = explain(request.language, MapError(refusal.faults[:_FAULTS_SHOWN])).splitlines()
        others = len(refusal.faults) - _FAULTS_SHOWN
        more = [say(request.language, "game-unlisted", count=others)] if others > 0 else []
        request.chat.write(
            say(request.language, "telegram-map-refused"), *(f"• {line}" for line in faults), *more
        )
        return
    words = explain(request.language, refusal)
    if request.update.press and request.chat.is_group:
        request.alert = words[:_LONGEST_ALERT]
    elif isinstance(refusal, OrderError):
        request.chat.write(f"{say(request.language, 'desk-refused')} {words}")
    else:
        request.chat.write(words)


async def _tell_news(request: Request) -> None:
    """What the update brought about goes in the same message as the answer to it.

    A chat that had blocked the bot hears all that it has missed.
    """
    chat = request.chat
    behind = await request.hosting.query(telegram_chats.games_ahead_of, chat.id)
    for follow in sorted(chat.follows.values(), key=lambda follow: follow is chat.current):
        if follow.game_id in behind or not follow.version:
            await catch_up(request.context, chat, follow)


async def _answer_press(context: Context, update: Update, request: Request | None) -> None:
    """Neither step is worth a second try: a press soon expires, and a spent button is refused anyway."""
    if not update.press:
        return
    steps = [context.api.answer(update.press, request.alert if request else None)]
    if request and request.is_spent:
        steps.append(context.api.remove_buttons(update.chat_id, update.press.message_id))
    await asyncio.gather(
        *(asyncio.wait_for(step, _SECONDS_FOR_A_PRESS) for step in steps), return_exceptions=True
    )
