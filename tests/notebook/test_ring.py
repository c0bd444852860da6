import pytest

from labirint.board import E, N, S, W
from labirint.games.ring.cell import Heap
from labirint.games.steps import MOVES
from labirint.notebook import Side, foresee, new_notebook, route
from labirint.notebook.route import venture
from tests.support.diagrams import ring
from tests.support.notebooks import ring_notebook


def test_a_bump_without_a_ring_is_a_wall_or_a_volcano():
    for diagram in ("| A | . |", "| A   v |"):
        assert ring_notebook(diagram, "e").scrap.side((0, 0), E) is Side.BLOCKED


def test_a_bump_with_a_ring_is_a_wall():
    assert ring_notebook("| A   false | . |", "e, e").scrap.side((1, 0), E) is Side.WALL


def test_a_ring_dropped_before_the_move_no_longer_tells_a_wall_from_a_volcano():
    notebook = ring_notebook("| A   false   v |", "e, wait, drop ring, e")
    assert (notebook.cell.sides[E], notebook.cell.dropped) == (Side.BLOCKED, Heap(rings=1))


def test_a_ring_dropped_after_the_move_was_there_for_the_bump():
    assert ring_notebook("| A   false |", "e, e, drop ring").cell.sides[E] is Side.WALL


def test_standing_beyond_a_bump_proves_the_wall_from_both_sides():
    scrap = ring_notebook("| A | . |\n| .   . |", "e, s, e, n").scrap
    assert scrap.side((0, 0), E) is scrap.side((1, 0), W) is Side.WALL


def test_a_volcano_beyond_a_bump_leaves_the_wall_unproved():
    scrap = ring_notebook("| A   v |\n| false   . |", "e, s, e, n").scrap
    assert (scrap.side((0, 0), E), scrap.side((1, 0), W)) == (Side.BLOCKED, Side.UNKNOWN)
    assert scrap.cells[1, 0].on == "volcano"


def test_a_kill_through_the_side_that_stops_the_player_proves_a_volcano():
    scrap = ring_notebook("| A   v   B |", "shoot e, e").scrap
    assert (scrap.side((0, 0), E), scrap.cells[1, 0].on, scrap.cells[1, 0].visits) == (
        Side.OPEN,
        "volcano",
        0,
    )


def test_one_kill_by_two_weapons_proves_neither_side():
    notebook = new_notebook("ring")
    game = ring("| B   A   . |").give("A", axe=True)
    notebook.read(game.play(A="shoot w, axe e, n").reports["A"])
    assert notebook.cell.sides == [Side.BLOCKED, Side.UNKNOWN, Side.UNKNOWN, Side.UNKNOWN]


def test_a_player_who_walks_into_a_nazgul_dies_in_the_new_cell():
    first, second = ring_notebook("| A   nazgul   .   . |", "e").scraps
    assert [cell.deaths for cell in first.cells.values()] == [0, 1]
    assert (second.began, second.trail) == ("death", [(0, 0)])


def test_a_player_killed_before_their_turn_dies_where_they_stood():
    game, notebook = ring("| B   A   .   . |"), new_notebook("ring")
    game.play()
    notebook.read(game.play(A="e", B="shoot e, n").reports["A"])
    assert {place: cell.deaths for place, cell in notebook.scraps[0].cells.items()} == {(0, 0): 1}


def test_what_is_sensed_after_a_death_belongs_to_the_new_scrap():
    first, second = ring_notebook("| A   nazgul |", "e", nazgul_pace=9).scraps
    assert not any(cell.beast_near for cell in first.cells.values())
    assert (second.cells[0, 0].beast_near, second.cells[0, 0].saw_someone) == (1, 1)


@pytest.mark.parametrize(
    ("row", "thrown", "began"),
    [("false   v", "destroyed", ["ring"]), ("true   v", "died", ["death"]), ("true   o", "won", [])],
)
def test_a_throw_marks_the_volcano(row, thrown, began):
    first, *later = ring_notebook(f"| A   {row} |", "e, e, throw").scraps
    assert (first.cells[2, 0].thrown, [scrap.began for scrap in later]) == (thrown, began)


def test_a_glued_sheet_is_drawn_unrolled():
    notebook = ring_notebook("| A   arrow |", "5e", surface="cylinder")
    assert list(notebook.scrap.cells) == [(x, 0) for x in range(6)]
    assert [cell.found.arrows for cell in notebook.scrap.cells.values()] == [0, 1, 0, 0, 0, 0]


def test_a_route_crosses_a_volcano_only_with_a_ring():
    diagram = "| A   false   v   . |"
    assert route(ring_notebook(diagram, "3e"), (0, 0)) == [W, W, W]
    assert route(ring_notebook(diagram, "3e, drop ring"), (0, 0)) is None


def test_a_program_is_foreseen_to_stay_put_at_what_is_known_to_stop_it():
    notebook = ring_notebook("| A   . |\n| .   . |", "n")
    assert foresee(notebook, [MOVES[way] for way in (N, E, S, S)]) == [(0, 0), (1, 0), (1, 1), (1, 2)]


def test_a_venture_walks_to_the_nearest_untried_side_of_its_goal():
    notebook = ring_notebook("| A   .   . |\n| .   .   . |", "e, e, s")
    assert venture(notebook, (0, 1), notebook.scrap) == [N, W, W, S]
    assert venture(notebook, (1, 1), notebook.scrap) == [W]
    assert venture(notebook, (0, 2), notebook.scrap) is None


@pytest.mark.parametrize(
    ("order", "way"), [("e, n", None), ("n, e", [W, N]), ("n, e, drop ring", None), ("e, w, n", None)]
)
def test_a_venture_tries_a_blocked_side_again_only_with_a_ring(order, way):
    notebook = ring_notebook("| A   false |", order)
    bumped = next(place for place, cell in notebook.scrap.cells.items() if cell.sides[N])
    assert venture(notebook, (bumped[0], -1), notebook.scrap) == way
