from enum import StrEnum
from typing import Annotated

import typer

from labirint.board import Surface
from labirint.cli.conventions import (
    WRONG_USAGE,
    LanguageOption,
    SeedOption,
    chosen_language,
    chosen_seed,
    explaining_errors,
)


class Game(StrEnum):
    RING = "ring"
    TREASURE = "treasure"


def command(
    game: Annotated[Game, typer.Argument(help="Which game.")],
    seed: SeedOption = None,
    surface: Annotated[
        Surface | None, typer.Option(help="Ring: how the edges are glued. By default the seed picks.")
    ] = None,
    preset: Annotated[
        str | None,
        typer.Option(help="Ring: classic, evening, first. Treasure: standard, easy, normal, hard, kids."),
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Write a new map to standard output."""
    from labirint.maps import write_map
    from labirint.presets import make_map

    with explaining_errors(chosen_language(lang), WRONG_USAGE):
        typer.echo(write_map(make_map(game.value, preset, chosen_seed(seed), surface)), nl=False)
