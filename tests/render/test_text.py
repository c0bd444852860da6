from labirint.maps import read_map
from labirint.render.text import map_key, map_text
from tests.support.map_files import RING, file_of


def row_of(labyrinth, state):
    return map_text(labyrinth, state).splitlines()[2]


def test_a_map_is_drawn_with_its_coordinates_things_and_beasts():
    assert map_text(read_map(RING)).splitlines() == [
        "    A   B   C",
        "  +   +---+---+",
        "1   N  Rr+| o",
        "  +   +---+   +",
        "2           B",
        "  +---+   +---+",
        "3 |Cv     | # |",
        "  +---+   +---+",
    ]


def test_a_state_replaces_what_lay_there_at_the_start():
    labyrinth = read_map(file_of("ring", "|           |", keys='things = [{ at = "A1", axes = 1 }]'))
    state = {
        "players": {"Ann": {"at": "B1"}, "Gone": {"at": None}},
        "beasts": [{"kind": "gollum", "at": "B1"}],
        "floor": {"C1": {"arrows": 1, "axes": 0, "rings": ["false"]}},
    }
    assert row_of(labyrinth, state) == "1 |    1G  ra |"
    assert map_key("en", labyrinth, state).endswith("Players: 1 Ann, 2 Gone")


def test_two_players_in_a_cell_do_not_read_as_one_number():
    labyrinth = read_map(file_of("treasure", "| x   o |"))
    assert row_of(labyrinth, {"players": {"Ann": {"at": "A1"}, "Bob": {"at": "A1"}}}) == "1 |1+   o |"
