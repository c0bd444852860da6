"""The thread's search, checked against really walking every way that visits no cell twice."""

from dataclasses import replace

from labirint.board import DIRECTIONS
from labirint.games.steps import MOVES
from labirint.games.treasure.objects import Object
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.run import Run
from labirint.games.treasure.terrain import Terrain
from tests.support.random_games import dice_for, random_treasure_map

_HELPFUL = (Object.AID, Object.BONUS, Object.CHEST, Object.ROOM)
_LIVES = 1000


def walk_everywhere(bare, cell, visited):
    """The lives, moves and first side of every way to the exit."""
    for direction in DIRECTIONS:
        run = Run(bare, TreasureOptions(lives=_LIVES, ladders=0))
        run.cell = cell
        run.step(MOVES[direction])
        if run.cell == bare.exit:
            yield 0, run.moves, direction
        elif run.cell not in visited:
            for lives, moves, _ in walk_everywhere(bare, run.cell, visited | {run.cell}):
                yield _LIVES - run.lives + lives, run.moves + moves, direction


def test_best_ways_are_the_best_of_all_ways():
    kinds_of_answer = set()
    for seed in range(60):
        labyrinth = random_treasure_map(dice_for(seed), width=4, height=3)
        bare = replace(labyrinth, objects={c: o for c, o in labyrinth.objects.items() if o not in _HELPFUL})
        terrain = Terrain(labyrinth)
        for cell in set(labyrinth.board.cells) - {labyrinth.exit, *labyrinth.flows}:
            ways = list(walk_everywhere(bare, cell, {cell}))
            best = min((way[:2] for way in ways), default=None)
            sides = sorted({way[2] for way in ways if way[:2] == best})
            assert (terrain.best_way(cell), terrain.best_sides(cell)) == (best, sides), (seed, cell)
            kinds_of_answer.add(len(sides))
    assert kinds_of_answer >= {0, 1, 2}
