"""What a player asks to see: their games, the notebook, the rules, and the way to the browser."""

from labirint.errors import LabirintError
from labirint.games.catalogue import GAMES
from labirint.games.program import Order
from labirint.hosting.access import Access
from labirint.hosting.notebooks import SeatNotebook
from labirint.telegram import buttons, wording
from labirint.telegram.letters import Button, Enclosure, Html, as_html, bold
from labirint.telegram.rulebook import sections_of
from labirint.telegram.talk import Talk
from labirint.text import say
from labirint.text.orders import describe_steps

_FINISHED_GAMES_LISTED = 5
_GAMES_LISTED = 30
_SCRAPS_OFFERED = 8


async def games(talk: Talk, *_: str) -> None:
    language = talk.language
    newest = sorted(talk.chat.follows.values(), key=lambda follow: -follow.number)
    finished = [follow for follow in newest if follow.is_finished][:_FINISHED_GAMES_LISTED]
    listed = [*(follow for follow in newest if not follow.is_finished), *finished][:_GAMES_LISTED]
    if not listed:
        raise LabirintError("telegram-no-game")
    lines = []
    for follow in listed:
        game = await talk.game(follow)
        assert follow.seat is not None
        standing = wording.standing_of(language, game.table, game.view, game.table.seats[follow.seat])
        mark = "▶️ " if follow is talk.chat.current else ""
        lines.append(Html(f"{mark}{bold(follow.title(language))}\n{as_html(standing)}\n"))
    rows = [[Button(follow.title(language), f"switch:{follow.game_id}")] for follow in listed]
    talk.chat.write(*lines, say(language, "telegram-choose-game"), buttons=rows)


async def status(talk: Talk, *_: str) -> None:
    """Who plays, whom the game waits for, and a player's own program."""
    follow, language = talk.follow(), talk.language
    game = await talk.game(follow)
    view = Access(game, None if follow.seat is None else game.table.seats[follow.seat]).view()
    players = wording.names(language, [player["name"] for player in view["players"] if not player["left"]])
    lines = [bold(follow.title(language)), say(language, "game-gathered", names=players) if players else ""]
    lines.append(wording.waiting_of(language, view))
    you = view["you"] or {}
    if deadline_at := you.get("deadline_at") or view.get("deadline_at") or view.get("closes_at"):
        left = deadline_at - talk.hosting.clock()
        if left > 0 and view["status"] != "over":
            lines.append(say(language, "telegram-time-left", span=wording.span(language, left)))
    if you.get("program"):
        steps = describe_steps(language, Order.from_json({"steps": you["program"]}).steps)
        lines.append(say(language, "telegram-program", count=you["program_length"], steps=steps))
    row = buttons.powers(language, view) if follow.organiser else []
    if talk.chat.is_group and view["joinable"]:
        row.insert(0, buttons.join(language, talk.office.name, game.id))
    talk.chat.memory.heard = game.id
    talk.chat.write(*filter(None, lines), *wording.results_of(language, view), buttons=[row] if row else ())


async def notebook(talk: Talk, *_: str) -> None:
    await _show_scrap(talk, talk.follow().game_id, None)


async def scrap(talk: Talk, game_id: str, number: str) -> None:
    if not number.isdecimal():
        raise LabirintError("telegram-old-button")
    await _show_scrap(talk, game_id, int(number))


async def _show_scrap(talk: Talk, game_id: str, number: int | None) -> None:
    def other_scraps(kept: SeatNotebook) -> list[int]:
        shown = kept.shown(number)
        return [] if kept.paper_only else [other for other in kept.collages if other not in shown.members]

    follow, language = talk.follow(game_id), talk.language
    assert follow.seat is not None
    talk.spend("sheets")
    game = await talk.game(follow)
    if not (seat := game.table.seats[follow.seat]).seq:
        raise LabirintError("telegram-notebook-empty")
    others = sorted(await talk.hosting.notebooks.consult(Access(game, seat), other_scraps))[-_SCRAPS_OFFERED:]
    row = [Button(str(other + 1), f"scrap:{game_id}:{other}") for other in others]
    caption = "\n".join([follow.title(language), *([say(language, "telegram-other-scraps")] if row else [])])
    talk.chat.enclose(
        follow, caption, Enclosure("notebook", language, follow.seat, number), [row] if row else ()
    )


async def record(talk: Talk, game_id: str) -> None:
    follow = talk.follow(game_id)
    talk.spend("sheets")
    Access(await talk.game(follow)).require_all_revealed()
    talk.chat.enclose(follow, say(talk.language, "telegram-record"), Enclosure("record", talk.language))


async def web(talk: Talk, *_: str) -> None:
    follow, language = talk.follow(), talk.language
    talk.spend("commands")
    lines = [follow.title(language), say(language, "telegram-web"), say(language, "game-private-link-hint")]
    if not talk.office.site.is_shared:
        lines.append(say(language, "telegram-web-local"))
    link = Enclosure("host_link" if follow.organiser == talk.chat.id else "seat_link", language, follow.seat)
    talk.chat.enclose(follow, "\n".join(lines), link)


async def rules(talk: Talk, game: str = "", number: str = "", *_: str) -> None:
    """A book opens at how to play, with a button for each other section."""
    language, current = talk.language, talk.chat.current
    if game not in GAMES and current is None:
        talk.reply("telegram-which-rules", [[_book(language, name) for name in GAMES]])
        return
    game = game if game in GAMES or current is None else current.game
    opening, how_to_play, *others = sections_of(language, game)
    if number.isdecimal() and int(number) < len(others):
        following = [
            Button(f"{one.title} →", f"rules:{game}:{int(number) + 1}") for one in others[int(number) + 1 :]
        ]
        talk.chat.write(*others[int(number)].lines, buttons=[following[:1]] if following else ())
        return
    keys = [Button(section.title, f"rules:{game}:{place}") for place, section in enumerate(others)]
    rows = buttons.in_pairs(keys)
    rows.append([_book(language, name) for name in GAMES if name != game])
    talk.chat.write(*opening.lines, "", *how_to_play.lines, buttons=rows)


def _book(language: str, game: str) -> Button:
    return Button(f"📖 {say(language, f'name-game-{game}')}", f"rules:{game}")
