from labirint.board import E, N, S, W
from labirint.notebook import Placement, Side, fit, placements, route
from tests.support.notebooks import treasure_notebook


def test_the_river_cell_is_known_only_as_river_and_the_new_scrap_begins_at_a_mouth():
    first, second = treasure_notebook("| x   >   ~   o |", "e").scraps
    river = first.cells[1, 0]
    assert (river.on, river.sides) == ("river", [Side.UNKNOWN] * 3 + [Side.OPEN])
    assert (second.began, second.cells[0, 0].on) == ("river", "mouth")


def test_the_lantern_proves_the_sides_along_a_line_and_nothing_of_what_is_in_the_cells():
    lantern = [{"at": "B1", "holds": "lantern"}]
    cells = treasure_notebook("| x   b   m   . | o |", "e", cells=lantern).scrap.cells
    assert [(cells[x, 0].on, cells[x, 0].sides[E]) for x in (2, 3)] == [(None, Side.OPEN), (None, Side.WALL)]
    assert (4, 0) not in cells


def test_bombs_leave_their_marks():
    scrap = treasure_notebook("| m   x | o |", "bomb w, bomb e, bomb n").scrap
    assert scrap.cells[0, 0].sides == [Side.OUTER, Side.BLASTED, Side.WALL, Side.OPEN]
    assert (scrap.cells[-1, 0].on, scrap.cells[-1, 0].destroyed) == ("empty", "monster")


def test_a_depot_that_goes_off_behind_a_wall_is_spent_and_costs_the_cell_nothing():
    notebook = treasure_notebook("| x | d   o |", "bomb e")
    depot = notebook.scrap.cells[1, 0]
    assert (depot.on, depot.spent, depot.sides[W], notebook.cell.hurt) == ("depot", True, Side.BLASTED, 0)


def test_a_route_goes_round_danger_however_long_the_way():
    notebook = treasure_notebook("| x   *   . | o |\n| .   .   .   . |", "e, e, s, w, w, n")
    assert route(notebook, (2, 0)) == [S, E, E, N]
    assert notebook.is_dangerous(notebook.scrap.cells[1, 0])


def test_a_route_may_end_in_the_river_but_never_crosses_it():
    notebook = treasure_notebook("| x   >   ~   o |", "e", "w")
    assert route(notebook, (-1, 0)) == [W]
    assert route(notebook, (-2, 0)) is None


def test_a_wall_blown_up_on_a_scrap_between_two_others_is_no_clash_for_them():
    notebook = treasure_notebook("| x   >   ~ | .   o |", "e", "w", "bomb e, w")
    _, before, _, after = notebook.scraps
    assert fit(before, after).clash == [(0, 0)]
    assert fit(before, after, blasts=notebook.blasts_between({1, 3})).clash == []
    assert not notebook.blasts_between({1, 2, 3})


def test_there_is_one_entrance():
    first, second = treasure_notebook("| x   > v |\n| .   . ~ |\n| o | . . |", "e", "w, w, n").scraps
    assert set(fit(first, second, Placement(x=20, y=20)).clash) == {(0, 0), (18, 19)}
    assert placements(first, second)[0].placement == Placement(x=2, y=1)


def test_nothing_lies_beyond_the_outer_wall():
    first, second = treasure_notebook("| x   >   ~   .   o |", "bomb w, e").scraps
    assert (-9, 0) in fit(first, second, Placement(x=-9)).clash
    assert (0, 0) in fit(second, first, Placement(x=9)).clash
    assert fit(first, second, Placement(x=9)).clash == []
