"""The powers of whoever opened a game. They play too, so these give nothing away."""

from collections.abc import Sequence
from contextlib import suppress

from labirint.bots import STRENGTHS
from labirint.errors import LabirintError
from labirint.hosting.game import Change
from labirint.hosting.seating import bot_joins
from labirint.hosting.tokens import digest
from labirint.table.commands import Command, End, Start
from labirint.telegram.api_errors import ApiError
from labirint.telegram.chat import Follow
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages import buttons, wording
from labirint.telegram.messages.message import Button
from labirint.telegram.updates import ANONYMOUS_ADMIN
from labirint.text import say

_YES = ("yes", "да")


async def own_game(request: Request, game_id: str = "") -> Follow:
    """A command means the current game, whatever words follow it; a button names its own."""
    update = request.update
    follow = request.follow(game_id if update.press else None)
    if follow.organiser == update.person.id or await _is_heir(request, follow):
        return follow
    if follow.organiser != ANONYMOUS_ADMIN:
        raise LabirintError("hosting-needs-host")
    # An anonymous admin's presses, unlike their messages, come under their own name.
    with suppress(ApiError):
        if update.press and await request.context.api.is_anonymous_admin(update.chat_id, update.person.id):
            return follow
    raise LabirintError("telegram-needs-anonymous-admin")


async def _is_heir(request: Request, follow: Follow) -> bool:
    """Whether this person has the seat that the role has passed to."""
    heir = (await request.game(follow)).table.heir
    if heir is None:
        return False
    own = (await request.context.read(request.update.person.id)).follows.get(follow.game_id)
    return own is not None and own.seat == heir.number


async def _game_to_ask_about(request: Request, game_id: str = "") -> Follow:
    """An anonymous admin may be the organiser, which their press of the answer will show."""
    return request.follow() if request.update.is_anonymous else await own_game(request, game_id)


async def _use(request: Request, follow: Follow, commands: Sequence[Command]) -> None:
    request.spend("commands")
    await request.hosting.submit(follow.game_id, Change(commands, digest(request.key)))


async def begin(request: Request, game_id: str = "", *_: str) -> None:
    follow = await _game_to_ask_about(request, game_id)
    if request.update.is_anonymous and follow.organiser != ANONYMOUS_ADMIN:
        request.reply(
            "telegram-press-to-be-known", [[buttons.action(request.language, "begin", follow.game_id)]]
        )
    else:
        await _use(request, follow, [Start()])


async def ask_to_end(request: Request, game_id_or_yes: str = "", *_: str) -> None:
    if game_id_or_yes.lower() in _YES:
        await finish(request, "")
        return
    follow, language = await _game_to_ask_about(request, game_id_or_yes), request.language
    if (await request.game(follow)).table.over:
        raise LabirintError("table-over")
    row = [
        buttons.action(language, "finish", follow.game_id),
        buttons.action(language, "keep", follow.game_id),
    ]
    request.reply("telegram-confirm-end", [row], game=follow.title(language))


async def finish(request: Request, game_id: str) -> None:
    follow = await own_game(request, game_id)
    request.is_spent = True
    await _use(request, follow, [End()])


async def keep(request: Request, game_id: str) -> None:
    follow = await own_game(request, game_id)
    request.is_spent = True
    game = await request.game(follow)
    is_on = game.view["status"] == "playing"
    request.chat.write(
        say(request.language, "notice-resumed") if is_on else wording.waiting_of(request.language, game.view)
    )


async def ask_for_bot(request: Request, strength: str = "", *_: str) -> None:
    if strength.lower() in STRENGTHS:
        await seat_bot(request, "", strength.lower())
        return
    follow = await _game_to_ask_about(request)
    row = [
        Button(say(request.language, f"setup-bot-{one}"), f"seat:{follow.game_id}:{one}") for one in STRENGTHS
    ]
    request.reply("telegram-which-bot", [row])


async def seat_bot(request: Request, game_id: str, strength: str) -> None:
    follow = await own_game(request, game_id)
    if strength not in STRENGTHS:
        raise LabirintError("telegram-old-button")
    await _use(request, follow, bot_joins((await request.game(follow)).table, [strength], request.language))
