"""A bot's figures over a series."""

from collections.abc import Sequence
from typing import NamedTuple

from labirint.bots.arena.estimates import Estimate, mean_of, median_of, share_of
from labirint.bots.arena.result import Result
from labirint.games import Json
from labirint.games.registry import game_named


class Standing(NamedTuple):
    """`mean` and `median` are of the games' lengths; `deaths` is the mean for one seat in one game."""

    bot: str
    won: Estimate
    mean: Estimate | None
    median: Estimate | None
    deaths: Estimate | None

    def to_json(self) -> Json:
        return {
            name: figure._asdict() if isinstance(figure, Estimate) else figure
            for name, figure in self._asdict().items()
        }


def standings(game: str, bots: Sequence[str], played: Sequence[Sequence[Result]]) -> list[Standing]:
    """`played` is what `Series.play` gives: for each game, a result for each bot."""
    return [standing(game, bot, results) for bot, *results in zip(bots, *played, strict=True)]


def standing(game: str, bot: str, results: Sequence[Result]) -> Standing:
    """A game that was cut short counts as far as it went, but a run that ends in death is not a short one."""
    ends_at_death = game_named(game).walks_alone
    lengths = [result.length for result in results if not (ends_at_death and result.deaths)]
    return Standing(
        bot,
        share_of(sum(result.won for result in results), len(results)),
        mean_of(lengths),
        median_of(lengths),
        mean_of([result.deaths / result.seats for result in results]),
    )
