"""What is added to a letter as it is sent: pictures, a record, and private links, which are never stored."""

from dataclasses import replace
from urllib.parse import urlencode

from labirint.hosting.access import Access
from labirint.hosting.game import Change
from labirint.hosting.notebooks import SeatNotebook
from labirint.hosting.records import record_of
from labirint.hosting.tokens import digest
from labirint.render.notebook import notebook_svg
from labirint.render.png import svg_to_png
from labirint.render.svg import map_svg
from labirint.telegram.letters import Attachment, Enclosure, Letter, as_html
from labirint.telegram.office import Office

# Telegram shrinks a larger picture anyway.
_DOTS_AN_INCH = 150


async def opened(office: Office, letter: Letter) -> tuple[Letter, Attachment | None]:
    enclosure, game_id, hosting = letter.enclosure, letter.game_id, office.hosting
    if enclosure is None or game_id is None:
        return letter, None
    game = await hosting.game(game_id)
    access = Access(game, None if enclosure.seat is None else game.table.seats[enclosure.seat])
    match enclosure.kind:
        case "notebook":
            return letter, Attachment("notebook.png", await _notebook(office, access, enclosure))
        case "map":
            return letter, Attachment("map.png", await _map(office, access, enclosure))
        case "record":
            access.require_all_revealed()
            record = await hosting.work(record_of, hosting.database, game_id)
            return letter, Attachment(f"labirint-{game_id}.jsonl", record)
    link = await _private_link(office, access, is_host=enclosure.kind == "host_link")
    return replace(letter, html=f"{letter.html}\n\n{as_html(link)}"), None


async def _notebook(office: Office, access: Access, enclosure: Enclosure) -> bytes:
    def draw(kept: SeatNotebook) -> bytes:
        svg = notebook_svg(kept.notebook, enclosure.language, kept.shown(enclosure.number), kept.layer)
        return svg_to_png(svg, _DOTS_AN_INCH)

    return await office.hosting.notebooks.consult(access, draw, is_long=True)


async def _map(office: Office, access: Access, enclosure: Enclosure) -> bytes:
    number = enclosure.number or 0
    access.require_sight_of(number)
    labyrinth = access.game.table.labyrinths[number]
    assert labyrinth
    return await office.hosting.work(
        lambda: svg_to_png(map_svg(labyrinth.map, enclosure.language), _DOTS_AN_INCH)
    )


async def _private_link(office: Office, access: Access, *, is_host: bool) -> str:
    """A seat always gets the same one, so that sending it again uses up none of the seat's links."""
    game, name, mint = access.game, access.require_seat().name, office.hosting.mint
    owners = {"seat": name, "host": None} if is_host else {"seat": name}
    tokens = {role: mint.token(f"{role} {game.id}", f"{office.secret} {who}") for role, who in owners.items()}
    if new := {
        digest(token): owners[role] for role, token in tokens.items() if digest(token) not in game.tokens
    }:
        await office.hosting.submit(game.id, Change(tokens=new))
    return f"{office.site.page_of(game.id)}#{urlencode(tokens)}"
