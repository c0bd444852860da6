"""Sheets to print. The map comes with the request, so no game's secret is at stake."""

from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import Field

from labirint.dice import new_seed
from labirint.maps import read_map
from labirint.presets import make_map
from labirint.render.booklet import booklet_pdf
from labirint.render.paper import MEDIA_TYPES, PaperFormat, PaperSheet, paper_file
from labirint.web.bodies import Body, Word
from labirint.web.visit import Visiting

router = APIRouter(prefix="/api", tags=["maps"])


class Printing(Body):
    map: str
    format: PaperFormat = "pdf"
    sheet: PaperSheet = "host"
    lang: Literal["en", "ru"] | None = None


class Booklet(Body):
    game: Word
    preset: Word | None = None
    count: Annotated[int, Field(ge=1, le=12)] = 6
    lang: Literal["en", "ru"] | None = None


@router.post(
    "/paper",
    response_class=Response,
    responses={200: {"content": {kind: {} for kind in MEDIA_TYPES.values()}}},
)
async def paper(body: Printing, visit: Visiting) -> Response:
    """The host's or the player's sheet for a map file's text."""
    visit.spend("sheets")
    language = body.lang or visit.language
    file = await visit.hosting.show.run(_printed, body.map, body.format, body.sheet, language)
    return Response(
        file,
        media_type=MEDIA_TYPES[body.format],
        headers={"Content-Disposition": f'attachment; filename="labirint-{body.sheet}.{body.format}"'},
    )


def _printed(text: str, kind: PaperFormat, sheet: PaperSheet, language: str) -> bytes:
    return paper_file(read_map(text), kind, sheet, language)


@router.post(
    "/paper/booklet", response_class=Response, responses={200: {"content": {MEDIA_TYPES["pdf"]: {}}}}
)
async def booklet(body: Booklet, visit: Visiting) -> Response:
    """The rules, a player's sheet and `count` new labyrinths, as a PDF."""
    for _ in range(body.count):
        visit.spend("sheets")
    language = body.lang or visit.language
    file = await visit.hosting.show.run(_bound, body.game, body.preset, body.count, language)
    return Response(
        file,
        media_type=MEDIA_TYPES["pdf"],
        headers={"Content-Disposition": 'attachment; filename="labirint-booklet.pdf"'},
    )


def _bound(game: str, preset: str | None, count: int, language: str) -> bytes:
    return booklet_pdf([make_map(game, preset, new_seed()) for _ in range(count)], language)
