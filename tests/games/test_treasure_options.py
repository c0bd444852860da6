"""The options that are ours, and the presets' promises."""

from dataclasses import replace

import pytest

from labirint.board import DIRECTIONS
from labirint.dice import Dice, seed_from
from labirint.games.steps import MOVES
from labirint.games.treasure import events
from labirint.games.treasure.cell import SURE
from labirint.games.treasure.maps.challenge import blasted_way, needs_a_guess
from labirint.games.treasure.notebook import TreasureNotebook
from labirint.games.treasure.objects import HAZARDS
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.rules.run import Outcome, Run
from labirint.games.treasure.rules.snapshot import resume, snapshot
from labirint.notebook import beyond, route
from labirint.presets import make_map
from labirint.render.notebook_svg import notebook_svg
from tests.support import random_games, walks
from tests.support.diagrams import treasure


def test_a_sign_counts_the_hazards_next_door_through_walls_and_after_they_are_gone():
    game = treasure("| m | x   p   o |\n . . . .\n| * . . . |", signs=True)
    assert game.here.danger == 2
    game.walk("bomb e")
    assert game.here.danger == 2
    assert treasure("| m   x   o |").here.to_json().keys().isdisjoint({"danger", "exit"})


def test_following_a_corridor_stops_at_a_sign():
    game = treasure("| x   .   .   m   o |", signs=True)
    game.walk("follow the corridor east")
    assert (game.at, game.here.lives) == ("C1", 5)


def test_the_compass_points_from_the_start():
    assert treasure("| x . |\n| . o |", compass=True).here.exit == "SE"


def test_one_who_comes_back_pays_in_moves_and_stays_where_they_fell():
    game = treasure("| x   m   o |", cells=[{"at": "B1", "lives": 5, "moves": 1}], lives=2, comeback=10)
    assert game.walk("no stop on hurt, e") == [
        events.Arrived("monster"),
        events.Hurt(2),
        events.Revived(10),
        events.Delayed(1),
    ]
    assert (game.at, game.here.lives, game.here.moves) == ("B1", 2, 12)
    assert game.walk("e")[-1] == events.Escaped(13)


def test_a_resumed_run_keeps_the_options_that_it_was_begun_with():
    labyrinth = treasure("| x   m   o |").run.map
    run = resume(labyrinth, snapshot(Run(labyrinth, TreasureOptions(lives=1, signs=True, comeback=3))))
    told = run.step(MOVES[1]).events
    assert (events.Revived(3) in told, told[-1].danger) == (True, 0)


@pytest.mark.parametrize("make", [random_games.random_treasure_map, walks.random_treasure_map])
def test_what_the_notebook_makes_of_the_signs_is_true(make):
    proved = 0
    for number in range(80):
        dice = Dice(seed_from(number), "signs")
        run = Run(replace(make(dice), options=TreasureOptions(signs=True, comeback=1)))
        notebook, sheet = TreasureNotebook(), run.map.board.sheet
        notebook.read(run.first_report())
        while not run.outcome and run.round < 60:
            x, y = sheet.place_of(run.cell)
            for way in (way for way in DIRECTIONS if notebook.cell.sides[way].is_open):
                cell = notebook.scrap.cells[beyond(notebook.place, way)]
                there = sheet.cell_at(x + way.offset[0], y + way.offset[1])
                if cell.threat == SURE:
                    proved += 1
                    assert run.map.objects.get(there) in HAZARDS, number
                elif not cell.on and not cell.threat:
                    assert run.terrain.objects.get(there) not in HAZARDS, number
            notebook.read(run.step(random_games.random_treasure_step(dice)))
    assert proved


def test_signs_and_threats_are_drawn():
    game, notebook = treasure("| . . . m |\n| x . * . |\n| . . . o |", signs=True), TreasureNotebook()
    game.walk("n e s s n n e")
    for report in game.reports:
        notebook.read(report)
    picture = notebook_svg(notebook, "en")
    assert all(words in picture for words in ("may be a hazard", "prove a hazard", "two hazards next door"))


def test_a_guess_is_needed_only_where_the_signs_prove_no_way():
    assert needs_a_guess(treasure("| x . . o |\n| . m . . |").run.map)
    assert not needs_a_guess(treasure("| x . . o |\n| . . . . |\n| . m . . |").run.map)


def test_on_a_daily_labyrinth_one_who_enters_only_unmarked_cells_escapes_unhurt():
    for number in range(8):
        run, notebook = Run(make_map("treasure", "daily", seed_from(f"careful {number}"))), TreasureNotebook()
        assert blasted_way(run.map) >= 14
        notebook.read(run.first_report())
        while not run.outcome:
            cells = notebook.scrap.cells
            trail = reversed(notebook.scrap.trail)
            doors = ((at, way) for at in trail for way in DIRECTIONS if cells[at].sides[way].is_open)
            at, way = next(
                (at, way) for at, way in doors if not ((new := cells[beyond(at, way)]).visits or new.threat)
            )
            for step in (*route(notebook, at), way):
                notebook.read(run.step(MOVES[step]))
        assert (run.outcome, run.lives) == (Outcome.ESCAPED, 3)


def test_no_bomb_makes_a_labyrinth_for_children_trivial():
    assert blasted_way(treasure("| x | o . |\n| . . . |").run.map) == 2
    assert min(blasted_way(make_map("treasure", "kids", seed_from(number))) for number in range(30)) >= 10
