"""What is added to a message as it is sent: pictures, a record, and private links, which are never stored."""

from dataclasses import replace
from functools import partial
from itertools import count
from urllib.parse import urlencode

from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting.access import Access
from labirint.hosting.game import Change
from labirint.hosting.records import record_pieces
from labirint.hosting.seat_notebook import SeatNotebook
from labirint.hosting.tokens import digest
from labirint.hosting.worker import WorkError
from labirint.render.notebook_svg import notebook_png
from labirint.render.png import svg_to_png
from labirint.render.svg import map_svg
from labirint.store.schema import REVOKED_SEAT
from labirint.table import Labyrinth
from labirint.telegram.context import Context
from labirint.telegram.messages.message import Attachment, Message, Upload, as_html
from labirint.text import explain

# Telegram shrinks a larger picture anyway.
_DOTS_AN_INCH = 150
# A file is sent from memory.
_LARGEST_RECORD = 20_000_000


async def with_attachment(context: Context, message: Message) -> tuple[Message, Upload | None]:
    attachment, game_id, hosting = message.attachment, message.game_id, context.hosting
    if attachment is None or game_id is None:
        return message, None
    game = await hosting.game(game_id)
    access = Access(game, None if attachment.seat is None else game.table.seats[attachment.seat])
    if attachment.kind in _FILES:
        name, make = _FILES[attachment.kind]
        try:
            return message, Upload(name.format(game_id), await make(context, access, attachment))
        except (GameError, WorkError) as refusal:
            return replace(message, html=as_html(explain(attachment.language, refusal))), None
    link = await _private_link(context, access, is_host=attachment.kind == "host_link")
    return replace(message, html=f"{message.html}\n\n{as_html(link)}"), None


async def _notebook(context: Context, access: Access, attachment: Attachment) -> bytes:
    draw = partial(_draw_notebook, attachment.language, attachment.number)
    return await context.hosting.notebooks.consult(access, draw, is_long=True)


def _draw_notebook(language: str, scrap: int | None, kept: SeatNotebook) -> bytes:
    return notebook_png(kept.notebook, language, kept.shown(scrap), kept.layer, _DOTS_AN_INCH)


async def _map(context: Context, access: Access, attachment: Attachment) -> bytes:
    number = attachment.number or 0
    access.require_sight_of(number)
    labyrinth = access.game.table.labyrinths[number]
    assert labyrinth
    return await context.hosting.show.run(_draw_map, labyrinth.to_json(), attachment.language)


def _draw_map(labyrinth: Json, language: str) -> bytes:
    return svg_to_png(map_svg(Labyrinth.from_json(labyrinth).map, language), _DOTS_AN_INCH)


async def _record(context: Context, access: Access, attachment: Attachment) -> bytes:
    access.require_all_revealed()
    record = bytearray()
    async for piece in record_pieces(context.hosting, access.game.id):
        record += piece
        if len(record) > _LARGEST_RECORD:
            raise GameError("hosting-record-too-large")
    return bytes(record)


_FILES = {
    "notebook": ("notebook.png", _notebook),
    "map": ("map.png", _map),
    "record": ("labirint-{}.jsonl", _record),
}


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
