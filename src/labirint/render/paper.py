"""A map as a file to print."""

from typing import Literal

from labirint.maps import Map
from labirint.render.host_sheet import host_pages
from labirint.render.player_sheet import player_page
from labirint.render.png import svg_to_png
from labirint.render.svg import pages_svg
from labirint.text import say

PaperFormat = Literal["svg", "png", "pdf"]
PaperSheet = Literal["host", "player"]
MEDIA_TYPES: dict[PaperFormat, str] = {"svg": "image/svg+xml", "png": "image/png", "pdf": "application/pdf"}


def paper_file(labyrinth: Map, kind: PaperFormat, sheet: PaperSheet, language: str) -> bytes:
    pages = host_pages(labyrinth, language) if sheet == "host" else [player_page(labyrinth, language)]
    if kind == "pdf":
        # fpdf2 is slow to import.
        from labirint.render.pdf import pages_pdf

        return pages_pdf(pages, say(language, f"name-game-{labyrinth.game}"))
    svg = pages_svg(pages)
    return svg.encode() if kind == "svg" else svg_to_png(svg)
