"""Talk at a table, from a private chat. A group has talk of its own."""

from labirint.errors import LabirintError
from labirint.hosting import talk
from labirint.hosting.access import Access
from labirint.hosting.talk import REACTIONS, Speaker, TalkMode
from labirint.telegram.chat import Follow
from labirint.telegram.handlers.organiser import own_game
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages.message import Button
from labirint.text import say


async def say_it(request: Request, *words: str) -> None:
    follow = request.follow()
    if words:
        await _send(request, follow, request.update.text.split(maxsplit=1)[1])
        return
    row = [Button(sign, f"react:{follow.game_id}:{name}") for name, sign in REACTIONS.items()]
    request.chat.write_about(follow, [say(request.language, "chat-how-to-say")], buttons=[row])


async def react(request: Request, game_id: str, name: str) -> None:
    if name not in REACTIONS:
        raise LabirintError("telegram-old-button")
    await _send(request, request.follow(game_id), REACTIONS[name])


async def _send(request: Request, follow: Follow, text: str) -> None:
    assert follow.seat is not None
    game = await request.game(follow)
    request.spend("messages")
    speaker = Speaker.at_table(Access(game, game.table.seats[follow.seat]))
    await talk.send(request.hosting, speaker, text, request.key)
    request.chat.write_about(follow, [say(request.language, "chat-said")], is_silent=True)


async def mute(request: Request, *_: str) -> None:
    follow = request.follow()
    follow.hears_talk = not follow.hears_talk
    words = say(request.language, "chat-unmuted" if follow.hears_talk else "chat-muted")
    request.chat.write_about(follow, [words])


async def set_mode(request: Request, game_id: str = "", mode: str = "", *_: str) -> None:
    follow, language = await own_game(request, game_id), request.language
    modes = {one.value: say(language, f"chat-mode-{one}") for one in TalkMode}
    if request.update.press and mode in modes:
        request.spend("commands")
        await talk.set_rules(request.hosting, follow.game_id, TalkMode(mode))
        request.chat.write_about(follow, [say(language, "chat-mode-set", mode=modes[mode])])
    else:
        row = [Button(label, f"talk:{follow.game_id}:{name}") for name, label in modes.items()]
        request.chat.write_about(follow, [say(language, "chat-which-mode")], buttons=[row])
