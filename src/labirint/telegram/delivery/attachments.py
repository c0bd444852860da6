"""What is added to a message as it is sent: pictures, a record, and private links, which are never stored."""

from dataclasses import replace
from itertools import count
from urllib.parse import urlencode

from labirint.errors import GameError
from labirint.hosting.access import Access
from labirint.hosting.game import Change
from labirint.hosting.records import record_of
from labirint.hosting.seat_notebook import SeatNotebook
from labirint.hosting.tokens import digest
from labirint.render.notebook_svg import notebook_png
from labirint.render.png import svg_to_png
from labirint.render.svg import map_svg
from labirint.store.schema import REVOKED_SEAT
from labirint.telegram.context import Context
from labirint.telegram.messages.message import Attachment, Message, Upload, as_html
from labirint.text import explain

# Telegram shrinks a larger picture anyway.
_DOTS_AN_INCH = 150


async def with_attachment(context: Context, message: Message) -> tuple[Message, Upload | None]:
    attachment, game_id, hosting = message.attachment, message.game_id, context.hosting
    if attachment is None or game_id is None:
        return message, None
    game = await hosting.game(game_id)
    access = Access(game, None if attachment.seat is None else game.table.seats[attachment.seat])
    match attachment.kind:
        case "notebook":
            try:
                return message, Upload("notebook.png", await _notebook(context, access, attachment))
            except GameError as refusal:
                return replace(message, html=as_html(explain(attachment.language, refusal))), None
        case "map":
            return message, Upload("map.png", await _map(context, access, attachment))
        case "record":
            access.require_all_revealed()
            record = await hosting.work(record_of, hosting.database, game_id)
            return message, Upload(f"labirint-{game_id}.jsonl", record)
    link = await _private_link(context, access, is_host=attachment.kind == "host_link")
    return replace(message, html=f"{message.html}\n\n{as_html(link)}"), None


async def _notebook(context: Context, access: Access, attachment: Attachment) -> bytes:
    def draw(kept: SeatNotebook) -> bytes:
        shown = kept.shown(attachment.number)
        return notebook_png(kept.notebook, attachment.language, shown, kept.layer, _DOTS_AN_INCH)

    return await context.hosting.notebooks.consult(access, draw, is_long=True)


async def _map(context: Context, access: Access, attachment: Attachment) -> bytes:
    number = attachment.number or 0
    access.require_sight_of(number)
    labyrinth = access.game.table.labyrinths[number]
    assert labyrinth
    return await context.hosting.work(
        lambda: svg_to_png(map_svg(labyrinth.map, attachment.language), _DOTS_AN_INCH)
    )


async def _private_link(context: Context, access: Access, *, is_host: bool) -> str:
    """The same one until it is revoked, so that sending it again uses up none of the seat's links."""
    game, name, mint = access.game, access.require_seat().name, context.hosting.mint

    def token_for(role: str, who: str | None) -> str:
        keys = (f"{context.secret} {who}{f' {number}' if number else ''}" for number in count())
        tokens = (mint.token(f"{role} {game.id}", key) for key in keys)
        return next(token for token in tokens if game.tokens.get(digest(token)) != REVOKED_SEAT)

    owners = {"seat": name, "host": None} if is_host else {"seat": name}
    tokens = {role: token_for(role, who) for role, who in owners.items()}
    if new := {
        digest(token): owners[role] for role, token in tokens.items() if digest(token) not in game.tokens
    }:
        await context.hosting.submit(game.id, Change(tokens=new))
    return f"{context.site.page_of(game.id)}#{urlencode(tokens)}"
