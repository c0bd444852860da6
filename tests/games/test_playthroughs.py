"""Whole games, checked in, so that a change to a rule shows in the diff.

After a change that is meant, raise `RULES_VERSION` and run these tests with REWRITE_PLAYTHROUGHS=1.
"""

import os
from pathlib import Path

import pytest

from labirint.games import RULES_VERSION
from labirint.games.program import Order
from labirint.games.ring.steps import THROW
from labirint.games.steps import WAIT
from tests.support.diagrams import ring, treasure
from tests.support.random_games import dice_for, random_ring_step

FOLDER = Path(__file__).parent / "playthroughs"
RING = """
    | A:ES   .  |  true      .       axe    . |
       .     -      .        .        -     .
    |  .     v      .     bear:WS  |  .     o |
       -     .      -        .        .     .
    | cow    .  | false    arrow    B:SE    . |
       .     .      .        -        .     -
    | nazgul:S  .   false  | C   .    gollum |
"""
TREASURE = """
    | x   c   p   p   *   a |
      -   -   -   -   -   .
    | v   <   <   c   m   b |
      .   -   -   -   -   -
    | ~   c   b | d   d   . |
      -   .   .   .   .   .
    | tr | m  .   d   d | o |
"""
TREASURE_ORDERS = (
    *("north, east", "6 east", "east, south, west, west", "3 west", "stop on find, 2 east", "east, east"),
    *("bomb east", "2 west, bomb south, south", "bomb east, 4 east", "3 east, north, east, south"),
)


def words(fields):
    return " ".join(f"{name}={value}" for name, value in fields.items())


def line(name, report):
    told = report.to_json()
    events = [f"{event.pop('type')}({words(event)})".removesuffix("()") for event in told["events"]]
    return f"{report.round} {name} [{words(told['step'] or {})}] {', '.join(events)}"


def play_ring(surface, seed):
    game, dice = ring(RING, surface=surface, gollum_pace=3), dice_for(seed)
    while game.state["round"] < 50 and not game.state["over"]:
        for name in "ABC":
            game.game.order(name, Order((THROW, random_ring_step(dice), WAIT)))
        for name, report in game.play().reports.items():
            yield f"{line(name, report)} -> {' '.join(map(str, game[name].values()))}"
        yield "  " + ", ".join(f"{beast['kind']} {beast['at']}" for beast in game.state["beasts"])


def play_treasure():
    run = treasure(TREASURE, lives=9)
    for order in TREASURE_ORDERS:
        run.walk(order)
    assert run.run.outcome == "escaped"
    return [line("A", report) for report in run.reports]


PLAYTHROUGHS = {
    "ring-klein": lambda: play_ring("klein", seed=46),
    "ring-pillow": lambda: play_ring("pillow", seed=168),
    "treasure": play_treasure,
}


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_the_same_orders_give_the_same_game(name):
    played = "\n".join([f"rules version {RULES_VERSION}", *PLAYTHROUGHS[name](), ""])
    path = FOLDER / f"{name}.txt"
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        path.write_text(played, encoding="utf-8")
    assert played == path.read_text(encoding="utf-8")
