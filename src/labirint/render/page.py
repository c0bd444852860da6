"""A sheet of paper to draw on, in millimetres. Shapes are SVG; words are apart, as PDF sets its own."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from labirint.render.lettering import wrapped

A4_WIDTH, A4_HEIGHT = 210, 297
MARGIN = 12
INNER_WIDTH = A4_WIDTH - 2 * MARGIN
LINE_SPACING = 1.36

WHITE, INK, SOFT_INK, RULING, GRID, SHADE = "#ffffff", "#1c2b52", "#505c7a", "#9fadc2", "#d3dce7", "#f3eee1"
RED, GREEN, GOLD, WATER, VIOLET = "#b3302a", "#1f6d42", "#966400", "#17699c", "#6b3fa0"
PALE_WATER, PALE_GOLD, PALE_RED, PALE_GREEN, STONE = "#cfe6f5", "#fbf0cd", "#fbe3dd", "#dcf0e0", "#d5d8df"

_ICON_SIZE = 24
Anchor = Literal["start", "middle", "end"]


class Words(NamedTuple):
    """`y` is the baseline."""

    x: float
    y: float
    text: str
    size: float
    colour: str
    bold: bool
    anchor: Anchor


@dataclass(slots=True)
class Page:
    height: float = A4_HEIGHT
    shapes: list[str] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)

    def write(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: str = INK,
        *,
        bold: bool = False,
        anchor: Anchor = "start",
    ) -> None:
        printable = "".join(sign if sign.isprintable() else " " for sign in text)
        self.words.append(Words(x, y, printable, size, colour, bold, anchor))

    def paragraph(
        self, x: float, top: float, text: str, size: float, room: float, colour: str = INK
    ) -> float:
        """Returns where it ends."""
        for line in wrapped(text, size, room):
            self.write(x, top + size, line, size, colour)
            top += size * LINE_SPACING
        return top

    def stroke(self, path: str, colour: str, width: float) -> None:
        if path:
            self.shapes.append(
                f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.2f}"'
                ' stroke-linecap="round" stroke-linejoin="round"/>'
            )

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str = "none",
        outline: str = "",
        radius: float = 0,
    ) -> None:
        stroke = f' stroke="{outline}" stroke-width="0.25"' if outline else ""
        self.shapes.append(
            f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" rx="{radius:.2f}"'
            f' fill="{fill}"{stroke}/>'
        )

    def squares(self, x: float, y: float, columns: int, rows: int, size: float, colour: str = GRID) -> None:
        down = (path((x + n * size, y), (x + n * size, y + rows * size)) for n in range(columns + 1))
        across = (path((x, y + n * size), (x + columns * size, y + n * size)) for n in range(rows + 1))
        self.stroke("".join((*down, *across)), colour, min(0.2, size / 20))

    def icon(self, name: str, x: float, y: float, size: float, colour: str = INK) -> None:
        """Centred on the point."""
        place = f"translate({x - size / 2:.2f} {y - size / 2:.2f}) scale({size / _ICON_SIZE:.4f})"
        self.shapes.append(f'<g transform="{place}">{_icons()[name].replace("currentColor", colour)}</g>')

    def badge(self, text: str, x: float, y: float, size: float, colour: str) -> None:
        """A number in a disc, centred on the point."""
        self.box(x - size / 2, y - size / 2, size, size, colour, radius=size / 2)
        letters = size * (0.7 if len(text) == 1 else 1.1 / len(text))
        self.write(x, y + letters * 0.36, text, letters, WHITE, bold=True, anchor="middle")


def path(*points: tuple[float, float]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def arrowhead(x: float, y: float, east: float, south: float, size: float) -> str:
    """With its tip on the point."""
    back_x, back_y = x - east * size, y - south * size
    return path(
        (back_x - south * size, back_y + east * size), (x, y), (back_x + south * size, back_y - east * size)
    )


@cache
def _icons() -> dict[str, str]:
    sprite = (Path(__file__).parent / "icons.svg").read_text(encoding="utf-8")
    symbols = re.findall(r'<symbol id="([^"]+)"[^>]*>(.*?)</symbol>', sprite, re.S)
    return {name: re.sub(r">\s+<", "><", shapes.strip()) for name, shapes in symbols}
