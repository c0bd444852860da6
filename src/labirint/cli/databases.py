"""The `--db` option of the commands that work on a server's database."""

from typing import Annotated

import typer

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        envvar="LABIRINT_DB",
        help="A SQLite file or a postgresql:// URL. By default, a file in your user data folder.",
    ),
]


def chosen_database(option: str | None) -> str:
    from platformdirs import user_data_path

    return option or str(user_data_path("labirint", appauthor=False) / "labirint.db")
