"""The arena's progress bar and table."""

from collections.abc import Callable, Iterable, Sequence

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from labirint.bots.arena.estimates import Estimate
from labirint.bots.arena.log import GameLog
from labirint.bots.arena.result import Result
from labirint.bots.arena.series import Series
from labirint.bots.arena.standings import Standing
from labirint.games import Json
from labirint.text import say

# From here on, fractions say little and would push a row past 80 columns.
_MANY_DEATHS = 10


def play_with_progress(language: str, series: Series, jobs: int) -> list[list[Result]]:
    return list(_with_progress(language, series, jobs))


def _with_progress(language: str, series: Series, jobs: int) -> Iterable[list[Result]]:
    console = Console(stderr=True)
    return track(
        series.play(jobs),
        say(language, "arena-playing"),
        total=series.games,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )


def play_and_save(
    language: str, series: Series, jobs: int, save: Callable[[GameLog], str]
) -> tuple[list[list[Result]], list[Json]]:
    """The results, and for each saved game the number of its labyrinth, its `bots` and its `replay`."""
    played, saved = [], []
    for number, results in enumerate(_with_progress(language, series, jobs), start=1):
        logs = (result.log for result in results if result.log)
        saved += [{"game": number, "bots": [*dict.fromkeys(log.bots)], "replay": save(log)} for log in logs]
        played.append([result._replace(log=None) for result in results])
    return played, saved


def print_standings(language: str, game: str, preset: str, series: Series, rows: Sequence[Standing]) -> None:
    table = Table(say(language, "arena-bot"), box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0), pad_edge=False)
    table.columns[0].overflow = "fold"
    for figure in Standing._fields[1:]:
        table.add_column(say(language, f"arena-{figure}", game=game), justify="right")
    for row in rows:
        lengths = _cell(row.mean), _cell(row.median)
        deaths = _cell(row.deaths, digits=2 if row.deaths and row.deaths.high < _MANY_DEATHS else 0)
        table.add_row(row.bot, _cell(row.won, scale=100), *lengths, deaths)
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(
        say(language, "arena-title", game=game, preset=preset, games=series.games, seed=series.seed)
    )
    console.print(table)
    console.print(say(language, "arena-note", game=game, limit=series.limit))


def _cell(estimate: Estimate | None, *, scale: int = 1, digits: int = 0) -> str:
    if estimate is None:
        return "–"
    value, low, high = (f"{scale * number:.{digits}f}" for number in estimate)
    return f"{value} ({low}–{high})"
