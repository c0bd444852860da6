"""Answering an update: finding what it asks for, and committing all that comes of it at once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from inspect import signature
from typing import TypeAlias

from labirint.errors import LabirintError, MapError, OrderError
from labirint.hosting.tokens import digest
from labirint.store import telegram_chats
from labirint.store.database import ConflictError, UnavailableError
from labirint.telegram import (
    consulting,
    duelling,
    entering,
    links,
    ordering,
    organising,
    preferences,
    starting,
)
from labirint.telegram.letters import bold
from labirint.telegram.office import Office
from labirint.telegram.talk import Talk
from labirint.telegram.telling import catch_up
from labirint.telegram.updates import Update
from labirint.text import explain, language_for, say

logger = logging.getLogger(__name__)

Handler: TypeAlias = Callable[..., Awaitable[None]]

_FAULTS_SHOWN = 15
_LONGEST_ALERT = 200
_SECONDS_FOR_A_PRESS = 10


async def _start(talk: Talk, parameter: str = "", *_: str) -> None:
    language = talk.language
    talk.chat.forget_pad()
    if parameter.startswith(links.INVITATION):
        await entering.join(talk, parameter.removeprefix(links.INVITATION))
    elif parameter.startswith(links.SEAT):
        await entering.link(talk, parameter.removeprefix(links.SEAT))
    else:
        talk.chat.write(
            bold(say(language, "home-heading")),
            say(language, "home-lead"),
            "",
            *(
                f"{say(language, f'name-game-{game}')}. {say(language, f'home-about-{game}')}"
                for game in ("treasure", "ring")
            ),
            "",
            say(language, "telegram-welcome"),
            buttons=[*starting.choices(language), preferences.other_languages(language)],
        )


async def _start_in_group(talk: Talk, parameter: str = "", *_: str) -> None:
    await (
        starting.bring_to_group(talk, parameter) if parameter.startswith(links.INVITATION) else _help(talk)
    )


async def _help(talk: Talk, *_: str) -> None:
    is_group = talk.chat.is_group
    talk.chat.forget_pad()
    # Several bots in a group may know the same command.
    suffix = f"@{talk.office.name}" if is_group else ""
    commands = [
        f"/{name}{suffix} — {about}" for name, about in menu_of(talk.language, groups=is_group).items()
    ]
    talk.chat.write(say(talk.language, "telegram-group-help" if is_group else "telegram-help"), "", *commands)


async def _language(talk: Talk, chosen: str = "", *_: str) -> None:
    await preferences.language(talk, chosen)
    if chosen and not (talk.chat.is_group or talk.chat.follows):
        await _start(talk)


# In the order of Telegram's menu.
_ORGANISERS: dict[str, Handler] = {
    "begin": organising.begin,
    "bot": organising.ask_for_bot,
    "end": organising.ask_to_end,
}
_EVERYWHERE: dict[str, Handler] = {"rules": consulting.rules, "language": _language, "help": _help}
_PRIVATE_MENU: dict[str, Handler] = {
    "new": starting.new,
    "map": consulting.notebook,
    "games": consulting.games,
    "status": consulting.status,
    "invite": entering.invite,
    "web": consulting.web,
    "quiet": preferences.quiet,
    "name": preferences.name,
    "resign": ordering.resign,
    **_ORGANISERS,
    **_EVERYWHERE,
}
_GROUP_MENU: dict[str, Handler] = {
    "ring": starting.open_ring,
    "race": starting.open_race,
    "status": consulting.status,
    **_ORGANISERS,
    **_EVERYWHERE,
}


def _asking_about(kind: str) -> Handler:
    return lambda talk, *_: starting.new(talk, kind)


_PRIVATE_COMMANDS: dict[str, Handler] = _PRIVATE_MENU | {
    "start": _start,
    "daily": starting.daily,
    **{kind: _asking_about(kind) for kind in ("ring", "treasure", "duel", "race")},
}
_GROUP_COMMANDS: dict[str, Handler] = _GROUP_MENU | {"start": _start_in_group, "treasure": starting.open_race}
_GROUP_BUTTONS: dict[str, Handler] = {
    **_ORGANISERS,
    **_EVERYWHERE,
    "finish": organising.finish,
    "keep": organising.keep,
    "seat": organising.seat_bot,
}
_PRIVATE_BUTTONS: dict[str, Handler] = _GROUP_BUTTONS | {
    "new": starting.new,
    "daily": starting.daily,
    "rematch": starting.rematch,
    "switch": entering.switch,
    "generate": duelling.generate,
    "scrap": consulting.scrap,
    "record": consulting.record,
    "drop": ordering.drop,
    "for": ordering.choose_game,
    "yes": ordering.confirm,
    "no": ordering.take_back,
}


def menu_of(language: str, *, groups: bool) -> dict[str, str]:
    return {
        name: say(language, f"telegram-command-{name}") for name in (_GROUP_MENU if groups else _PRIVATE_MENU)
    }


async def answer(office: Office, update: Update) -> None:
    """Returns when the update may be confirmed. One chat's updates are answered in the order of the calls."""
    if update.moved_to:
        async with office.turn_of(update.chat_id):
            await office.move(update.chat_id, update.moved_to)
    elif request := _request_in(update, office.name):
        talk = None
        async with office.turn_of(update.chat_id):
            try:
                talk = await office.insist(partial(_commit, office, update, request))
            except Exception:  # an update that breaks the bot must not be taken again for ever
                logger.exception("An update from Telegram could not be answered")
                with suppress(Exception):
                    await office.insist(partial(_commit, office, update, _apologise, tells_news=False))
        await _answer_press(office, update, talk)


def _request_in(update: Update, bot: str) -> Handler | None:
    """None for all that is not meant for the bot, such as a group's own talk."""
    if not update.chat_id:
        return None
    if update.press:
        name, *words = update.press.data.split(":")
        return partial(
            _call, (_GROUP_BUTTONS if update.is_group else _PRIVATE_BUTTONS).get(name, _refuse_button), words
        )
    if command := update.command:
        handler = (_GROUP_COMMANDS if update.is_group else _PRIVATE_COMMANDS).get(command.name)
        is_ours = command.bot == bot.lower() if command.bot else handler is not None or not update.is_group
        return partial(_call, handler or _help, command.words) if is_ours else None
    if update.is_group:
        return _help if update.is_welcome else None
    if update.file:
        return duelling.take_file
    return _take_words if update.text else _ask_for_words


async def _call(handler: Handler, words: list[str], talk: Talk) -> None:
    """A button may be from an older version of the bot."""
    try:
        signature(handler).bind(talk, *words)
    except TypeError:
        handler, words = _refuse_button, []
    await handler(talk, *words)


async def _refuse_button(talk: Talk) -> None:
    raise LabirintError("telegram-old-button")


async def _take_words(talk: Talk) -> None:
    await (ordering.take_text(talk) if talk.chat.follows else _start(talk))


async def _ask_for_words(talk: Talk) -> None:
    talk.reply("telegram-words-only")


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
