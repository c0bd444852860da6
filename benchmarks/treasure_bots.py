"""The Treasure bots on standard labyrinths that no tuning has seen: python -m benchmarks.treasure_bots"""

import os
import sys
from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from statistics import fmean

from labirint.bots import STRENGTHS
from labirint.bots.arena.series import Series
from labirint.bots.arena.standings import standings
from labirint.cli.arena import play_with_progress, print_standings
from labirint.games.treasure.maps.generator import generate_treasure
from labirint.games.treasure.maps.recipe import TreasureRecipe
from labirint.games.treasure.objects import Monster


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--fierce", action="store_true", help="every monster takes two lives")
    arguments = parser.parse_args()
    recipe = replace(TreasureRecipe(), characters=(Monster(),)) if arguments.fierce else TreasureRecipe()
    series = Series(partial(generate_treasure, recipe=recipe), STRENGTHS, 500, "benchmark", limit=3000)
    played = play_with_progress("en", series, arguments.jobs)
    rows = standings("treasure", STRENGTHS, played)
    print_standings("en", "treasure", "standard", series, rows)

    # The weak bot is the depth-first walker.
    weak, _, strong = rows
    assert weak.mean
    assert strong.mean
    ratio = strong.mean.value / weak.mean.value
    both = [(first.length, best.length) for first, _, best in played if first.won and best.won]
    paired = fmean(best for _, best in both) / fmean(first for first, _ in both)
    print(f"The strong bot escapes in {strong.won.value:.1%} (target: 97% or more).")
    print(f"Its mean moves are {ratio:.2f} of the depth-first walker's (target: 0.75 or less),")
    print(f"and {paired:.2f} on the {len(both)} labyrinths that both escaped from.")
    sys.exit(0 if strong.won.value >= 0.97 and max(ratio, paired) <= 0.75 else 1)


if __name__ == "__main__":
    main()
