"""The powers of whoever opened a game. They play too, so these give nothing away."""

from collections.abc import Sequence

from labirint.bots import STRENGTHS
from labirint.errors import LabirintError
from labirint.hosting.game import Change
from labirint.hosting.seating import bot_joins
from labirint.hosting.tokens import digest
from labirint.table.commands import Command, End, Start
from labirint.telegram.chat import Follow
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages import buttons
from labirint.telegram.messages.message import Button
from labirint.text import say


def _own_game(request: Request, game_id: str) -> Follow:
    """A command means the current game, whatever words follow it; a button names its own."""
    follow = request.follow(game_id if request.update.press else None)
    if follow.organiser != request.update.person.id:
        raise LabirintError("hosting-needs-host")
    return follow


async def _use(request: Request, follow: Follow, commands: Sequence[Command]) -> None:
    request.spend("commands")
    await request.hosting.submit(follow.game_id, Change(commands, digest(request.key)))


async def begin(request: Request, game_id: str = "", *_: str) -> None:
    await _use(request, _own_game(request, game_id), [Start()])


async def ask_to_end(request: Request, game_id: str = "", *_: str) -> None:
    follow, language = _own_game(request, game_id), request.language
    if (await request.game(follow)).table.over:
        raise LabirintError("table-over")
    row = [
        buttons.action(language, "finish", follow.game_id),
        buttons.action(language, "keep", follow.game_id),
    ]
    request.reply("telegram-confirm-end", [row], game=follow.title(language))


async def finish(request: Request, game_id: str) -> None:
    follow = _own_game(request, game_id)
    request.is_spent = True
    await _use(request, follow, [End()])


async def keep(request: Request, game_id: str) -> None:
    _own_game(request, game_id)
    request.is_spent = True
    request.reply("notice-resumed")


async def ask_for_bot(request: Request, *_: str) -> None:
    follow = _own_game(request, "")
    row = [
        Button(say(request.language, f"setup-bot-{one}"), f"seat:{follow.game_id}:{one}") for one in STRENGTHS
    ]
    request.reply("telegram-which-bot", [row])


async def seat_bot(request: Request, game_id: str, strength: str) -> None:
    follow = _own_game(request, game_id)
    if strength not in STRENGTHS:
        raise LabirintError("telegram-old-button")
    await _use(request, follow, bot_joins((await request.game(follow)).table, [strength], request.language))
