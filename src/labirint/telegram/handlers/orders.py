"""Orders, typed or given with keys. One that is long, final or for an unclear game waits for a yes."""

from dataclasses import replace

from labirint.errors import LabirintError, OrderError
from labirint.games.conditions import count_steps, count_written
from labirint.games.program import Order
from labirint.games.registry import game_named
from labirint.games.spec import Turns
from labirint.games.steps import MOVES
from labirint.hosting import seating
from labirint.hosting.access import Access
from labirint.hosting.tokens import digest
from labirint.hosting.untried import walk_to_untried
from labirint.notebook.gestures import run_step
from labirint.orders import write_order
from labirint.store import queries
from labirint.store.telegram_outbox import seq_before_unsent
from labirint.table import Mode
from labirint.telegram.chat import Follow
from labirint.telegram.handlers import notebook
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages import buttons, pad, wording
from labirint.telegram.messages.message import Button
from labirint.text import say
from labirint.text.orders import describe_order
from labirint.text.refusals import describe_refusal

LONGEST_UNCONFIRMED = 10
_TICKET = 12


async def take_text(request: Request) -> None:
    chat, text = request.chat, request.update.text
    key = pad.key_named(text)
    if chat.memory.aim and key is None:
        key = await _way_in(request, text)
    if key == "notebook":
        await notebook.notebook(request)
    elif key == "drop":
        await _offer_drops(request)
    elif key == "untried" or key in pad.RUNS:
        chat.memory.aim = {}
        await _take_order(request, await _gesture(request, key), is_keyed=True)
    elif key is None:
        chat.memory.aim = {}
        await _take_order(request, text)
    elif order := pad.press(request.language, chat.memory.aim, key):
        await _take_order(request, order, is_keyed=True)
    else:
        chat.write(
            pad.question(request.language, chat.memory.aim),
            buttons=[[buttons.action(request.language, "no")]],
        )


async def _gesture(request: Request, key: str) -> str:
    follow = request.follow()
    assert follow.seat is not None
    game = await request.game(follow)
    if key in pad.RUNS:
        return write_order([run_step(game.table.kind, pad.RUNS[key])], request.language)
    access = Access(game, game.table.seats[follow.seat])
    return (await walk_to_untried(request.hosting, access, request.language)).text


async def _way_in(request: Request, text: str) -> str | None:
    """One who is asked which way may type the answer."""
    try:
        order = await seating.understand(request.hosting, text, game_named(request.follow().game))
    except OrderError:
        return None
    return next((way for way, move in zip(pad.WAYS, MOVES, strict=True) if order == Order((move,))), None)


async def resign(request: Request, *_: str) -> None:
    await _take_order(request, "resign")


async def _offer_drops(request: Request) -> None:
    follow, language = request.follow(), request.language
    assert follow.seat is not None
    request.chat.memory.aim = {}
    last = await request.hosting.query(
        queries.reports_after, follow.game_id, follow.seat, max(follow.reports - 1, 0), 1
    )
    known = pad.things_of(follow.game)
    # Before the first report, a player has only the first of them.
    things = [thing for thing in known if last[0]["kit"][thing]] if last else known[:1]
    if not things:
        raise LabirintError("telegram-nothing-to-drop")
    row = [
        Button(say(language, f"pad-drop-{thing}", count=1), f"drop:{follow.game_id}:{thing}")
        for thing in things
    ]
    request.chat.write(f"{say(language, 'pad-drop-title')}…", say(language, "pad-drop-hint"), buttons=[row])


async def drop(request: Request, game_id: str, thing: str) -> None:
    if thing not in pad.things_of(request.follow(game_id).game):
        raise LabirintError("telegram-old-button")
    follow, text = request.follow(game_id), say(request.language, f"pad-say-drop-{thing}", count=1)
    await give_at_once(request, follow, text)


async def give_at_once(request: Request, follow: Follow, text: str) -> None:
    """What a button under a message has asked for."""
    request.is_spent = True
    await _give(request, follow, text, request.key, await _last_seen(request, follow), is_keyed=True)


async def _take_order(request: Request, text: str, *, is_keyed: bool = False) -> None:
    chat, language = request.chat, request.language
    request.spend("orders")
    follows = _games_meant(request)
    seen = {follow.game_id: await _last_seen(request, follow) for follow in follows}
    key = digest(request.key)
    chat.memory.pending = {
        "text": text,
        "key": key,
        "seen": seen,
        "is_keyed": is_keyed,
        "sent_at": request.update.sent_at,
    }
    request.allow_edit()
    if len(follows) == 1:
        await _give_or_ask(request, follows[0])
        return
    rows = [[Button(follow.title(language), f"for:{key[:_TICKET]}:{follow.game_id}")] for follow in follows]
    request.reply("telegram-for-which-game", [*rows, [buttons.action(language, "no", key[:_TICKET])]])


def _games_meant(request: Request) -> list[Follow]:
    """The current game; and another if that wrote last, since this may be an answer to it."""
    current = request.follow()
    heard = request.chat.follows.get(request.chat.memory.heard or "", current)
    meant = [
        follow for follow in ([current] if heard is current else [heard, current]) if not follow.is_finished
    ]
    if not meant:
        raise LabirintError("telegram-finished-here")
    return meant


async def choose_game(request: Request, ticket: str, game_id: str) -> None:
    _check_ticket(request, ticket, game_id)
    await _give_or_ask(request, request.follow(game_id))


async def confirm(request: Request, ticket: str, game_id: str) -> None:
    _check_ticket(request, ticket, game_id)
    await _give_pending(request, request.follow(game_id))


async def take_back(request: Request, ticket: str = "") -> None:
    """With no ticket it is the aim that is dropped. An old button must not cancel a newer order."""
    memory, request.is_spent = request.chat.memory, True
    if ticket and memory.pending and memory.pending["key"][:_TICKET] == ticket:
        memory.pending = None
    elif not ticket and memory.aim:
        memory.aim = {}
    else:
        raise LabirintError("telegram-old-button")
    request.reply("telegram-taken-back")


def _check_ticket(request: Request, ticket: str, game_id: str) -> None:
    pending, request.is_spent = request.chat.memory.pending, True
    if not (pending and pending["key"][:_TICKET] == ticket and game_id in pending["seen"]):
        raise LabirintError("telegram-old-button")


async def _give_or_ask(request: Request, follow: Follow) -> None:
    language, pending = request.language, request.chat.memory.pending
    assert pending
    request.chat.switch_to(follow)
    assert follow.seat is not None
    table = (await request.game(follow)).table
    seat = table.seats[follow.seat]
    try:
        order = await seating.understand_at(request.hosting, table, seat.name, pending["text"])
    except OrderError as refusal:
        _refuse(request, follow, refusal)
        return
    if pending["is_keyed"] or (count_written(order.steps) <= LONGEST_UNCONFIRMED and not order.resign):
        await _give_pending(request, follow)
        return
    if order.resign:
        lines = [say(language, "telegram-confirm-resign")]
    else:
        understood = await _read_back(request, order, table.unusual_stops(seat))
        lines = [say(language, "telegram-confirm", count=count_steps(order.steps), order=understood)]
    label = say(language, "telegram-button-resign" if order.resign else "telegram-button-play")
    yes = Button(label, f"yes:{pending['key'][:_TICKET]}:{follow.game_id}")
    request.chat.write_about(
        follow, lines, buttons=[[yes, buttons.action(language, "no", pending["key"][:_TICKET])]]
    )


def _refuse(request: Request, follow: Follow, refusal: OrderError) -> None:
    """A likely mending takes the refused text's place, and waits for a tap."""
    language, memory = request.language, request.chat.memory
    assert memory.pending
    cause, *place = describe_refusal(language, refusal, memory.pending["text"])
    mend = Button(
        say(language, "telegram-button-mend"), f"for:{memory.pending['key'][:_TICKET]}:{follow.game_id}"
    )
    memory.pending = memory.pending | {"text": refusal.suggestion} if refusal.suggestion else None
    request.chat.write(
        f"{say(language, 'desk-refused')} {cause}", *place, buttons=[[mend]] if memory.pending else []
    )


async def _give_pending(request: Request, follow: Follow) -> None:
    pending, request.chat.memory.pending = request.chat.memory.pending, None
    assert pending
    view = (await request.game(follow)).view
    # The daily closes on time, but after a restart it waits a moment for orders sent before that.
    if view["mode"] == Mode.DAILY and pending.get("sent_at", 0) > view["closes_at"]:
        raise LabirintError("table-over")
    seen = pending["seen"][follow.game_id]
    await _give(request, follow, pending["text"], pending["key"], seen, is_keyed=pending["is_keyed"])


async def _read_back(request: Request, order: Order, stops: dict[str, bool]) -> str:
    if count_written(order.steps) <= LONGEST_UNCONFIRMED:
        return describe_order(request.language, order, stops)
    return await request.hosting.work(describe_order, request.language, order, stops)


async def _last_seen(request: Request, follow: Follow) -> int | None:
    """The last report that the player can have read, unless they read them in the browser."""
    if follow.is_quiet:
        return None
    chat_id = request.chat.id
    seq = await request.hosting.query(
        seq_before_unsent, chat_id, follow.game_id, request.context.sent.get(chat_id, 0)
    )
    return follow.reports if seq is None else seq


async def _give(
    request: Request, follow: Follow, text: str, key: str, seen: int | None, *, is_keyed: bool
) -> None:
    assert follow.seat is not None
    game = await request.game(follow)
    language, table = request.language, game.table
    name, seq = table.seats[follow.seat].name, table.seats[follow.seat].seq
    before, stops = table.own_view(table.seats[follow.seat]), table.unusual_stops(table.seats[follow.seat])
    had_program = bool(before.get("program_length"))
    # Keys that are pressed faster than rounds are played add up to a program.
    text = f"+ {text}" if is_keyed and table.kind.turns is Turns.SIMULTANEOUS else text
    order = await seating.give_text(request.hosting, game, name, text, key, seen)
    request.chat.memory.editable = None
    if follow.is_quiet:
        follow.is_quiet, follow.reports = False, max(follow.reports, seq)
    game = await request.game(follow)
    is_unplayed = bool(order.steps) and game.table.seats[follow.seat].seq == seq
    is_waiting = is_unplayed and (game.view.get("waiting_for") or game.view["status"] != "playing")
    lines = [wording.waiting_of(language, game.view)] if is_waiting else []
    # A key's own label, and the report that comes at once, say it all.
    if is_waiting or not is_keyed or order.steps[0].has_amounts:
        shown = replace(order, append=order.append and had_program)
        understood = await _read_back(request, shown, stops)
        lines.insert(0, f"{say(language, 'desk-accepted')} {understood}.")
    if had_program and (order.cancel or order.explore or (order.steps and not order.append)):
        lines.append(
            say(language, "telegram-program-dropped", steps=wording.program_of(language, follow.game, before))
        )
    request.chat.write_about(follow, lines, is_silent=True)
