"""A standard Treasure map should take at most 10 times as long as mazelib's bare 20 by 20 maze."""

import time

from mazelib import Maze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

from labirint.dice import seed_from
from labirint.games.ring.maps.generator import generate_ring
from labirint.games.treasure.maps.generator import generate_treasure

MAPS = 200


def bare_maze(seed):
    maze = Maze(seed)
    maze.generator = BacktrackingGenerator(20, 20)
    maze.generate()


def main():
    makers = {
        "mazelib": bare_maze,
        "Treasure": lambda seed: generate_treasure(seed_from(seed)),
        "Ring": lambda seed: generate_ring(seed_from(seed)),
    }
    seconds = dict.fromkeys(makers, 0.0)
    # Turn about, so that a busy moment costs each the same.
    for seed in range(MAPS):
        for name, make in makers.items():
            started = time.process_time()
            make(seed)
            seconds[name] += time.process_time() - started
    for name, spent in seconds.items():
        print(
            f"{name:9} {1000 * spent / MAPS:6.1f} ms a map {spent / seconds['mazelib']:5.1f} times mazelib's"
        )


if __name__ == "__main__":
    main()
