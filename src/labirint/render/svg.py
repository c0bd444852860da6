"""Pages as one SVG picture."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

from labirint.maps import Map
from labirint.render.host_sheet import map_pages
from labirint.render.lettering import EMOJI_FAMILY, FONT_FAMILY, runs_of, width_of
from labirint.render.page import A4_WIDTH, GRID, MARGIN, WHITE, Page, Words

_LEFT_OF_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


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
    runs = list(runs_of(words.text))
    if not any(is_emoji for _, is_emoji in runs):
        return _element(words, escape(words.text))
    # Each run is placed by hand: resvg cannot mix fonts in a line that has a ligature, and may crash on it.
    x = words.x - _LEFT_OF_ANCHOR[words.anchor] * width_of(words.text, words.size, bold=words.bold)
    spans = []
    for run, is_emoji in runs:
        family = f' font-family="{EMOJI_FAMILY}"' if is_emoji else ""
        spans.append(f'<tspan x="{x:.2f}"{family}>{escape(run)}</tspan>')
        x += width_of(run, words.size, bold=words.bold)
    return _element(words._replace(anchor="start"), "".join(spans))


def _element(words: Words, content: str) -> str:
    weight = ' font-weight="bold"' if words.bold else ""
    return (
        f'<text x="{words.x:.2f}" y="{words.y:.2f}" font-size="{words.size:.2f}" fill="{words.colour}"'
        f' text-anchor="{words.anchor}"{weight}>{content}</text>'
    )
