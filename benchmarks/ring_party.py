"""Whether skill pays in Ring's `party`, on seeds that no tuning has seen: python -m benchmarks.ring_party"""

import os
import sys
from argparse import ArgumentParser
from dataclasses import replace
from functools import partial

from labirint.bots.arena.series import Series
from labirint.bots.arena.standings import standing
from labirint.games import Json
from labirint.games.ring.maps.generator import generate_ring
from labirint.presets import presets_of

GAMES = 300
_SEED = "party benchmark"
# Far past the preset's own limit, so that it is the rules that end a game.
_CUT_SHORT_AT = 1000
_MOST_MEDIAN_ROUNDS = 150
_LEAST_SHARES = {"weak": 0.5, "medium": 0.35}
_WITHOUT: dict[str, Json] = {
    "landing at home": {"landing": "anywhere"},
    "keen sight": {"keen_sight": False},
    "points": {"points_to_win": 0, "round_limit": 0},
}


def _one_against_three(rival: str, jobs: int, without: str = "") -> bool:
    """Print the strong bot's figures, and say whether they meet the targets."""
    recipe = presets_of("ring")["party"].recipe
    recipe = replace(recipe, options=recipe.options.changed(_WITHOUT.get(without, {})))
    bots = ["strong", rival, rival, rival]
    series = Series(partial(generate_ring, recipe=recipe), bots, GAMES, _SEED, _CUT_SHORT_AT, versus=True)
    played = list(series.play(jobs))
    row = standing("ring", "strong", [game[0] for game in played])
    assert row.median
    decided = sum(any(result.won for result in game) for game in played)
    longest = max(game[0].length for game in played)
    print(
        f"Against three {rival} bots{without and f', without {without}'}:",
        "the strong bot wins {:.0%} ({:.0%} to {:.0%}),".format(*row.won),
        "in a median of {:g} rounds ({:g} to {:g}).".format(*row.median),
        f"{decided} of {GAMES} games have a winner, and the longest takes {longest} rounds.",
        flush=True,
    )
    return (
        row.won.value >= _LEAST_SHARES[rival]
        and row.median.value <= _MOST_MEDIAN_ROUNDS
        and longest < _CUT_SHORT_AT
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    jobs = parser.parse_args().jobs
    missed = [rival for rival in _LEAST_SHARES if not _one_against_three(rival, jobs)]
    for option in _WITHOUT:
        _one_against_three("weak", jobs, option)
    sys.exit(f"MISSED against: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
