"""A sitting at the desk: each line is answered at once, until the lines run out."""

import sys
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import partial
from io import BufferedReader
from pathlib import Path
from typing import TextIO, cast

from labirint.cli.desk.answers import Answer
from labirint.cli.desk.desk import Desk
from labirint.cli.desk.json_lines import json_lines
from labirint.cli.desk.pipe import piped_lines
from labirint.games.spec import GameSpec
from labirint.text import say


class Style(Enum):
    PLAIN = auto()
    BBCODE = auto()
    JSON = auto()


def hold_session(
    desk: Desk,
    language: str,
    style: Style,
    save: Path | None,
    source: TextIO | None,
    illustrate: Callable[[Sequence[Answer]], Iterable[Answer]] = iter,
) -> None:
    """`source` is None when standard input is closed."""
    if source is None:
        return
    write = writer_of(language, desk.record.table.kind, style)
    is_typed = source.isatty()
    lines = (
        _typed_lines(desk, language, save) if is_typed else piped_lines(cast(BufferedReader, source.buffer))
    )
    for line in lines:
        if given := desk.answer(line):
            print(write([*illustrate(given)]), end="\n" if style is Style.JSON else "\n\n", flush=True)
        if not desk.is_open:
            return


def writer_of(language: str, game: GameSpec, style: Style) -> Callable[[Sequence[Answer]], str]:
    if style is Style.JSON:
        return partial(json_lines, language)
    # Imported late, like the prompt below, so that a script gets its first answer fast.
    from labirint.cli.desk.layout import lay_out

    return partial(lay_out, language, game, bbcode=style is Style.BBCODE)


def _typed_lines(desk: Desk, language: str, save: Path | None) -> Iterable[str]:
    from labirint.cli.desk.terminal import Terminal

    greeting = [say(language, "desk-welcome", game=say(language, f"name-game-{desk.record.setup.game}"))]
    if save is None:
        greeting.append(say(language, "desk-not-saved"))
    else:
        greeting.append(
            say(language, "desk-resumed" if desk.record.entries else "desk-saved", path=str(save))
        )
    print(*greeting, sep="\n", end="\n\n", file=sys.stderr)
    terminal = Terminal(desk, language)
    desk.may_seat = terminal.may_seat
    return terminal.lines()
