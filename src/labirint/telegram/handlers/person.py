"""Linking a chat to a person's key, so that their games are in both places."""

from labirint.hosting import people
from labirint.store import people as stored
from labirint.telegram.handlers import joining
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages import buttons

_GAMES_BROUGHT = 30


def ask_to_link(request: Request, code: str) -> None:
    """The key's holder gets this chat's seats, and the link may have come from somebody else."""
    request.reply("chat-link-question", [[buttons.action(request.language, "key", code)]])


async def link(request: Request, code: str) -> None:
    request.spend("joins")
    request.is_spent = True
    person = await people.link_telegram(request.hosting, code, request.chat.id)
    for follow in request.chat.follows.values():
        if follow.seat is not None:
            await request.hosting.query(stored.tie, follow.game_id, {follow.seat: person.id})
    request.reply("chat-linked")
    await follow_own_games(request)


async def follow_own_games(request: Request) -> None:
    """Those under way that were joined in the browser. The chat is only called to move in them."""
    chat, hosting = request.chat, request.hosting
    person = await hosting.query(stored.person_of_telegram_user, chat.id)
    current = chat.current
    for tied in await hosting.query(stored.games_of, person.id, 0, _GAMES_BROUGHT) if person else ():
        if tied.seat is None or tied.id in chat.follows:
            continue
        table = (await hosting.game(tied.id)).table
        if not (table.over or table.has_finished(table.seats[tied.seat])):
            joining.make_room(request)
            follow = await joining.follow_game(request, tied.id, tied.seat)
            follow.is_borrowed = follow.is_quiet = True
    if current:
        chat.switch_to(current)
