"""Pages as one SVG picture."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

from labirint.maps import Map
from labirint.render.host_sheet import map_pages
from labirint.render.lettering import FONT_FAMILY
from labirint.render.page import A4_WIDTH, GRID, MARGIN, WHITE, Page, Words


def map_svg(labyrinth: Map, language: str) -> str:
    """The labyrinth with its title and legend."""
    pages, end = map_pages(labyrinth, language)
    return pages_svg([replace(pages[0], height=end + MARGIN / 2)])


def pages_svg(pages: Sequence[Page]) -> str:
    """One under another."""
    parts = []
    top = 0.0
    for page in pages:
        fold = f'<path d="M0 0H{A4_WIDTH}" stroke="{GRID}" stroke-width="0.4"/>' if top else ""
        parts += [
            f'<g transform="translate(0 {top:g})">{fold}',
            *page.shapes,
            *map(_text, page.words),
            "</g>",
        ]
        top += page.height
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{A4_WIDTH}mm" height="{top:g}mm"'
            f' viewBox="0 0 {A4_WIDTH} {top:g}" font-family="{FONT_FAMILY}, Verdana, sans-serif">',
            f'<rect width="{A4_WIDTH}" height="{top:g}" fill="{WHITE}"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _text(words: Words) -> str:
    weight = ' font-weight="bold"' if words.bold else ""
    return (
        f'<text x="{words.x:.2f}" y="{words.y:.2f}" font-size="{words.size:.2f}" fill="{words.colour}"'
        f' text-anchor="{words.anchor}"{weight}>{escape(words.text)}</text>'
    )
