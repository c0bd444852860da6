"""What each command, button and message asks the bot to do."""

from collections.abc import Awaitable, Callable
from functools import partial
from inspect import signature
from typing import TypeAlias

from labirint.errors import LabirintError
from labirint.games.registry import all_offers
from labirint.telegram import links
from labirint.telegram.handlers import (
    exports,
    joining,
    labyrinths,
    new_game,
    notebook,
    orders,
    organiser,
    person,
    preferences,
    rules,
    status,
    talk,
    turns,
    welcome,
)
from labirint.telegram.handlers.request import Request
from labirint.telegram.updates import Update
from labirint.text import say

Handler: TypeAlias = Callable[..., Awaitable[None]]


async def _start_in_group(request: Request, parameter: str = "", *_: str) -> None:
    await (
        new_game.bring_to_group(request, parameter)
        if parameter.startswith(links.INVITATION)
        else _help(request)
    )


async def _help(request: Request, *_: str) -> None:
    is_group = request.chat.is_group
    request.chat.forget_pad()
    # Several bots in a group may know the same command.
    suffix = f"@{request.context.name}" if is_group else ""
    commands = [
        f"/{name}{suffix} — {about}" for name, about in menu_of(request.language, groups=is_group).items()
    ]
    request.chat.write(
        say(request.language, "telegram-group-help" if is_group else "telegram-help"), "", *commands
    )


async def _help_with_unknown(request: Request, *_: str) -> None:
    request.allow_edit()
    await _help(request)


async def _language(request: Request, chosen: str = "", *_: str) -> None:
    await preferences.language(request, chosen)
    if chosen and not (request.chat.is_group or request.chat.follows):
        await welcome.start(request)


# In the order of Telegram's menu.
_ORGANISERS: dict[str, Handler] = {
    "begin": organiser.begin,
    "bot": organiser.ask_for_bot,
    "end": organiser.ask_to_end,
}
_EVERYWHERE: dict[str, Handler] = {"rules": rules.rules, "language": _language, "help": _help}
_PRIVATE_MENU: dict[str, Handler] = {
    "new": new_game.new,
    "map": notebook.notebook,
    "games": status.games,
    "status": status.status,
    "say": talk.say_it,
    "mute": talk.mute,
    "invite": joining.invite,
    "web": exports.web,
    "quiet": preferences.quiet,
    "name": preferences.name,
    "resign": orders.resign,
    **_ORGANISERS,
    "talk": talk.set_mode,
    **_EVERYWHERE,
}
_GROUP_MENU: dict[str, Handler] = {
    **{
        command: partial(new_game.open_in_group, offer.name)
        for _, offer in all_offers()
        for command in offer.group_commands[:1]
    },
    "status": status.status,
    "go": turns.go,
    **_ORGANISERS,
    **_EVERYWHERE,
}


def _asking_about(kind: str) -> Handler:
    return lambda request, *_: new_game.new(request, kind)


_PRIVATE_COMMANDS: dict[str, Handler] = _PRIVATE_MENU | {
    "start": welcome.start,
    "daily": new_game.daily,
    **{command: _asking_about(offer.name) for _, offer in all_offers() for command in offer.commands},
}
_GROUP_COMMANDS: dict[str, Handler] = _GROUP_MENU | {
    "start": _start_in_group,
    **{
        command: partial(new_game.open_in_group, offer.name)
        for _, offer in all_offers()
        for command in offer.group_commands
    },
}
_SHARED_BUTTONS: dict[str, Handler] = {
    **_ORGANISERS,
    **_EVERYWHERE,
    "finish": organiser.finish,
    "keep": organiser.keep,
    "seat": organiser.seat_bot,
}
_GROUP_BUTTONS: dict[str, Handler] = _SHARED_BUTTONS | {"bring": new_game.bring_to_group, "step": turns.step}
_PRIVATE_BUTTONS: dict[str, Handler] = _SHARED_BUTTONS | {
    "new": new_game.new,
    "daily": new_game.daily,
    "rematch": new_game.rematch,
    "switch": joining.switch,
    "generate": labyrinths.ask_to_generate,
    "lock": labyrinths.generate,
    "draw": labyrinths.keep_drawing,
    "scrap": notebook.scrap,
    "record": exports.record,
    "react": talk.react,
    "talk": talk.set_mode,
    "cell": turns.name_cell,
    "key": person.link,
    "drop": orders.drop,
    "for": orders.choose_game,
    "yes": orders.confirm,
    "no": orders.take_back,
}


def menu_of(language: str, *, groups: bool) -> dict[str, str]:
    return {
        name: say(language, f"telegram-command-{name}") for name in (_GROUP_MENU if groups else _PRIVATE_MENU)
    }


def handler_for(update: Update, bot: str) -> Handler | None:
    """None for all that is not meant for the bot, such as a group's own talk."""
    handler = _handler_of_content(update, bot) if update.chat_id else None
    return partial(_take_edit, handler) if handler and update.is_edit else handler


async def _take_edit(handler: Handler, request: Request) -> None:
    memory = request.chat.memory
    if memory.editable == request.update.message_id:
        memory.editable = memory.pending = None
        await handler(request)
    else:
        request.reply("telegram-edit-too-late")


def _handler_of_content(update: Update, bot: str) -> Handler | None:
    if update.press:
        name, *words = update.press.data.split(":")
        return partial(
            _call, (_GROUP_BUTTONS if update.is_group else _PRIVATE_BUTTONS).get(name, _refuse_button), words
        )
    if command := update.command:
        handler = (_GROUP_COMMANDS if update.is_group else _PRIVATE_COMMANDS).get(command.name)
        is_ours = command.bot == bot.lower() if command.bot else handler is not None or not update.is_group
        return partial(_call, handler or _help_with_unknown, command.words) if is_ours else None
    if update.is_group:
        return _help if update.is_welcome else None
    if update.file:
        return labyrinths.take_file
    return _take_words if update.text else _ask_for_words


async def _call(handler: Handler, words: list[str], request: Request) -> None:
    """A button may be from an older version of the bot."""
    try:
        signature(handler).bind(request, *words)
    except TypeError:
        handler, words = _refuse_button, []
    await handler(request, *words)


async def _refuse_button(request: Request) -> None:
    raise LabirintError("telegram-old-button")


async def _take_words(request: Request) -> None:
    if labyrinths.is_map(request.update.text):
        await labyrinths.take_text(request)
    elif request.chat.follows:
        await orders.take_text(request)
    else:
        await welcome.start(request)


async def _ask_for_words(request: Request) -> None:
    request.reply("telegram-words-only")
