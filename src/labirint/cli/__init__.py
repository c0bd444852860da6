"""The `labirint` command. Each module in `commands` has a function `command`, which imports late."""

import io
import os
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from labirint.cli import commands

_FIRST = ("serve", "play", "host")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print("labirint", version("labirint"))
        raise typer.Exit


def _overview(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Game master for pencil-and-paper games in a labyrinth that you cannot see."""


def _build(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    app.callback()(_overview)
    modules = {module.name.replace("_", "-"): module.name for module in iter_modules(commands.__path__)}
    names = [*(name for name in _FIRST if name in modules), *sorted(modules.keys() - set(_FIRST))]
    for name in arguments[:1] if arguments and arguments[0] in modules else names:
        app.command(name)(import_module(f"{commands.__name__}.{modules[name]}").command)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _build(sys.argv[1:])(prog_name="labirint")
    except BrokenPipeError:
        # The reader has gone, as with `| head`; Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
