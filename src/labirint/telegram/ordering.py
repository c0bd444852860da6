"""Orders, typed or given with keys. One that is long, final or for an unclear game waits for a yes."""

from dataclasses import replace

from labirint.errors import LabirintError, OrderError
from labirint.games.catalogue import game_named, report_from_json
from labirint.games.program import Order
from labirint.games.steps import MOVES, Drop
from labirint.hosting import seating
from labirint.hosting.tokens import digest
from labirint.store import queries
from labirint.store.telegram_outbox import seq_before_unsent
from labirint.telegram import buttons, consulting, pad, wording
from labirint.telegram.chat import Follow
from labirint.telegram.letters import Button
from labirint.telegram.talk import Talk
from labirint.text import say
from labirint.text.orders import describe_order

LONGEST_UNCONFIRMED = 10
_TICKET = 12


async def take_text(talk: Talk) -> None:
    chat, text = talk.chat, talk.update.text
    key = pad.key_named(text)
    if chat.memory.aim and key is None:
        key = await _way_in(talk, text)
    if key == "notebook":
        await consulting.notebook(talk)
    elif key == "drop":
        await _offer_drops(talk)
    elif key is None:
        chat.memory.aim = {}
        await _take_order(talk, text)
    elif order := pad.press(talk.language, chat.memory.aim, key):
        await _take_order(talk, order, is_keyed=True)
    else:
        chat.write(
            pad.question(talk.language, chat.memory.aim), buttons=[[buttons.action(talk.language, "no")]]
        )


async def _way_in(talk: Talk, text: str) -> str | None:
    """One who is asked which way may type the answer."""
    try:
        order = await seating.understand(talk.hosting, text, game_named(talk.follow().game))
    except OrderError:
        return None
    return next((way for way, move in zip(pad.WAYS, MOVES, strict=True) if order == Order((move,))), None)


async def resign(talk: Talk, *_: str) -> None:
    await _take_order(talk, "resign")


async def _offer_drops(talk: Talk) -> None:
    follow, language = talk.follow(), talk.language
    assert follow.seat is not None
    talk.chat.memory.aim = {}
    last = await talk.hosting.query(
        queries.reports_after, follow.game_id, follow.seat, max(follow.reports - 1, 0), 1
    )
    kit = report_from_json(last[0]).kit if last else None
    things = [
        thing for thing in ("arrows", "axe", "ring") if (getattr(kit, thing) if kit else thing == "arrows")
    ]
    if not things:
        raise LabirintError("telegram-nothing-to-drop")
    row = [
        Button(say(language, f"pad-drop-{thing}", count=1), f"drop:{follow.game_id}:{thing}")
        for thing in things
    ]
    talk.chat.write(f"{say(language, 'pad-drop-title')}…", say(language, "pad-drop-hint"), buttons=[row])


async def drop(talk: Talk, game_id: str, thing: str) -> None:
    if thing not in ("arrows", "axe", "ring"):
        raise LabirintError("telegram-old-button")
    follow, text = talk.follow(game_id), say(talk.language, f"pad-say-drop-{thing}", count=1)
    talk.is_spent = True
    await _give(talk, follow, text, talk.key, await _last_seen(talk, follow), is_keyed=True)


async def _take_order(talk: Talk, text: str, *, is_keyed: bool = False) -> None:
    chat, language = talk.chat, talk.language
    talk.spend("orders")
    follows = _games_meant(talk)
    seen = {follow.game_id: await _last_seen(talk, follow) for follow in follows}
    key = digest(talk.key)
    chat.memory.pending = {"text": text, "key": key, "seen": seen, "is_keyed": is_keyed}
    if len(follows) == 1:
        await _give_or_ask(talk, follows[0])
        return
    rows = [[Button(follow.title(language), f"for:{key[:_TICKET]}:{follow.game_id}")] for follow in follows]
    talk.reply("telegram-for-which-game", [*rows, [buttons.action(language, "no")]])


def _games_meant(talk: Talk) -> list[Follow]:
    """The current game; and another if that wrote last, since this may be an answer to it."""
    current = talk.follow()
    heard = talk.chat.follows.get(talk.chat.memory.heard or "", current)
    meant = [
        follow for follow in ([current] if heard is current else [heard, current]) if not follow.is_finished
    ]
    if not meant:
        raise LabirintError("telegram-finished-here")
    return meant


async def choose_game(talk: Talk, ticket: str, game_id: str) -> None:
    _check_ticket(talk, ticket, game_id)
    await _give_or_ask(talk, talk.follow(game_id))


async def confirm(talk: Talk, ticket: str, game_id: str) -> None:
    _check_ticket(talk, ticket, game_id)
    await _give_pending(talk, talk.follow(game_id))


async def take_back(talk: Talk, *_: str) -> None:
    talk.is_spent = True
    talk.chat.memory.pending, talk.chat.memory.aim = None, {}
    talk.reply("telegram-taken-back")


def _check_ticket(talk: Talk, ticket: str, game_id: str) -> None:
    pending, talk.is_spent = talk.chat.memory.pending, True
    if not (pending and pending["key"][:_TICKET] == ticket and game_id in pending["seen"]):
        raise LabirintError("telegram-old-button")


async def _give_or_ask(talk: Talk, follow: Follow) -> None:
    language, pending = talk.language, talk.chat.memory.pending
    assert pending
    talk.chat.switch_to(follow)
    order = await seating.understand(talk.hosting, pending["text"], game_named(follow.game))
    if len(order.steps) <= LONGEST_UNCONFIRMED and not order.resign:
        await _give_pending(talk, follow)
        return
    if order.resign:
        lines = [say(language, "telegram-confirm-resign")]
    else:
        understood = await _read_back(talk, order)
        lines = [say(language, "telegram-confirm", count=len(order.steps), order=understood)]
    label = say(language, "telegram-button-resign" if order.resign else "telegram-button-play")
    yes = Button(label, f"yes:{pending['key'][:_TICKET]}:{follow.game_id}")
    talk.chat.write_about(follow, lines, buttons=[[yes, buttons.action(language, "no")]])


async def _give_pending(talk: Talk, follow: Follow) -> None:
    pending, talk.chat.memory.pending = talk.chat.memory.pending, None
    assert pending
    seen = pending["seen"][follow.game_id]
    await _give(talk, follow, pending["text"], pending["key"], seen, is_keyed=pending["is_keyed"])


async def _read_back(talk: Talk, order: Order) -> str:
    if len(order.steps) <= LONGEST_UNCONFIRMED:
        return describe_order(talk.language, order)
    return await talk.hosting.work(describe_order, talk.language, order)


async def _last_seen(talk: Talk, follow: Follow) -> int | None:
    """The last report that the player can have read, unless they read them in the browser."""
    if follow.is_quiet:
        return None
    chat_id = talk.chat.id
    seq = await talk.hosting.query(
        seq_before_unsent, chat_id, follow.game_id, talk.office.sent.get(chat_id, 0)
    )
    return follow.reports if seq is None else seq


async def _give(talk: Talk, follow: Follow, text: str, key: str, seen: int | None, *, is_keyed: bool) -> None:
    assert follow.seat is not None
    game = await talk.game(follow)
    language, table = talk.language, game.table
    name, seq = table.seats[follow.seat].name, table.seats[follow.seat].seq
    had_program = bool(table.own_view(table.seats[follow.seat]).get("program_length"))
    # Keys that are pressed faster than rounds are played add up to a program.
    text = f"+ {text}" if is_keyed and table.has_shared_rounds else text
    order = await seating.give_text(talk.hosting, game, name, text, key, seen)
    if follow.is_quiet:
        follow.is_quiet, follow.reports = False, max(follow.reports, seq)
    game = await talk.game(follow)
    is_unplayed = bool(order.steps) and game.table.seats[follow.seat].seq == seq
    is_waiting = is_unplayed and (game.view.get("waiting_for") or game.view["status"] != "playing")
    lines = [wording.waiting_of(language, game.view)] if is_waiting else []
    # A key's own label, and the report that comes at once, say it all.
    if is_waiting or not is_keyed or isinstance(order.steps[0], Drop):
        shown = replace(order, append=order.append and had_program)
        understood = await _read_back(talk, shown)
        lines.insert(0, f"{say(language, 'desk-accepted')} {understood}.")
    talk.chat.write_about(follow, lines)
