"""The speed of Terra's engine, notebook and strong bot: python -m benchmarks.terra"""

import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count, cycle
from pathlib import Path
from statistics import median, quantiles

from benchmarks.engine import gymnasium_steps, rates
from labirint.bots import make_bot
from labirint.dice import Dice, seed_from
from labirint.games.steps import MOVES
from labirint.games.terra.arena import turns_of
from labirint.games.terra.rules.game import TerraGame
from labirint.games.terra.rules.telling import copy_for
from labirint.games.terra.steps import GRENADES, SHOTS
from labirint.notebook import new_notebook
from labirint.presets import make_map
from tests.support.server import Server

LARGE_GAMES, ORDERS = 12, 1000
NAMES = [f"Player {seat}" for seat in range(6)]


def engine_turns(turns: int) -> Callable[[], int]:
    """Random turns of three players on standard maps, a tenth of them armed. Each new game is counted in."""
    dice = Dice(seed_from("engine"), "orders")
    labyrinths = cycle([make_map("terra", None, seed_from(f"engine {number}")) for number in range(8)])
    armed = ([dice.choice(SHOTS + GRENADES)] * dice.chance(10) for _ in range(9973))
    orders, seeds = cycle([(*weapon, dice.choice(MOVES)) for weapon in armed]), map(seed_from, count())

    def lap() -> int:
        played = 0
        while played < turns:
            game = TerraGame(next(labyrinths))
            for name in NAMES[:3]:
                game.join(name)
            list(game.start({}, next(seeds)))
            while not game.over:
                game.play(next(orders) if game.mover.outside is None else game.idle_turn())
                played += 1
        return played

    return lap


def round_trips() -> list[float]:
    """Of turns sent over HTTP on loopback, by six people on a large map."""
    times: list[float] = []
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, server.client() as client:
        while len(times) < ORDERS:
            game = client.make("terra", preset="large")
            tokens = [game.join(name) for name in NAMES]
            game.command("start")
            for token in tokens * 50:
                began = time.perf_counter()
                game.order(token, "wait")
                times.append(time.perf_counter() - began)
    return times


def thinking_times() -> tuple[list[float], list[float]]:
    """A notebook's update for each report, and a strong bot's turn with its reading of the round before."""
    updates, turns = [], []
    for number in range(LARGE_GAMES):
        seed = seed_from(f"large {number}")
        game, notebook = TerraGame(make_map("terra", "large", seed)), new_notebook("terra")
        bots = {name: make_bot("terra", "strong", game.options, Dice(seed, name)) for name in NAMES}
        spent, asked = dict.fromkeys(NAMES, 0.0), time.perf_counter()
        for report, start in turns_of(game, bots, seed):
            if report.round:
                turns.append(spent[report.mover] + time.perf_counter() - asked)
                spent[report.mover] = 0
            began = time.perf_counter()
            notebook.read(copy_for(NAMES[0], report, start))
            notebook.survey()
            updates.append(time.perf_counter() - began)
            for name, bot in bots.items():
                began = time.perf_counter()
                bot.observe(copy_for(name, report, start))
                spent[name] += time.perf_counter() - began
            asked = time.perf_counter()
    return updates, turns


def speed() -> bool:
    peer, own = rates(gymnasium_steps("MiniGrid-FourRooms-v0", 3000), engine_turns(30_000))
    print(f"engine: {own:,.0f} turns a second, {own / peer:.1f} x MiniGrid's {peer:,.0f} steps (at least 10)")
    trips = round_trips()
    trip, update, turn = (quantiles(times, n=100)[-1] for times in (trips, *thinking_times()))
    print(
        f"an order's round trip: median {median(trips) * 1000:.2f} ms, 99th percentile {trip * 1000:.2f} ms"
    )
    for what, took in (("the notebook's update", update), ("a strong bot's turn", turn)):
        print(f"{what}, 99th percentile: {took * 1000:.2f} ms, {took / trip:.1f} x the trip's (at most 20)")
    return own >= 10 * peer and max(update, turn) <= 20 * trip


if __name__ == "__main__":
    sys.exit(not speed())
