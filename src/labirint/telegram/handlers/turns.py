"""A game whose turns are public: they can be given in its group, and only a cell is named in private."""

from labirint.errors import LabirintError
from labirint.games.spec import Turns
from labirint.hosting import seating
from labirint.hosting.access import Access
from labirint.telegram.chat import Follow
from labirint.telegram.handlers import orders
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages.pad import WAYS
from labirint.text import say
from labirint.text.orders import describe_order


async def go(request: Request, *words: str) -> None:
    if not words:
        raise LabirintError("chat-how-to-go")
    await _give(request, request.follow(), " ".join(words), may_be_early=True)


async def step(request: Request, game_id: str, way: str) -> None:
    """Everybody can press the keys under a group's message, so they work only for the mover."""
    if way not in WAYS:
        raise LabirintError("telegram-old-button")
    await _give(request, request.follow(game_id), say(request.language, f"pad-say-{way}"), may_be_early=False)


async def _give(request: Request, follow: Follow, text: str, *, may_be_early: bool) -> None:
    game, language = await request.game(follow), request.language
    table = game.table
    if table.kind.turns is not Turns.IN_SEQUENCE or not table.has_started:
        raise LabirintError("chat-order-in-private")
    own = (await request.context.read(request.update.person.id)).follows.get(game.id)
    if own is None or own.seat is None:
        raise LabirintError("chat-not-seated")
    seat = table.seats[own.seat]
    is_early = not table.is_turn_of(seat)
    if is_early and not may_be_early:
        raise LabirintError("chat-not-your-turn")
    request.spend("orders")
    if (await seating.understand_at(request.hosting, table, seat.name, text)).resign:
        raise LabirintError("chat-order-in-private")
    order = await seating.give_text(request.hosting, game, seat.name, text, request.key)
    if is_early:
        request.chat.write(f"{seat.name}: {describe_order(language, order)}.", is_silent=True)


async def name_cell(request: Request, game_id: str, cell: str) -> None:
    follow = request.follow(game_id)
    assert follow.seat is not None
    game = await request.game(follow)
    if not (tap := Access(game, game.table.seats[follow.seat]).view()["you"].get("tap")):
        raise LabirintError("telegram-old-button")
    await orders.give_at_once(request, follow, tap.replace("{cell}", cell))
