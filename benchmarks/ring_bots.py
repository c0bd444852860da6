"""Four Ring bots of a kind, on labyrinths that no tuning has seen: python -m benchmarks.ring_bots"""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from time import process_time

from labirint.bots import STRENGTHS, make_bot
from labirint.bots.arena.series import Series
from labirint.bots.arena.standings import Standing, standings
from labirint.cli.arena import play_with_progress, print_standings
from labirint.dice import Dice, seed_from
from labirint.games.catalogue import RING
from labirint.games.program import Order
from labirint.games.ring.maps.generator import generate_ring
from labirint.games.ring.maps.recipe import RingRecipe
from labirint.games.ring.rules.game import RingGame
from labirint.games.ring.rules.map import RingMap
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
    played = play_with_progress("en", series, jobs)
    rows = standings("ring", bots, played)
    print_standings("en", "ring", preset, series, rows)
    for row in rows:
        if row.mean and row.deaths and row.deaths.value:
            print(f"A {row.bot} bot dies once in {row.mean.value / row.deaths.value:.0f} rounds.")
    return {row.bot: row for row in rows}


def _targets(preset: str, rows: dict[str, Standing]) -> Iterator[tuple[str, bool]]:
    strong, weak = rows.get("strong"), rows.get("weak")
    if not strong or not (median := strong.median):
        return
    stated = presets_of("ring")[preset].turns
    yield (
        f"Players are told {stated} rounds (target: within the interval)",
        median.low <= stated <= median.high,
    )
    if preset == "evening":
        yield f"Strong median: {median.value:g} rounds (target: 150 or fewer)", median.value <= 150
    if preset == "classic":
        won = strong.won.value
        yield f"Strong bots win {won:.0%} within {ROUNDS} rounds (target: 90% or more)", won >= 0.9
        if weak and weak.median:
            ratio = median.value / weak.median.value
            yield f"Their median is {ratio:.2f} of the weak bots' (target: 0.5 or less)", ratio <= 0.5


def _time_a_restart() -> None:
    """With no rings in the labyrinth, the game cannot end early."""
    seed = seed_from(_SEED)
    labyrinth = replace(generate_ring(seed), things={})
    game = RingGame.begin(labyrinth, seed)
    game.join("A")
    bot, rebuilt = (make_bot("ring", "strong", labyrinth.options, Dice(seed, "bot")) for _ in range(2))
    stored = []
    began = process_time()
    for _ in range(ROUNDS):
        game.order("A", Order(tuple(bot.order())))
        bot.observe(report := game.play_round()["A"])
        stored.append(report.to_json())
    stopped = process_time()
    for entry in stored:
        rebuilt.observe(RING.report_from_json(entry))
    rebuilt.order()
    spent = process_time() - stopped
    print(
        f"A strong bot rebuilt from {ROUNDS} reports gives its first order in {spent:.2f} s,",
        f"{spent / (stopped - began):.2f} of the time that it took to play them.",
    )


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
    _time_a_restart()
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
