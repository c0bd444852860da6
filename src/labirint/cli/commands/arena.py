"""`labirint arena`: many seeded games between bots."""

import os
import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from labirint.board import Surface
from labirint.cli.conventions import (
    WRONG_USAGE,
    Game,
    LanguageOption,
    SeedOption,
    chosen_language,
    explaining_errors,
)


def command(
    game: Game,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", help="weak, medium, strong, or your own as module:Class. Repeat to compare."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="Games to play.")] = 100,
    preset: Annotated[str | None, typer.Option(help="How the labyrinths are made.")] = None,
    surface: Annotated[
        Surface | None, typer.Option(help="Where edges are glued: play on this surface alone.")
    ] = None,
    players: Annotated[
        int, typer.Option(min=1, max=100, metavar="N", help="Seats in a game, where players meet.")
    ] = 4,
    versus: Annotated[bool, typer.Option("--versus", help="The bots share one game's seats.")] = False,
    rounds: Annotated[
        int, typer.Option(min=1, metavar="N", help="Cut a game short after this many rounds or steps.")
    ] = 3000,
    seed: SeedOption = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes to use. By default, one a core.")
    ] = None,
    save: Annotated[
        str | None,
        typer.Option(metavar="PATH_OR_URL", help="Keep the games in this database, for `serve` to replay."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    lang: LanguageOption = None,
) -> None:
    """Play many seeded games between bots, and compare them."""
    import json
    import secrets
    from functools import partial

    from labirint.bots import STRENGTHS
    from labirint.bots.arena.entrants import entrant
    from labirint.bots.arena.series import Series
    from labirint.bots.arena.standings import standings
    from labirint.cli.arena import play_and_save, play_with_progress, print_standings
    from labirint.errors import GameError
    from labirint.games.registry import game_named
    from labirint.maps.map import format_of
    from labirint.presets import make_map, preset_named
    from labirint.text import say

    language = chosen_language(lang)
    names = bots or STRENGTHS
    seed = secrets.token_hex(4) if seed is None else seed
    with explaining_errors(language, WRONG_USAGE), redirect_stdout(sys.stderr):
        preset = preset_named(game, preset).name
        is_flat = "surface" not in format_of(game).keys
        for option, is_wrong in (
            ("--surface", surface and is_flat),
            ("--versus", versus and game_named(game).walks_alone),
        ):
            if is_wrong:
                raise GameError("arena-not-in-game", option=option, game=game)
        for name in names:
            entrant(game, name)
        if versus and len(names) > players:
            raise GameError("arena-too-few-seats", bots=len(names), players=players)
    maps = partial(make_map, game.value, preset, surface=surface)
    series = Series(maps, names, games, seed, rounds, players, versus, logged=bool(save))
    jobs = jobs or os.cpu_count() or 1
    with explaining_errors(language):
        if save:
            from labirint.cli.arena_saves import saving_to

            with saving_to(save, preset) as store:
                played, saved = play_and_save(language, series, jobs, store)
        else:
            played, saved = play_with_progress(language, series, jobs), []
    rows = standings(game, names, played)
    if as_json:
        terms = {"game": game, "preset": preset, "games": games, "seed": seed}
        kept = {"saved": saved} if save else {}
        typer.echo(json.dumps(terms | {"bots": [row.to_json() for row in rows]} | kept))
        return
    if save:
        typer.echo(say(language, "arena-saved"))
        for one in saved:
            typer.echo(f"{one['game']:>4}  {one['replay']}  {', '.join(one['bots'])}")
    print_standings(language, game, preset, series, rows)
