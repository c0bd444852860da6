"""The powers of whoever opened a game. They play too, so these give nothing away."""

from collections.abc import Sequence

from labirint.bots import STRENGTHS
from labirint.errors import LabirintError
from labirint.hosting.game import Change
from labirint.hosting.seating import bot_joins
from labirint.hosting.tokens import digest
from labirint.table.commands import Command, End, Start
from labirint.telegram import buttons
from labirint.telegram.chat import Follow
from labirint.telegram.letters import Button
from labirint.telegram.talk import Talk
from labirint.text import say


def _own_game(talk: Talk, game_id: str) -> Follow:
    """A command means the current game, whatever words follow it; a button names its own."""
    follow = talk.follow(game_id if talk.update.press else None)
    if follow.organiser != talk.update.person.id:
        raise LabirintError("hosting-needs-host")
    return follow


async def _use(talk: Talk, follow: Follow, commands: Sequence[Command]) -> None:
    talk.spend("commands")
    await talk.hosting.submit(follow.game_id, Change(commands, digest(talk.key)))


async def begin(talk: Talk, game_id: str = "", *_: str) -> None:
    await _use(talk, _own_game(talk, game_id), [Start()])


async def ask_to_end(talk: Talk, game_id: str = "", *_: str) -> None:
    follow, language = _own_game(talk, game_id), talk.language
    if (await talk.game(follow)).table.over:
        raise LabirintError("table-over")
    row = [
        buttons.action(language, "finish", follow.game_id),
        buttons.action(language, "keep", follow.game_id),
    ]
    talk.reply("telegram-confirm-end", [row], game=follow.title(language))


async def finish(talk: Talk, game_id: str) -> None:
    follow = _own_game(talk, game_id)
    talk.is_spent = True
    await _use(talk, follow, [End()])


async def keep(talk: Talk, game_id: str) -> None:
    _own_game(talk, game_id)
    talk.is_spent = True
    talk.reply("notice-resumed")


async def ask_for_bot(talk: Talk, *_: str) -> None:
    follow = _own_game(talk, "")
    row = [
        Button(say(talk.language, f"setup-bot-{one}"), f"seat:{follow.game_id}:{one}") for one in STRENGTHS
    ]
    talk.reply("telegram-which-bot", [row])


async def seat_bot(talk: Talk, game_id: str, strength: str) -> None:
    follow = _own_game(talk, game_id)
    if strength not in STRENGTHS:
        raise LabirintError("telegram-old-button")
    await _use(talk, follow, bot_joins((await talk.game(follow)).table, [strength], talk.language))
