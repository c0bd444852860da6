"""Answering an update: all that comes of it is committed at once, and only once."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from labirint.errors import LabirintError, MapError, OrderError
from labirint.hosting.tokens import digest
from labirint.store import telegram_chats
from labirint.store.database import ConflictError, UnavailableError
from labirint.telegram.office import Office
from labirint.telegram.routing import Handler, request_in
from labirint.telegram.talk import Talk
from labirint.telegram.telling import catch_up
from labirint.telegram.updates import Update
from labirint.text import explain, language_for, say

logger = logging.getLogger(__name__)

_FAULTS_SHOWN = 15
_LONGEST_ALERT = 200
_SECONDS_FOR_A_PRESS = 10


async def answer(office: Office, update: Update) -> None:
    """Returns when the update may be confirmed. One chat's updates are answered in the order of the calls."""
    if update.moved_to:
        async with office.turn_of(update.chat_id):
            await office.move(update.chat_id, update.moved_to)
    elif request := request_in(update, office.name):
        talk = None
        async with office.turn_of(update.chat_id):
            try:
                talk = await office.insist(partial(_commit, office, update, request))
            except Exception:  # an update that breaks the bot must not be taken again for ever
                logger.exception("An update from Telegram could not be answered")
                with suppress(Exception):
                    await office.insist(partial(_commit, office, update, _apologise, tells_news=False))
        await _answer_press(office, update, talk)


async def _apologise(talk: Talk) -> None:
    talk.reply("telegram-fault")


async def _commit(
    office: Office, update: Update, request: Handler, *, tells_news: bool = True
) -> Talk | None:
    """None if the update has been answered before."""
    key = digest(f"{office.name} {update.identity}")
    if await office.hosting.query(telegram_chats.was_answered, key):
        return None
    async with office.changing(update.chat_id) as chat:
        talk = Talk(office, chat, update)
        chat.answers, chat.topic = key, update.topic
        if chat.is_new:
            chat.memory.language = language_for(update.person.language)
        try:
            await request(talk)
        except (UnavailableError, ConflictError):
            raise
        except LabirintError as refusal:
            _refuse(talk, refusal)
        if tells_news:
            await _tell_news(talk)
    return talk


def _refuse(talk: Talk, refusal: LabirintError) -> None:
    if isinstance(refusal, MapError):
        faults = explain(talk.language, MapError(refusal.faults[:_FAULTS_SHOWN])).splitlines()
        others = len(refusal.faults) - _FAULTS_SHOWN
        more = [say(talk.language, "game-unlisted", count=others)] if others > 0 else []
        talk.chat.write(say(talk.language, "telegram-map-refused"), *(f"• {line}" for line in faults), *more)
        return
    words = explain(talk.language, refusal)
    if talk.update.press and talk.chat.is_group:
        talk.alert = words[:_LONGEST_ALERT]
    elif isinstance(refusal, OrderError):
        talk.chat.write(f"{say(talk.language, 'desk-refused')} {words}")
    else:
        talk.chat.write(words)


async def _tell_news(talk: Talk) -> None:
    """What the update brought about goes in the same message as the answer to it.

    A chat that had blocked the bot hears all that it has missed.
    """
    chat = talk.chat
    behind = await talk.hosting.query(telegram_chats.games_ahead_of, chat.id)
    for follow in sorted(chat.follows.values(), key=lambda follow: follow is chat.current):
        if follow.game_id in behind or not follow.version:
            await catch_up(talk.office, chat, follow)


async def _answer_press(office: Office, update: Update, talk: Talk | None) -> None:
    """Neither step is worth a second try: a press soon expires, and a spent button is refused anyway."""
    if not update.press:
        return
    steps = [office.api.answer(update.press, talk.alert if talk else None)]
    if talk and talk.is_spent:
        steps.append(office.api.remove_buttons(update.chat_id, update.press.message_id))
    await asyncio.gather(
        *(asyncio.wait_for(step, _SECONDS_FOR_A_PRESS) for step in steps), return_exceptions=True
    )
