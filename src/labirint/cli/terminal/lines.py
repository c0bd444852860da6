"""The game without a screen: an order a line in, its reports out."""

import shutil
from collections.abc import Iterable

import typer

from labirint.cli.terminal import wording
from labirint.cli.terminal.requests import Request, request_in
from labirint.cli.terminal.solo import SoloGame
from labirint.errors import LabirintError
from labirint.games.program import Order
from labirint.render.notebook import notebook_text
from labirint.text import say
from labirint.text.refusals import describe_refusal
from labirint.text.reports import describe_reports
from labirint.text.rules import rules_markdown


def play_by_lines(language: str, game: SoloGame, lines: Iterable[str]) -> None:
    """If the lines run out before the game does, the labyrinth stays a secret."""
    _print(*wording.welcome(language, game), say(language, "play-lines-hint"))
    _print(*describe_reports(language, game.reports))
    for line in map(str.strip, lines):
        if game.save and request_in(line) is Request.QUIT:
            return
        if line and not line.startswith("#"):
            _answer(language, game, line)
            game.draw()
        if game.table.over:
            print_ending(language, game, wording.results(language, game))
            return
    _print_notebook(language, game)


def print_ending(language: str, game: SoloGame, results: list[str]) -> None:
    drawing, key = wording.true_map(language, game, shutil.get_terminal_size().columns)
    _print("", say(language, "play-true-map"), drawing, key, "", *results)


def _answer(language: str, game: SoloGame, line: str) -> None:
    match request_in(line):
        case Request.HELP:
            _print(say(language, f"play-help-{game.kind.name}"), say(language, "play-help-words"))
        case Request.RULES:
            _print(rules_markdown(language, game.kind.name))
        case Request.MAP:
            _print_notebook(language, game)
        case Request.QUIT:
            _print(*describe_reports(language, game.play(Order(resign=True))))
        case request:
            try:
                order = game.order_to_untried() if request else game.read(line)
                read_back, reports = game.read_back(language, order), game.play(order)
            except LabirintError as error:
                typer.echo("\n".join(describe_refusal(language, error, line)), err=True)
            else:
                _print(f"> {read_back}", *describe_reports(language, reports))


def _print_notebook(language: str, game: SoloGame) -> None:
    legend = ", ".join(wording.legend(language, game))
    drawing = notebook_text(game.notebook, scrap=game.notebook.leaves()[-1])
    _print("", wording.status(language, game), drawing, legend, "")


def _print(*paragraphs: str) -> None:
    for paragraph in paragraphs:
        typer.echo(paragraph)
