"""The way to the nearest untried side."""

import pytest

from labirint.board import DIRECTIONS
from labirint.cli.terminal.solo import SoloGame
from labirint.dice import seed_from
from labirint.errors import GameError
from labirint.games.program import Order
from labirint.games.steps import MOVES
from labirint.maps import write_map
from labirint.notebook import foresee
from labirint.notebook.gestures import likely_moves, run_step, steps_to_untried
from labirint.presets import make_map
from labirint.table import Labyrinth
from tests.support.desks import corridor


def alone(text):
    return SoloGame(Labyrinth.of(text, seed_from(1)), "Ann", [], "weak")


def known(scrap):
    return sum(bool(cell.visits) + sum(map(bool, cell.sides)) for cell in scrap.cells.values())


@pytest.mark.parametrize(("game", "preset"), [("treasure", "kids"), ("treasure", "daily"), ("ring", "first")])
@pytest.mark.parametrize("seed", range(4))
def test_every_walk_teaches_something(game, preset, seed):
    game = alone(write_map(make_map(game, preset, seed_from(seed))))
    for _ in range(40):
        scrap = game.notebook.scrap
        before, steps = known(scrap), steps_to_untried(game.notebook, scrap)
        if game.table.over or not steps:
            break
        game.play(Order(tuple(steps)))
        game.draw()
        assert known(scrap) > before or game.notebook.scrap is not scrap or game.table.over


def test_it_does_not_walk_back_over_what_cost_a_life():
    game = alone(corridor("treasure", "o   x   *    "))
    game.play(game.read("no stop on hurt, 2 east"))
    with pytest.raises(GameError, match="gesture-nothing-untried"):
        game.order_to_untried()


@pytest.mark.parametrize(("name", "preset"), [("treasure", "kids"), ("treasure", "daily")])
def test_a_run_is_foreseen_as_it_is_then_played(name, preset):
    game = alone(write_map(make_map(name, preset, seed_from(3))))
    longest = 0
    for turn in range(80):
        notebook, way = game.notebook, DIRECTIONS[turn * 7 // 3 % 4]
        scrap, walked = notebook.scrap, len(notebook.scrap.trail)
        moves = [MOVES[move] for move in likely_moves(notebook, scrap, [(way, True)])]
        path = foresee(notebook, moves)[1:]
        is_known = all(place in scrap.cells and scrap.cells[place].visits for place in path)
        game.play(Order((run_step(game.kind, way),)))
        game.draw()
        if game.table.over or game.notebook.scrap is not scrap:
            break
        assert scrap.trail[walked : None if is_known else walked + len(path)] == path
        longest = max(longest, len(path))
    assert longest > 1
