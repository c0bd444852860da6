"""Taking a game out of the chat: its record, and a seat's link to the browser."""

from labirint.hosting.access import Access
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages.message import Attachment
from labirint.text import say


async def record(request: Request, game_id: str) -> None:
    follow = request.follow(game_id)
    request.spend("sheets")
    Access(await request.game(follow)).require_all_revealed()
    request.chat.attach(
        follow, say(request.language, "telegram-record"), Attachment("record", request.language)
    )


async def web(request: Request, *_: str) -> None:
    follow, language = request.follow(), request.language
    request.spend("commands")
    lines = [follow.title(language), say(language, "telegram-web"), say(language, "game-private-link-hint")]
    if not request.context.site.is_shared:
        lines.append(say(language, "telegram-web-local"))
    link = Attachment(
        "host_link" if follow.organiser == request.chat.id else "seat_link", language, follow.seat
    )
    request.chat.attach(follow, "\n".join(lines), link)
