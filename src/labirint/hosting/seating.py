"""What a player does, through any front end: join, give an order, get another link."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from labirint.errors import GameError, OrderError
from labirint.games import Json
from labirint.games.program import Order
from labirint.games.spec import GameSpec
from labirint.hosting.game import Change, HostedGame
from labirint.hosting.hosting import Hosting
from labirint.hosting.tokens import digest, is_game_id
from labirint.orders import LastMove, read_order
from labirint.store import queries
from labirint.store.rooms import room_of_game
from labirint.store.schema import HOST_SEAT, REVOKED_SEAT
from labirint.table import Table
from labirint.table.commands import GiveOrder, Join, Relink
from labirint.table.names import clean_name, name_key, same_name
from labirint.text import say

MAX_TOKENS_A_SEAT = 50
MAX_BOTS = 12
_QUICK_TEXT = 500


async def join(
    hosting: Hosting, game_id: str, name: str, key: str | None = None, *, own_bot: bool = False
) -> str:
    """The new seat's token. With the same key and name, the same token again."""
    name = clean_name(name)
    # A seat in a room's game is had through the room, which may be locked.
    if is_game_id(game_id) and await hosting.query(room_of_game, game_id) is not None:
        raise GameError("room-own-game")
    token = hosting.mint.token(f"seat {game_id}", key)
    change = Change(
        [Join(name, own_bot=own_bot or None)], key and digest(f"join {key}"), {digest(token): name}
    )
    # The key that made the game has given this token already, to the organiser's seat.
    if (
        change.key
        and digest(token) in (await hosting.game(game_id)).tokens
        and not await hosting.query(queries.commands_with_key, game_id, change.key)
    ):
        raise GameError("hosting-key-reused")
    earlier = (await hosting.submit(game_id, change)).earlier
    if earlier and name_key(earlier[0]["name"]) != name_key(name):
        raise GameError("hosting-key-reused")
    return token


async def understand(hosting: Hosting, text: str, game: GameSpec, last: LastMove | None = None) -> Order:
    if len(text) <= _QUICK_TEXT:
        return read_order(text, game, last)
    return await hosting.play.run(read_order, text, game.name, last)


async def understand_at(hosting: Hosting, table: Table, name: str, text: str) -> Order:
    """As that player's next order, which may say "back"."""
    return await understand(hosting, text, table.kind, table.last_move_for(table.find_seat(name), text))


async def give_text(
    hosting: Hosting, game: HostedGame, name: str, text: str, key: str | None, after_seq: int | None = None
) -> Order:
    """Read an order and give it. A key that has been used settles the answer, whatever the text now means."""
    try:
        order = await understand_at(hosting, game.table, name, text)
    except OrderError:
        if key and (
            earlier := await hosting.query(queries.commands_with_key, game.id, _order_key(name, key))
        ):
            return _sent_before(earlier, text, game.table.kind)
        raise
    return await give_order(hosting, game.id, GiveOrder(name, order, text, after_seq), key)


async def give_order(hosting: Hosting, game_id: str, command: GiveOrder, key: str | None = None) -> Order:
    """The order that was accepted. A key belongs to its seat, and plays once."""
    earlier = (
        await hosting.submit(game_id, Change((command,), key and _order_key(command.name, key)))
    ).earlier
    if not earlier:
        return command.order
    first = _sent_before(earlier, command.text, (await hosting.game(game_id)).table.kind)
    return replace(first, left_out=command.order.left_out)


def _order_key(name: str, key: str) -> str:
    return digest(f"order {name}:{key}")


def _sent_before(earlier: list[Json], text: str | None, game: GameSpec) -> Order:
    if earlier[0].get("text") != text:
        raise GameError("hosting-key-reused")
    return Order.from_json(earlier[0]["order"], game)


async def new_token(hosting: Hosting, game_id: str, name: str, *, by_referee: bool = False) -> str:
    """One more token for a seat. Its others go on working."""
    game = await hosting.game(game_id)
    seat = game.table.seat_named(name)
    if seat.bot:
        raise GameError("hosting-bots-seat", name=seat.name)
    if sum(number == seat.number for number in game.tokens.values()) >= MAX_TOKENS_A_SEAT:
        raise GameError("hosting-too-many-links", limit=MAX_TOKENS_A_SEAT)
    token = hosting.mint.token()
    commands = [Relink(seat.name)] if by_referee else []
    await hosting.submit(game_id, Change(commands, tokens={digest(token): seat.name}))
    return token


async def revoke_other_tokens(hosting: Hosting, game_id: str, token: str) -> None:
    """Leave a seat only this one of its tokens."""
    game, kept = await hosting.game(game_id), digest(token)
    seat = game.tokens.get(kept)
    if seat in (None, HOST_SEAT, REVOKED_SEAT):
        raise GameError("hosting-not-a-seats-link")
    if others := [other for other, number in game.tokens.items() if number == seat and other != kept]:
        await hosting.submit(game_id, Change(revoked=others))


def bot_joins(table: Table, strengths: list[str], language: str, taken: str = "") -> list[Join]:
    """The commands that seat bots, under names that nobody has."""
    if len(strengths) + sum(bool(seat.bot) for seat in table.seats) > MAX_BOTS:
        raise GameError("hosting-too-many-bots", limit=MAX_BOTS)
    names: Iterator[str] = (say(language, "hosting-bot-name", number=number) for number in count(1))
    free = (name for name in names if not table.find_seat(name) and not same_name(name, taken))
    return [Join(name, strength) for strength, name in zip(strengths, free, strict=False)]
