"""What each command, button and message asks the bot to do."""

from collections.abc import Awaitable, Callable
from functools import partial
from inspect import signature
from typing import TypeAlias

from labirint.errors import LabirintError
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
from labirint.telegram.talk import Talk
from labirint.telegram.updates import Update
from labirint.text import say

Handler: TypeAlias = Callable[..., Awaitable[None]]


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


def request_in(update: Update, bot: str) -> Handler | None:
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
