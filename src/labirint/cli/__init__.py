"""The `labirint` command. Each module in `commands` has a function `command`, which imports late."""

import gc
import io
import os
import re
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from labirint.cli import commands

# More than a command's imports make, so that no time goes on looking through them while it starts.
_OBJECTS_A_COLLECTION = 200_000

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
    modules = {
        module.name.rstrip("_").replace("_", "-"): module.name for module in iter_modules(commands.__path__)
    }
    names = [*(name for name in _FIRST if name in modules), *sorted(modules.keys() - set(_FIRST))]
    for name in arguments[:1] if arguments and arguments[0] in modules else names:
        app.command(name)(import_module(f"{commands.__name__}.{modules[name]}").command)
    return app


def _run(arguments: list[str]) -> int:
    """The exit status."""
    try:
        return _build(arguments)(prog_name="labirint", standalone_mode=False) or 0
    except typer.Abort:
        return 1
    except typer.TyperException as error:
        typer.echo(_explained(error, arguments) if arguments else error.format_message(), err=True)
        return error.exit_code


def _explained(error: typer.TyperException, arguments: list[str]) -> str:
    from labirint.cli.conventions import Language, chosen_language
    from labirint.cli.usage import explain_usage

    asked = re.search(rf"--lang[ =]({'|'.join(Language)})\b", " ".join(arguments))
    context = getattr(error, "ctx", None)
    return explain_usage(
        chosen_language(Language(asked[1]) if asked else None),
        error.format_message(),
        context.command_path if context else f"labirint {arguments[0]}",
    )


def main() -> None:
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        if status := _run(sys.argv[1:]):
            sys.exit(status)
    except BrokenPipeError:
        # The reader has gone, as with `| head`; Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
