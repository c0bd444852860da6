"""Text laid out for a screen: wrapped paragraphs, and pages that can be larger than it."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass

from labirint.board import Direction

# A style, and a line or a paragraph in that style.
Styled = tuple[str, str]


def wrapped(paragraphs: Iterable[Styled], width: int, *, hanging: bool = False) -> list[Styled]:
    """The later lines of a list's item are indented, and with `hanging` those of every paragraph."""
    return [
        (style, line)
        for style, paragraph in paragraphs
        for part in paragraph.split("\n")
        for line in textwrap.wrap(part, max(width, 3), subsequent_indent="  " * (hanging or part[:2] == "- "))
        or [""]
    ]


def packed(entries: Iterable[str], width: int) -> list[str]:
    """Short entries, as many to a line as fit whole."""
    lines: list[str] = []
    for entry in entries:
        if lines and len(joined := f"{lines[-1]}   {entry}") <= width:
            lines[-1] = joined
        else:
            lines.append(entry)
    return lines


def from_markdown(markdown: str) -> list[Styled]:
    return [
        ("bold" if line.startswith("#") else "", line.lstrip("# ").replace("**", ""))
        for line in markdown.splitlines()
    ]


@dataclass(slots=True)
class Page:
    """The `drawing` is never wrapped, and follows the paragraphs."""

    title: str
    paragraphs: list[Styled]
    drawing: str = ""
    left: int = 0
    top: int = 0

    def scroll(self, direction: Direction, lines: int = 2) -> None:
        east, south = direction.offset
        self.left += 2 * lines * east
        self.top += lines * south

    def visible(self, width: int, height: int) -> list[Styled]:
        drawing = self.drawing.splitlines()
        self.left = max(min(self.left, max(map(len, drawing), default=0) - width), 0)
        lines = [*wrapped(self.paragraphs, width), *(("", line[self.left :]) for line in drawing)]
        self.top = max(min(self.top, len(lines) - height), 0)
        return lines[self.top : self.top + height]
