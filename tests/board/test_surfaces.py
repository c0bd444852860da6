import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labirint.board import COMPASSES, DIRECTIONS, NOWHERE, PLAIN, Board, Direction, Sheet, Surface


def walk(board, cell, compass, route):
    """The cell and compass at the end of a route by that compass, or None if it meets a wall."""
    for direction in route:
        side = 4 * cell + compass[direction]
        if board.exits[side] == NOWHERE:
            return None
        cell, compass = board.exits[side], compass.then(board.twists.get(side, PLAIN))
    return cell, compass


def assert_short_routes_return(sheet):
    """The eight compasses turn the two routes into all their likes. Returns how many met no wall."""
    board = Board(sheet)
    walked = 0
    for route in ("NS", "NESW"):
        for cell in board.cells:
            for compass in COMPASSES:
                end = walk(board, cell, compass, [Direction[letter] for letter in route])
                assert end in (None, (cell, compass)), (sheet, sheet.name_of(cell), compass.name, route)
                walked += end is not None
    return walked


def small_sheets(surface):
    for width in range(1, 7):
        for height in range(1, 7):
            if surface.fits(width, height):
                for shift in range(width + 2) if surface is Surface.TORUS else (0,):
                    yield Sheet(width, height, surface, shift)


@pytest.mark.parametrize("surface", Surface)
def test_short_routes_return_home_on_every_small_sheet(surface):
    assert sum(map(assert_short_routes_return, small_sheets(surface))) > 500


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.sampled_from(Surface), st.integers(2, 100), st.integers(1, 6), st.integers(0, 1000))
def test_short_routes_return_home_on_large_sheets(surface, width, half_height, shift):
    height = 2 * half_height
    width = height if surface is Surface.TRIANGLE else width
    assert assert_short_routes_return(Sheet(width, height, surface, shift * (surface is Surface.TORUS)))


@pytest.mark.parametrize(
    ("surface", "start", "direction", "end"),
    [
        ("plane", "D2", "E", None),
        ("plane", "B1", "N", None),
        ("cylinder", "D2", "E", "A2 NE"),
        ("cylinder", "A1", "W", "D1 NE"),
        ("cylinder", "B4", "S", None),
        ("moebius", "D2", "E", "A3 SE"),
        ("moebius", "A1", "W", "D4 SE"),
        ("moebius", "B1", "N", None),
        ("torus", "D2", "E", "A2 NE"),
        ("torus", "D1", "N", "A4 NE"),
        ("torus", "A4", "S", "D1 NE"),
        ("klein", "D1", "E", "A4 SE"),
        ("klein", "B1", "N", "B4 NE"),
        ("projective", "A2", "W", "D3 SE"),
        ("projective", "B1", "N", "C4 NW"),
        ("projective", "A4", "S", "D1 NW"),
        ("pillow", "D1", "E", "D4 SW"),
        ("pillow", "A2", "W", "A3 SW"),
        ("pillow", "B4", "S", "B1 NE"),
        ("triangle", "D2", "E", "C1 ES"),
        ("triangle", "A2", "W", "C4 ES"),
        ("triangle", "B1", "N", "D3 WN"),
        ("triangle", "B4", "S", "A3 WN"),
        ("triangle", "D1", "E", None),
    ],
)
def test_an_edge_leads_where_the_rules_say(surface, start, direction, end):
    sheet = Sheet(4, 4, Surface(surface), shift=int(surface == "torus"))
    arrival = walk(Board(sheet), sheet.cell_named(start), PLAIN, [Direction[direction]])
    assert (arrival and f"{sheet.name_of(arrival[0])} {arrival[1].name}") == end


@pytest.mark.parametrize("surface", Surface)
def test_a_wall_stands_on_both_glued_sides_and_no_other(surface):
    sheet = Sheet(4, 4, surface)
    edges = set(Board(sheet).walls)
    for side in set(range(4 * sheet.size)) - edges:
        facing = sheet.facing_side(side)
        assert sheet.facing_side(facing) == side
        assert set(Board(sheet, [side]).walls) - edges == {side, facing}


def test_a_side_glued_to_its_own_cell_is_a_wall():
    assert Board(Sheet(1, 1, Surface.TORUS)).open_sides(0) == []


def test_every_side_of_a_rock_is_a_wall():
    board = Board(Sheet(3, 3, Surface.TORUS), rocks=[0])
    assert 0 not in board.cells
    assert 0 not in board.exits
    assert all(board.has_wall(0, direction) for direction in DIRECTIONS)
