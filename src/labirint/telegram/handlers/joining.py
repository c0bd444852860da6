"""Coming into a game: by an invitation, by a link from the browser, or as its maker."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice

from labirint.errors import GameError, LabirintError
from labirint.hosting import seating
from labirint.hosting.access import Access
from labirint.hosting.tokens import digest
from labirint.store import people, telegram_chats
from labirint.store.schema import HOST_SEAT
from labirint.store.telegram_links import linked_seat
from labirint.table import Mode
from labirint.table.seats import MAX_NAME, clean_name
from labirint.telegram import links
from labirint.telegram.chat import Follow
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages import buttons, wording
from labirint.telegram.messages.message import Button, Html, as_html, bold
from labirint.telegram.messages.rulebook import how_to_play
from labirint.text import say

MAX_GAMES_A_CHAT = 100
_NAMES_TRIED = 50
_LONGEST_NUMBER = len(f" {_NAMES_TRIED}")


def names_for(request: Request) -> Iterator[str]:
    """Names that a seat may have, the best first. Telegram allows some that a game does not."""
    person = request.update.person
    chosen = request.chat.memory.name
    typed = [chosen] if chosen else [person.first_name, f"{person.first_name} {person.last_name}"]
    fit = []
    for name in typed:
        printable = "".join(sign for sign in name.replace(":", " ") if sign.isprintable())
        with suppress(GameError):
            fit.append(clean_name(" ".join(printable.lstrip("#/ ").split())[:MAX_NAME]))
    fit = list(dict.fromkeys(fit)) or [say(request.language, "telegram-nameless")]
    yield from fit
    yield from (f"{fit[0][: MAX_NAME - _LONGEST_NUMBER].rstrip()} {number}" for number in count(2))


async def join(request: Request, game_id: str) -> None:
    if game_id in request.chat.follows:
        await switch(request, game_id)
        return
    request.spend("joins")
    make_room(request)
    person = await request.hosting.query(people.person_of_telegram_user, request.chat.id)
    own = await request.hosting.query(people.seats_of, person.id, game_id) if person else []
    seat = next((seat for seat in own if seat != HOST_SEAT), None)
    is_borrowed = seat is not None
    if seat is None:
        token = await _take_a_seat(request, game_id)
        seat = Access.by_token(await request.hosting.game(game_id), token).require_seat().number
    groups = await request.hosting.query(telegram_chats.follows_of_groups, game_id)
    is_organiser = any(group["organiser"] == request.chat.id for group in groups)
    (await enter(request, game_id, seat, is_organiser=is_organiser)).is_borrowed = is_borrowed


async def _take_a_seat(request: Request, game_id: str) -> str:
    """The key is the person's own, so one who comes again gets the same seat."""
    for name in islice(names_for(request), _NAMES_TRIED):
        try:
            return await seating.join(
                request.hosting, game_id, name, f"{request.context.secret} {request.chat.id}"
            )
        except GameError as refusal:
            if refusal.code not in ("table-name-taken", "hosting-key-reused"):
                raise
    raise LabirintError("telegram-no-free-name")


async def link(request: Request, code: str) -> None:
    """Take up a seat that is played in the browser."""
    request.spend("joins")
    found = await request.hosting.query(linked_seat, digest(code), request.hosting.clock())
    if found is None:
        raise LabirintError("telegram-link-used")
    game_id, number = found
    if (known := request.chat.follows.get(game_id)) and known.seat != number:
        raise LabirintError("telegram-other-seat")
    if known:
        await switch(request, game_id)
    else:
        make_room(request)
        follow = await follow_game(request, game_id, number)
        follow.is_borrowed = follow.is_quiet = True
        name = (await request.game(follow)).table.seats[number].name
        request.chat.write_about(follow, [say(request.language, "telegram-linked", name=name)])
    request.chat.uses_link = digest(code)


def make_room(request: Request) -> None:
    """A chat with too many games forgets the oldest, but never a seat that others may wait for."""
    follows = request.chat.follows
    if len(follows) >= MAX_GAMES_A_CHAT:
        idle = [
            follow
            for follow in follows.values()
            if follow.is_finished or follow.mode == Mode.SOLO or follow.seat is None
        ]
        if not idle:
            raise LabirintError("telegram-too-many-games", limit=MAX_GAMES_A_CHAT)
        del follows[min(idle, key=lambda follow: (not follow.is_finished, follow.number)).game_id]


async def follow_game(request: Request, game_id: str, seat: int | None) -> Follow:
    """Make a game the chat's current one. It will hear the news from now on, and all of a seat's reports."""
    chat = request.chat
    table = (await request.hosting.game(game_id)).table
    number = chat.memory.games_opened = chat.memory.games_opened + 1
    follow = chat.follows[game_id] = Follow(
        game_id,
        seat,
        number=number,
        name="" if chat.is_group else table.setup.title,
        game=table.setup.game,
        mode=table.setup.mode.value,
        topic=chat.topic,
        notices=table.notice_count,
    )
    chat.switch_to(follow)
    return follow


async def enter(request: Request, game_id: str, seat: int, *, is_organiser: bool = False) -> Follow:
    """Follow a new seat, and tell its player all that they need to begin."""
    chat, language = request.chat, request.language
    follow = await follow_game(request, game_id, seat)
    follow.organiser = chat.id if is_organiser else None
    if person := await request.hosting.query(people.person_of_telegram_user, chat.id):
        await request.hosting.query(people.tie, game_id, {seat: person.id})
    game = await request.game(follow)
    table, view = game.table, game.view
    lines = [wording.pitch_of(language, table)]
    if follow.mode != Mode.SOLO:
        lines.append(say(language, "telegram-your-name", name=table.seats[seat].name))
        lines += wording.terms_of(language, view, request.hosting.clock())
        lines += [
            Html(f"{as_html(say(language, 'telegram-commitment'))} <code>{labyrinth['commitment']}</code>")
            for labyrinth in view["labyrinths"]
            if labyrinth["commitment"]
        ]
    if follow.game not in chat.memory.taught:
        chat.memory.taught = [*chat.memory.taught, follow.game]
        lines += ["", *how_to_play(language, follow.game), "", say(language, "telegram-how-to-order")]
    chat.write_about(follow, lines)
    return follow


async def switch(request: Request, game_id: str) -> None:
    follow = request.follow(game_id)
    request.chat.switch_to(follow)
    request.chat.memory.heard = game_id
    game = await request.game(follow)
    assert follow.seat is not None
    seat = game.table.seats[follow.seat]
    standing = wording.standing_of(request.language, game.table, game.view, seat)
    request.chat.write(bold(follow.title(request.language)), standing, game_id=game_id)
    if follow.reports == seat.seq > 0 and not follow.is_finished:
        # The last report is told again, since it may be far up the chat.
        follow.reports, follow.version = seat.seq - 1, 0


async def invite(request: Request, *_: str) -> None:
    follow, language, context = request.follow(), request.language, request.context
    view = (await request.game(follow)).view
    if not view["joinable"]:
        raise LabirintError("table-over" if view["status"] == "over" else "game-no-seats")
    lines = [say(language, "telegram-invite"), links.invitation(context.name, follow.game_id)]
    lines += context.site.invitation(language, follow.game_id)
    to_group = links.invitation_for_a_group(context.name, follow.game_id)
    rows = [[Button(say(language, "telegram-button-to-group"), url=to_group)]]
    if follow.shows_powers(view) and (powers := buttons.powers(language, view)):
        rows.append(powers)
    request.chat.write(*lines, buttons=rows)
