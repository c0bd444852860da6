from typing import Annotated

import typer

from labirint.cli.conventions import LanguageOption, chosen_language, explaining_errors
from labirint.cli.databases import DatabaseOption, chosen_database
from labirint.text import say


def command(
    target: Annotated[str, typer.Argument(help="An empty database: a postgresql:// URL, or a file.")],
    db: DatabaseOption = None,
    lang: LanguageOption = None,
) -> None:
    """Copy a stopped server's database, whole, to PostgreSQL or back."""
    from labirint.store.database import Database
    from labirint.store.upkeep import copy_all

    language = chosen_language(lang)
    with (
        explaining_errors(language),
        Database.open(chosen_database(db), create=False) as source,
        Database.open(target) as copy,
    ):
        typer.echo(say(language, "store-copied", name=copy.name, games=copy_all(source, copy)))
