"""How a chat's games stand."""

from labirint.errors import LabirintError
from labirint.hosting.access import Access
from labirint.telegram.handlers.person import follow_own_games
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages import buttons, wording
from labirint.telegram.messages.message import Button, Html, as_html, bold
from labirint.text import say

_FINISHED_GAMES_LISTED = 5
_GAMES_LISTED = 30


async def games(request: Request, *_: str) -> None:
    language = request.language
    await follow_own_games(request)
    newest = sorted(request.chat.follows.values(), key=lambda follow: -follow.number)
    finished = [follow for follow in newest if follow.is_finished][:_FINISHED_GAMES_LISTED]
    listed = [*(follow for follow in newest if not follow.is_finished), *finished][:_GAMES_LISTED]
    if not listed:
        raise LabirintError("telegram-no-game")
    lines = []
    for follow in listed:
        game = await request.game(follow)
        assert follow.seat is not None
        standing = wording.standing_of(language, game.table, game.view, game.table.seats[follow.seat])
        mark = "▶️ " if follow is request.chat.current else ""
        lines.append(Html(f"{mark}{bold(follow.title(language))}\n{as_html(standing)}\n"))
    rows = [[Button(follow.title(language), f"switch:{follow.game_id}")] for follow in listed]
    request.chat.write(*lines, say(language, "telegram-choose-game"), buttons=rows)


async def status(request: Request, *_: str) -> None:
    """Who plays, whom the game waits for, and a player's own program."""
    follow, language = request.follow(), request.language
    game = await request.game(follow)
    view = Access(game, None if follow.seat is None else game.table.seats[follow.seat]).view()
    players = wording.names(language, [seat.name for seat in game.table.seats if not seat.left])
    lines = [bold(follow.title(language)), say(language, "game-gathered", names=players) if players else ""]
    lines.append(wording.waiting_of(language, view))
    you = view["you"] or {}
    if deadline_at := you.get("deadline_at") or view.get("deadline_at") or view.get("closes_at"):
        left = deadline_at - request.hosting.clock()
        if left > 0 and view["status"] != "over":
            lines.append(say(language, "telegram-time-left", span=wording.span(language, left)))
    if you.get("program"):
        steps = wording.program_of(language, follow.game, you)
        lines.append(say(language, "telegram-program", count=you["program_length"], steps=steps))
    row = buttons.powers(language, view) if follow.shows_powers(view) else []
    if request.chat.is_group and view["joinable"]:
        row.insert(0, buttons.join(language, request.context.name, game.id))
    request.chat.memory.heard = game.id
    request.chat.write(
        *filter(None, lines), *wording.results_of(language, view, you), buttons=[row] if row else ()
    )
