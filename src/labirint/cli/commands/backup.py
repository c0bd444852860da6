from pathlib import Path
from typing import Annotated

import typer

from labirint.cli.conventions import LanguageOption, chosen_language, explaining_errors
from labirint.cli.databases import DatabaseOption, chosen_database
from labirint.text import say


def command(
    file: Annotated[
        Path | None, typer.Argument(help="A new file. By default, one named after the time.")
    ] = None,
    db: DatabaseOption = None,
    lang: LanguageOption = None,
) -> None:
    """Copy the server's games to a SQLite file, while it runs."""
    from time import strftime

    from labirint.store.database import Database, parse_location
    from labirint.store.upkeep import back_up

    language, location = chosen_language(lang), chosen_database(db)
    file = file or Path(strftime("labirint-%Y-%m-%d-%H%M%S.db"))
    with explaining_errors(language):
        # A SQLite file is copied page by page, so its tables may be of any version.
        is_file = parse_location(location).get_backend_name() == "sqlite"
        with Database.visit(location, any_version=is_file) as database:
            typer.echo(say(language, "store-copied", name=str(file), games=back_up(database, file)))
