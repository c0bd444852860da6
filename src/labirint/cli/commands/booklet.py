from pathlib import Path
from typing import Annotated

import typer

from labirint.cli.conventions import (
    WRONG_USAGE,
    Game,
    LanguageOption,
    SeedOption,
    chosen_language,
    chosen_seed,
    explaining_errors,
    fail,
)
from labirint.dice import seed_from
from labirint.text import say

_MOST = 40


def command(
    game: Annotated[Game, typer.Argument(help="Which game.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")],
    count: Annotated[int, typer.Option(min=1, max=_MOST, help="How many labyrinths.")] = 6,
    preset: Annotated[
        str | None, typer.Option(help="How they are made. By default, the game's gentlest way.")
    ] = None,
    seed: SeedOption = None,
    lang: LanguageOption = None,
) -> None:
    """Make a booklet to print: the rules, a player's sheet and several new labyrinths."""
    from labirint.games.registry import game_named
    from labirint.maps.decoding import shown_path
    from labirint.presets import make_map
    from labirint.render.booklet import booklet_pdf

    language, secret = chosen_language(lang), chosen_seed(seed).hex()
    if output.suffix.lower() != ".pdf":
        fail(say(language, "booklet-format", path=shown_path(output)), WRONG_USAGE)
    preset = preset or next((offer.preset for offer in game_named(game.value).offers), None)
    with explaining_errors(language, WRONG_USAGE):
        labyrinths = [make_map(game.value, preset, seed_from(f"{secret} {n}")) for n in range(count)]
    try:
        output.write_bytes(booklet_pdf(labyrinths, language))
    except OSError as error:
        fail(say(language, "paper-unwritable", path=shown_path(output), reason=error.strerror or ""))
