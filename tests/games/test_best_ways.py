"""The thread's search, checked against really walking every way that visits no cell twice."""

from dataclasses import replace

from labirint.board import DIRECTIONS
from labirint.games.steps import MOVES
from labirint.games.treasure.objects import Object
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.rules import snapshot
from labirint.games.treasure.rules.run import Run
from labirint.games.treasure.rules.shortest import shortest_way
from labirint.games.treasure.rules.terrain import Terrain
from labirint.maps import read_map
from tests.support.map_files import file_of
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


def test_the_shortest_way_uses_the_starting_ladder_and_the_best_way_does_not():
    labyrinth = read_map(file_of("treasure", "| x   p   p   o |"))
    assert (shortest_way(labyrinth), Terrain(labyrinth).best_way(labyrinth.entrance).moves) == (5, 7)


def fewest_moves_of_any_walk(labyrinth):
    walks, fewest, escapes = [snapshot.snapshot(Run(labyrinth))], {}, []
    for saved in walks:
        for move in MOVES:
            run = snapshot.resume(labyrinth, saved)
            run.step(move)
            after = snapshot.snapshot(run)
            position = str(after | {"moves": 0, "round": 0})
            if run.outcome == "escaped":
                escapes.append(run.moves)
            elif not run.outcome and run.moves < fewest.get(position, run.moves + 1):
                fewest[position] = run.moves
                walks.append(after)
    return min(escapes, default=None)


def test_no_walk_without_bombs_is_shorter_than_the_shortest_way():
    labyrinths = [random_treasure_map(dice_for(seed), width=4, height=3) for seed in range(40)]
    shortest = [shortest_way(labyrinth) for labyrinth in labyrinths]
    assert shortest == [fewest_moves_of_any_walk(labyrinth) for labyrinth in labyrinths]
    assert len(set(shortest)) > 4
