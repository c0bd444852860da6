"""Four Ring bots of a kind, on labyrinths that no tuning has seen: python -m benchmarks.ring_bots"""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from time import process_time

from labirint.bots import STRENGTHS
from labirint.bots.arena.series import Series
from labirint.bots.arena.standings import Standing, standing
from labirint.cli.arena import play_with_progress, print_standings
from labirint.dice import seed_from
from labirint.games.ring.map import RingMap
from labirint.maps import RingRecipe, generate_ring
from labirint.presets import presets_of

GAMES, ROUNDS = 100, 3000
_SEED = "benchmark"
_NUMBERS = {seed_from(f"{_SEED}/{number}"): number for number in range(1, GAMES + 1)}


def _each_surface_in_turn(recipe: RingRecipe, seed: bytes) -> RingMap:
    return generate_ring(seed, recipe, recipe.surfaces[_NUMBERS[seed] % len(recipe.surfaces)])


def _measure(preset: str, bots: Sequence[str], jobs: int) -> dict[str, Standing]:
    recipe = presets_of("ring")[preset].recipe
    assert isinstance(recipe, RingRecipe)
    players = 1 if preset == "first" else 4
    series = Series(partial(_each_surface_in_turn, recipe), bots, GAMES, _SEED, ROUNDS, players)
    began = process_time()
    played = play_with_progress("en", series, jobs)
    spent = process_time() - began
    rows = [standing("ring", name, results) for name, *results in zip(bots, *played, strict=True)]
    print_standings("en", "ring", preset, series, rows)
    for row in rows:
        if row.mean and row.deaths and row.deaths.value:
            print(f"A {row.bot} bot dies once in {row.mean.value / row.deaths.value:.0f} rounds.")
    if jobs == 1 and len(bots) == 1:
        turns = players * sum(result.length for (result,) in played)
        print(f"A turn takes {1000 * spent / turns:.2f} ms, the referee's work included.")
    return {row.bot: row for row in rows}


def _targets(preset: str, rows: dict[str, Standing]) -> list[tuple[str, bool]]:
    medians = {name: row.median.value for name, row in rows.items() if row.median}
    if "strong" not in rows or preset == "first":
        return []
    if preset == "evening":
        return [
            (f"Strong median: {medians['strong']:g} rounds (target: 150 or fewer)", medians["strong"] <= 150)
        ]
    won = rows["strong"].won.value
    targets = [(f"Strong bots win {won:.0%} within {ROUNDS} rounds (target: 90% or more)", won >= 0.9)]
    if "weak" in rows:
        ratio = medians["strong"] / medians["weak"]
        targets.append((f"Their median is {ratio:.2f} of the weak bots' (target: 0.5 or less)", ratio <= 0.5))
    return targets


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--preset", action="append", choices=list(presets_of("ring")), help="default: all")
    parser.add_argument("--bot", action="append", choices=STRENGTHS, help="default: all")
    arguments = parser.parse_args()
    all_met = True
    for preset in arguments.preset or presets_of("ring"):
        for words, is_met in _targets(preset, _measure(preset, arguments.bot or STRENGTHS, arguments.jobs)):
            print(words if is_met else f"{words}: MISSED")
            all_met &= is_met
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
