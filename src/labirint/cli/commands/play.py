"""`labirint play`: a game in the terminal."""

import io
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from labirint.board import Surface
from labirint.cli.conventions import (
    WRONG_USAGE,
    LanguageOption,
    SeedOption,
    chosen_language,
    chosen_seed,
    explaining_errors,
    fail,
)
from labirint.games.registry import PACKAGES
from labirint.text import say

if TYPE_CHECKING:
    from labirint.cli.terminal.solo import SoloGame
    from labirint.table import Labyrinth


def command(
    what: Annotated[
        str | None,
        typer.Argument(metavar=f"[{'|'.join(PACKAGES)}|MAP]", help="A game or a map file. If none, it asks."),
    ] = None,
    preset: Annotated[
        str | None, typer.Option(help="How the labyrinth is made, such as first or kids.")
    ] = None,
    surface: Annotated[
        Surface | None, typer.Option(help="How the edges are glued, in a game that glues them.")
    ] = None,
    bots: Annotated[int, typer.Option(min=0, max=20, metavar="N", help="Company, or scores to beat.")] = 0,
    strength: Annotated[str, typer.Option(metavar="weak|medium|strong", help="The bots'.")] = "medium",
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the last unfinished game.")] = False,
    seed: SeedOption = None,
    lang: LanguageOption = None,
) -> None:
    """Play in the terminal, with arrow keys or typed orders."""
    from labirint.bots import bot_class
    from labirint.cli.terminal import saves
    from labirint.cli.terminal.solo import SoloGame

    language, is_typed = chosen_language(lang), sys.stdin.isatty()
    if isinstance(sys.stdin, io.TextIOWrapper) and not is_typed:
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    save = saves.latest_save() if resume or (is_typed and not what) else None
    if resume and (what or preset or surface or seed):
        fail(say(language, "play-resume-alone"), WRONG_USAGE)
    elif resume:
        with explaining_errors(language):
            labyrinth = saves.labyrinth_in(save or fail(say(language, "play-nothing-saved")))
    else:
        if save:
            typer.echo(say(language, "play-unfinished") + "\n")
        labyrinth = _new_labyrinth(language, what, preset, surface, chosen_seed(seed))
    with explaining_errors(language, WRONG_USAGE):
        bot_class(labyrinth.map.game, strength)
    names = [say(language, "play-bot", number=number + 1) for number in range(bots)]
    with explaining_errors(language):
        save = save if resume else saves.new_save() if is_typed else None
        game = SoloGame(labyrinth, say(language, "play-player"), names, strength, save)
    with closing(game.record), suppress(KeyboardInterrupt):
        _play(language, game)
    if save and (game.table.over or len(game.record.entries) == 1):
        saves.discard(save)
    elif save:
        typer.echo(say(language, "play-saved"))


def _new_labyrinth(
    language: str, what: str | None, preset: str | None, surface: Surface | None, secret: bytes
) -> "Labyrinth":
    from labirint.cli.terminal.choosing import choose_preset, game_called
    from labirint.maps import read_map_file, write_map
    from labirint.presets import make_map
    from labirint.table import Labyrinth

    if what is None:
        what, chosen = choose_preset(language) or fail(say(language, "play-no-choice"), WRONG_USAGE)
        preset = preset or chosen
    if game := game_called(what):
        with explaining_errors(language, WRONG_USAGE):
            text = write_map(make_map(game, preset, secret, surface))
    elif preset or surface:
        fail(say(language, "play-map-and-preset"), WRONG_USAGE)
    elif not Path(what).exists():
        fail(say(language, "play-no-such-game", what=what, known=", ".join(PACKAGES)))
    with explaining_errors(language):
        return Labyrinth.of(text if game else read_map_file(Path(what)), secret)


def _play(language: str, game: "SoloGame") -> None:
    from labirint.cli.terminal.choosing import ask, has_screen
    from labirint.cli.terminal.lines import play_by_lines, print_ending

    if not has_screen():
        typed = iter(lambda: ask(say(language, "play-prompt")), None)
        play_by_lines(language, game, typed if sys.stdin.isatty() else sys.stdin)
        return
    from labirint.cli.terminal.screen import screen_for
    from labirint.cli.terminal.session import Session

    session = Session(language, game)
    screen_for(session).run()
    # The full screen takes its picture with it, so the ending is printed to stay.
    if game.table.over:
        print_ending(language, game, session.ending)
