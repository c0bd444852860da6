from typing import Annotated

import typer

from labirint.board import Surface
from labirint.cli.conventions import (
    WRONG_USAGE,
    Game,
    LanguageOption,
    SeedOption,
    chosen_language,
    chosen_seed,
    explaining_errors,
)


def command(
    game: Annotated[Game, typer.Argument(help="Which game.")],
    seed: SeedOption = None,
    surface: Annotated[
        Surface | None,
        typer.Option(help="How the edges are glued, in a game that glues them. By default the seed picks."),
    ] = None,
    preset: Annotated[
        str | None,
        typer.Option(help="How the labyrinth is made, such as first or kids. A wrong name lists them."),
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Write a new map to standard output."""
    from labirint.maps import write_map
    from labirint.presets import make_map

    with explaining_errors(chosen_language(lang), WRONG_USAGE):
        typer.echo(write_map(make_map(game.value, preset, chosen_seed(seed), surface)), nl=False)
