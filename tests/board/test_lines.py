import pytest

from labirint.board import COMPASSES, PLAIN, UNREACHABLE, Board, Compass, E, N, Sheet, Surface, W, side_of


def line(board, start, direction):
    return " ".join(map(board.sheet.name_of, board.line(board.sheet.cell_named(start), direction)))


def test_a_line_starts_at_the_next_cell_and_ends_at_a_wall():
    board = Board(Sheet(5, 1), walls=[side_of(3, E)])
    assert line(board, "B1", E) == "C1 D1"
    assert line(board, "B1", N) == ""


def test_a_closed_line_ends_in_the_cell_that_it_left():
    assert line(Board(Sheet(3, 1, Surface.CYLINDER)), "A1", W) == "C1 B1 A1"


def test_a_line_goes_twice_round_a_moebius_strip():
    assert line(Board(Sheet(2, 2, Surface.MOEBIUS)), "A1", E) == "B1 A2 B2 A1"


def test_a_line_may_cross_itself():
    assert line(Board(Sheet(3, 3, Surface.TRIANGLE)), "B2", E) == "C2 B1 B2 B3 A2 B2"


def test_nobody_sees_their_own_back():
    assert Board(Sheet(3, 1, Surface.CYLINDER)).sight(0) == {1, 2}


def test_distances_cross_seams_and_not_walls():
    board = Board(Sheet(5, 2, Surface.CYLINDER), walls=[side_of(0, E)], rocks=[5, 7, 8, 9, 1])
    assert list(board.distances(0)[:7]) == [0, UNREACHABLE, 3, 2, 1, UNREACHABLE, UNREACHABLE]


def test_there_are_eight_compasses_and_each_can_be_undone():
    assert {compass.name for compass in COMPASSES} == {"NE", "NW", "SE", "SW", "EN", "ES", "WN", "WS"}
    for compass in COMPASSES:
        assert compass.then(compass.inverse()) == compass.inverse().then(compass) == PLAIN


def test_a_compass_carries_a_point_to_the_sheet():
    assert Compass.named("ES").carry(2, -1) == (1, 2)


@pytest.mark.parametrize(
    ("name", "place"), [("A1", (0, 0)), ("B3", (1, 2)), ("Z1", (25, 0)), ("AA9", (26, 8))]
)
def test_cells_are_named_as_in_a_spreadsheet(name, place):
    sheet = Sheet(30, 10)
    assert sheet.name_of(sheet.cell_at(*place)) == name
    assert sheet.cell_named(name) == sheet.cell_at(*place)


@pytest.mark.parametrize("name", ["", "A0", "A11", "AE1", "1A", "A1 "])
def test_other_names_are_no_cells(name):
    assert Sheet(30, 10).cell_named(name) is None
