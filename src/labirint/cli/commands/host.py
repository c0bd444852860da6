import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from labirint.cli.conventions import (
    WRONG_USAGE,
    LanguageOption,
    SeedOption,
    chosen_language,
    explaining_errors,
    fail,
)
from labirint.text import say


def command(
    map_file: Annotated[Path, typer.Argument(metavar="MAP", help="A map file.", readable=False)],
    seed: SeedOption = None,
    lang: LanguageOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON lines, for a script.")] = False,
    bbcode: Annotated[bool, typer.Option("--bbcode", help="Answer with a spoiler for each player.")] = False,
    save: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Keep the game here after every line, or resume it.", readable=False
        ),
    ] = None,
    notebooks: Annotated[
        bool, typer.Option("--notebooks", help="Draw each player's notebook under their reports.")
    ] = False,
    pictures: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Keep a picture of each player's notebook here.", readable=False),
    ] = None,
) -> None:
    """The referee's desk: type in the players' orders, and get their reports."""
    from labirint.cli.desk.desk import Desk
    from labirint.cli.desk.opening import open_record
    from labirint.cli.desk.session import Style, hold_session

    language = chosen_language(lang)
    if as_json and bbcode:
        fail(say(language, "desk-two-styles"), WRONG_USAGE)
    with explaining_errors(language):
        record = open_record(map_file, seed, save)
    style = Style.JSON if as_json else Style.BBCODE if bbcode else Style.PLAIN
    with closing(record):
        session = partial(hold_session, Desk(record), language, style, save, sys.stdin)
        if notebooks or pictures:
            from labirint.cli.desk.notebooks import Notebooks

            session(Notebooks(record, language, pictures).added_to)
        else:
            session()
