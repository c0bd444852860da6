"""The key presses that a strong bot's run in Treasure takes with the gestures, to those with arrows alone.

    python -m benchmarks.gestures [MAPS]

The run is the bot's own. A gesture counts only where it would play exactly the bot's next steps.
"""

import sys
from collections.abc import Sequence

from labirint.board import DIRECTIONS
from labirint.bots import make_bot
from labirint.cli.terminal.solo import SoloGame
from labirint.dice import Dice, seed_from
from labirint.games.program import Order, Program
from labirint.games.reports import Report
from labirint.games.steps import Move, Step
from labirint.games.treasure.conditions import CONDITIONS
from labirint.games.treasure.spec import SPEC, STOPS
from labirint.maps import write_map
from labirint.notebook import new_notebook
from labirint.notebook.gestures import run_step, steps_to_untried
from labirint.presets import make_map
from labirint.table import Labyrinth

PRESETS = ("daily", "kids", "normal", "standard")


def strong_run(preset: str, number: int) -> list[Report]:
    seed = seed_from(f"gestures {number}")
    game = SoloGame(Labyrinth.of(write_map(make_map(SPEC.name, preset, seed)), seed), "Bot", [], "strong")
    bot = make_bot(SPEC.name, "strong", game.table.options_for(game.seat), Dice(seed, "bot"))
    reports = game.reports[:]
    while not game.table.over:
        for report in reports:
            bot.observe(report)
        reports = game.play(Order(tuple(bot.order())))
    return game.reports


def end_of(gesture: Sequence[Step], run: Sequence[Report], start: int) -> int:
    """The report at which the gesture would end; `start` if it would leave the run's way."""
    program, at = Program(STOPS, CONDITIONS), start
    program.look(run[at].events)
    program.follow(Order(tuple(gesture)))
    while at + 1 < len(run) and (step := program.take()):
        at += 1
        if run[at].step != step:
            return start
        program.hear(step, run[at].events, STOPS.defaults)
    return at


def presses(run: Sequence[Report]) -> tuple[int, int]:
    """With arrows alone, and the fewest with gestures. A bomb takes two either way."""
    by_hand = [1 if isinstance(report.step, Move) else 2 for report in run[1:]]
    notebook, fewest = new_notebook(SPEC.name), [0] + [sum(by_hand)] * len(by_hand)
    for at, cost in enumerate(by_hand):
        notebook.read(run[at])
        fewest[at + 1] = min(fewest[at + 1], fewest[at] + cost)
        runs = ([run_step(SPEC, direction)] for direction in DIRECTIONS)
        for gesture in (steps_to_untried(notebook, notebook.scrap), *runs):
            end = end_of(gesture, run, at)
            fewest[end] = min(fewest[end], fewest[at] + 1)
    return sum(by_hand), fewest[-1]


def main(maps: int = 50) -> None:
    for preset in PRESETS:
        counts = [presses(strong_run(preset, number)) for number in range(maps)]
        by_hand, with_gestures = (sum(column) / maps for column in zip(*counts, strict=True))
        print(f"{preset}: {with_gestures:.0f} presses to {by_hand:.0f}, {with_gestures / by_hand:.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
