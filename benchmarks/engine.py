"""The engines' speed, as ratios to MiniGrid in the same run: python -m benchmarks.engine"""

import sys
import time
from collections.abc import Callable
from itertools import count, cycle

import gymnasium
import minigrid  # noqa: F401 - registers its environments

import labirint.envs  # noqa: F401 - likewise
from labirint.board import DIRECTIONS
from labirint.dice import Dice, seed_from
from labirint.games.program import Order
from labirint.games.ring.maps.generator import generate_ring
from labirint.games.ring.rules.game import RingGame
from labirint.games.ring.steps import THROW
from labirint.games.steps import Move

# The contestants take turns, so that a busy spell of the machine falls on them all.
LAPS = 5
PERCENT_OF_SHOTS = 5


def gymnasium_steps(name: str, steps: int) -> Callable[[], int]:
    """Random actions, with every reset, and so every new labyrinth, counted in."""
    env = gymnasium.make(name)
    env.reset(seed=0)
    env.action_space.seed(0)

    def lap() -> int:
        for _ in range(steps):
            _, _, terminated, truncated, _ = env.step(env.action_space.sample())
            if terminated or truncated:
                env.reset()
        return steps

    return lap


def ring_rounds(players: int, rounds: int) -> Callable[[], int]:
    """Classic labyrinths with all beasts. Every player gives a random order and gets a report each round."""
    dice = Dice(seed_from("engine"), "orders")
    labyrinths = [generate_ring(seed_from(f"engine {number}")) for number in range(8)]
    shots = [dice.choice(DIRECTIONS) if dice.chance(PERCENT_OF_SHOTS) else None for _ in range(9973)]
    orders = cycle([Order((THROW, Move(dice.choice(DIRECTIONS), shot))) for shot in shots])
    seeds = map(seed_from, count())

    def lap() -> int:
        played = 0
        for labyrinth in labyrinths:
            game = RingGame.begin(labyrinth, next(seeds))
            names = [game.join(f"Player {seat}").name for seat in range(players)]
            while game.world.round < rounds and not game.world.over:
                for name in names:
                    game.order(name, next(orders))
                game.play_round()
            played += game.world.round
        return played

    return lap


def rates(*laps: Callable[[], int]) -> list[float]:
    """What each does in a second of processor time."""
    done, spent = [0] * len(laps), [0.0] * len(laps)
    for _ in range(LAPS):
        for number, lap in enumerate(laps):
            began = time.process_time()
            done[number] += lap()
            spent[number] += time.process_time() - began
    return [amount / seconds for amount, seconds in zip(done, spent, strict=True)]


def main() -> None:
    peer, treasure, rounds_of_4, rounds_of_40 = rates(
        gymnasium_steps("MiniGrid-FourRooms-v0", 3000),
        gymnasium_steps("labirint/Treasure-v0", 30_000),
        ring_rounds(4, 1000),
        ring_rounds(40, 200),
    )
    turns, growth = 4 * rounds_of_4, rounds_of_4 / rounds_of_40
    print(f"MiniGrid-FourRooms-v0  {peer:9,.0f} steps/s")
    print(f"labirint/Treasure-v0   {treasure:9,.0f} steps/s  {treasure / peer:5.1f} x MiniGrid (at least 5)")
    print(f"Ring, 4 players        {turns:9,.0f} turns/s  {turns / peer:5.1f} x MiniGrid (at least 5)")
    print(f"Ring, 40 players       {rounds_of_40:9,.0f} rounds/s {growth:5.1f} x a round of 4 (at most 12)")
    sys.exit(0 if min(treasure, turns) >= 5 * peer and growth <= 12 else 1)


if __name__ == "__main__":
    main()
