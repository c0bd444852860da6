"""Sheets to print. The map comes with the request, so no game's secret is at stake."""

from typing import Literal

from fastapi import APIRouter, Response

from labirint.maps import read_map
from labirint.render.paper import MEDIA_TYPES, PaperFormat, PaperSheet, paper_file
from labirint.web.bodies import Body
from labirint.web.visit import Visiting

router = APIRouter(prefix="/api", tags=["maps"])


class Printing(Body):
    map: str
    format: PaperFormat = "pdf"
    sheet: PaperSheet = "host"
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
