"""A player's notebook, as a picture."""

from labirint.errors import LabirintError
from labirint.hosting.access import Access
from labirint.hosting.seat_notebook import SeatNotebook
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages.message import Attachment, Button
from labirint.text import say

_SCRAPS_OFFERED = 8


async def notebook(request: Request, *_: str) -> None:
    await _show_scrap(request, request.follow().game_id, None)


async def scrap(request: Request, game_id: str, number: str) -> None:
    if not number.isdecimal():
        raise LabirintError("telegram-old-button")
    await _show_scrap(request, game_id, int(number))


async def _show_scrap(request: Request, game_id: str, number: int | None) -> None:
    def other_scraps(kept: SeatNotebook) -> list[int]:
        shown = kept.shown(number)
        return [] if kept.paper_only else [other for other in kept.collages if other not in shown.members]

    follow, language = request.follow(game_id), request.language
    assert follow.seat is not None
    request.spend("sheets")
    game = await request.game(follow)
    if not (seat := game.table.seats[follow.seat]).seq:
        raise LabirintError("telegram-notebook-empty")
    others = sorted(await request.hosting.notebooks.consult(Access(game, seat), other_scraps))[
        -_SCRAPS_OFFERED:
    ]
    row = [Button(str(other + 1), f"scrap:{game_id}:{other}") for other in others]
    caption = "\n".join([follow.title(language), *([say(language, "telegram-other-scraps")] if row else [])])
    request.chat.attach(
        follow, caption, Attachment("notebook", language, follow.seat, number), [row] if row else ()
    )
