"""What every command does alike: its language, its seed, and how it fails."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated, NoReturn

import typer

from labirint.dice import new_seed, seed_from
from labirint.errors import LabirintError
from labirint.games.registry import PACKAGES
from labirint.text import explain, language_for

BAD_FILE, WRONG_USAGE = 1, 2


class Language(StrEnum):
    RU = "ru"
    EN = "en"


Game = StrEnum("Game", list(PACKAGES))  # type: ignore[misc]

LanguageOption = Annotated[
    Language | None, typer.Option("--lang", help="Language of the answers. By default, the system's.")
]
SeedOption = Annotated[
    str | None, typer.Option("--seed", help="Any number or word. The same seed gives the same game.")
]


def chosen_language(option: Language | None) -> str:
    return option.value if option else language_for(_system_locale())


def _system_locale() -> str | None:
    named = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    if sys.platform == "win32" and not named:
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    return named


def chosen_seed(option: str | None) -> bytes:
    return new_seed() if option is None else seed_from(option)


def fail(message: str, status: int = BAD_FILE) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(status)


@contextmanager
def explaining_errors(language: str, status: int = BAD_FILE) -> Iterator[None]:
    try:
        yield
    except LabirintError as error:
        fail(explain(language, error), status)
