"""Asking which game to play."""

import os
import shutil
import sys
import textwrap

import typer

from labirint.games.registry import PACKAGES
from labirint.presets import presets_of
from labirint.text import LANGUAGES, say


def game_called(word: str) -> str | None:
    names = {
        say(language, f"name-game-{game}").casefold(): game for game in PACKAGES for language in LANGUAGES
    }
    return names.get(word.strip().casefold())


def choose_preset(language: str) -> tuple[str, str | None] | None:
    """A game and its preset by their number, or a game by its name. None if the input ends first."""
    offered: dict[str, tuple[str, str]] = {}
    for game in PACKAGES:
        _print(f"{say(language, f'name-game-{game}')}. {say(language, f'play-about-{game}')}")
        for preset in presets_of(game).values():
            offered[str(len(offered) + 1)] = game, preset.name
            title, about = (
                say(language, f"preset-{preset.name}{part}", game=game) for part in ("", "-about")
            )
            _print(f"  {len(offered)}  {title}. {about}")
        typer.echo()
    while True:
        answer = ask(say(language, "play-which", count=len(offered)))
        if answer is None:
            return None
        if named := game_called(answer):
            return named, None
        if answer.strip() in offered:
            return offered[answer.strip()]


def has_screen() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def _print(entry: str) -> None:
    typer.echo(textwrap.fill(entry, shutil.get_terminal_size().columns, subsequent_indent=" " * 5))


def ask(question: str) -> str | None:
    """A line, or None at the end. The terminal's own line editing can rub out half of a Russian letter."""
    if not sys.stdin.isatty():
        typer.echo(question)
        return sys.stdin.readline() or None
    from prompt_toolkit import PromptSession
    from prompt_toolkit.output import create_output

    try:
        return PromptSession[str](output=create_output(always_prefer_tty=True)).prompt(f"{question} ")
    except EOFError:
        return None
