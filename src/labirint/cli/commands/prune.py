from typing import Annotated

import typer

from labirint.cli.conventions import LanguageOption, chosen_language, explaining_errors
from labirint.cli.databases import DatabaseOption, chosen_database
from labirint.text import say


def command(
    days: Annotated[int, typer.Option(min=1, max=100_000, help="Untouched for this many days.")] = 365,
    finished: Annotated[
        bool, typer.Option("--finished", help="Finished games too, with their replays.")
    ] = False,
    delete: Annotated[
        bool, typer.Option("--delete", help="Remove them for good; without it, count them.")
    ] = False,
    db: DatabaseOption = None,
    lang: LanguageOption = None,
) -> None:
    """Count or remove abandoned games."""
    from time import time

    from labirint.store.database import Database
    from labirint.store.upkeep import count_abandoned, remove_abandoned
    from labirint.table.setup import DAY

    language = chosen_language(lang)
    act, message = (remove_abandoned, "store-removed") if delete else (count_abandoned, "store-would-remove")
    with explaining_errors(language), Database.visit(chosen_database(db)) as database:
        typer.echo(say(language, message, games=act(database, time() - days * DAY, finished_too=finished)))
