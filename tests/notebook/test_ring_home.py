"""Lives that the notebook joins by itself, and what keen sight proves."""

from dataclasses import replace

import pytest

from labirint.board import DIRECTIONS, E, Surface
from labirint.dice import Dice, seed_from
from labirint.games.program import Order
from labirint.games.ring.bots.weak import WeakBot
from labirint.games.ring.cell import VOLCANO, Heap
from labirint.games.ring.events import Home
from labirint.games.ring.rules.game import RingGame
from labirint.notebook import ORIGIN, Side, new_notebook
from labirint.presets import make_map
from tests.support.notebooks import ring_notebook


def test_a_life_that_begins_at_home_goes_on_the_same_scrap():
    notebook = ring_notebook("| A   false   v |", "e, e, throw", landing="home", points_to_win=5)
    (scrap,) = notebook.scraps
    assert (notebook.place, scrap.trail, notebook.points) == (ORIGIN, [ORIGIN], 1)
    assert scrap.cells[2, 0].thrown == "destroyed"


def test_coming_home_rubs_out_what_has_passed_and_keeps_what_lasts():
    notebook = ring_notebook("| A   arrow   nazgul |", "e, drop 2 arrows, e", landing="home", nazgul_pace=9)
    cells = notebook.scrap.cells
    assert (cells[1, 0].beast_near, cells[1, 0].saw_someone, cells[1, 0].found) == (0, 0, Heap())
    assert (cells[1, 0].dropped, cells[2, 0].deaths) == (Heap(arrows=2), 1)


@pytest.mark.parametrize(("then", "ways"), [("s, 10 wait", "E"), ("s, 11 wait", ""), ("e, e", "")])
def test_a_glint_is_drawn_until_it_is_old_or_the_ring_is_taken(then, ways):
    notebook = ring_notebook("| A   .   true |\n| .   .   . |", f"wait, {then}", keen_sight=True)
    assert notebook.scrap.cells[ORIGIN].look().pointers == ways


def test_a_glint_through_a_side_that_stops_the_player_proves_a_volcano():
    scrap = ring_notebook("| A   v   true |", "e", keen_sight=True).scrap
    assert (scrap.side(ORIGIN, E), scrap.cells[1, 0].on) == (Side.OPEN, VOLCANO)


@pytest.mark.parametrize("surface", Surface)
def test_whatever_is_drawn_across_lives_is_true(surface):
    """Each place of a scrap is always one cell, facing one way. At times the referee changes `landing`."""
    seed = seed_from(f"home on a {surface}")
    labyrinth, dice = make_map("ring", "party", seed, surface), Dice(seed, "test")
    options = replace(labyrinth.options, points_to_win=999, round_limit=0, compass_on_landing="random")
    game = RingGame.begin(replace(labyrinth, options=options), seed)
    seats = [(game.join(name), WeakBot(options, dice), new_notebook("ring")) for name in "AB"]
    truths = {(player.name, 0, ORIGIN): (player.cell, player.compass) for player, _, _ in seats}
    joins = 0
    for number in range(400):
        game.world.options = replace(options, landing="anywhere" if number % 150 > 110 else "home")
        for player, bot, _ in seats:
            game.order(player.name, Order(tuple(bot.order())))
        reports = game.play_round()
        for player, bot, notebook in seats:
            bot.observe(reports[player.name])
            notebook.read(reports[player.name])
            joins += Home() in reports[player.name].events
            truth = (player.cell, player.compass)
            assert truths.setdefault((player.name, notebook.scrap.number, notebook.place), truth) == truth
            assert (notebook.cell.on == VOLCANO) == (player.cell in labyrinth.volcanoes)
            for way, side in zip(DIRECTIONS, notebook.cell.sides, strict=True):
                if side in (Side.OPEN, Side.WALL):
                    assert labyrinth.board.has_wall(player.cell, player.compass[way]) == (side is Side.WALL)
    assert joins >= 5
