"""The rule books in the little markup that Telegram has, a section at a time."""

import re
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt

from labirint.telegram.messages.message import Html, bold
from labirint.text.rules import rules_markdown


class Section(NamedTuple):
    title: str
    lines: list[str]


@cache
def sections_of(language: str, game: str) -> list[Section]:
    """The first is the book's title and its opening words."""
    sections = []
    for part in re.split(r"^##? ", rules_markdown(language, game), flags=re.MULTILINE)[1:]:
        title, *lines = part.strip().splitlines()
        sections.append(Section(title, [bold(title), *map(_marked_up, lines)]))
    return sections


def how_to_play(language: str, game: str) -> list[str]:
    """The title and the numbered steps of that section, which are enough to begin with."""
    title, *lines = sections_of(language, game)[1].lines
    return [title, *(line for line in lines if line[:1].isdigit())]


def _marked_up(line: str) -> Html:
    if line.startswith("#"):
        return bold(line.lstrip("# "))
    return Html(_markdown().renderInline(re.sub("^- ", "• ", line)))


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("zero").enable(["emphasis", "backticks"])
