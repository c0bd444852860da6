import pytest

from labirint.games.reports import Stopped
from labirint.games.treasure.events import (
    Arrived,
    Blasted,
    Carried,
    Delayed,
    Escaped,
    Got,
    Healed,
    Hurt,
    Lost,
    Perished,
    Refused,
    Resigned,
    Used,
)
from tests.support.diagrams import treasure


def test_the_entrance_is_no_way_out():
    assert treasure("| x   .   o |").walk("east, west") == [Arrived("entrance")]


def test_the_end_of_the_run_ends_the_program_and_the_report():
    run = treasure("| x   o   . |")
    run.walk("2 east")
    assert run.reports[-1].events == (Arrived("exit"), Escaped(1))


def test_resigning_ends_the_run():
    report = treasure("| x   o |").run.resign()
    assert (report.round, report.step, report.events) == (1, None, (Resigned(),))


def test_one_pit_acts_every_time():
    assert treasure("| x   p   o |").walk("east, west, east") == [Arrived("pit"), Delayed(2)]


def test_an_aid_kit_gives_two_lives_at_most():
    run = treasure("| x   m   *   a   o |")
    assert run.walk("no stop on hurt, 3 east") == [Arrived("aid"), Healed(2)]
    assert run.here.lives == 4


def test_an_aid_kit_heals_up_to_the_maps_own_starting_lives():
    assert treasure("| x   *   a   o |", lives=2).walk("no stop on hurt, 2 east") == [
        Arrived("aid"),
        Healed(1),
    ]


def test_the_mouth_does_nothing():
    assert treasure("| x   ~   <   o |").walk("east") == [Arrived("mouth")]


def test_a_river_carries_round_its_bends_and_says_nothing_of_the_way():
    run = treasure(
        """
        | x   >   v |
          -   -   .
        | o   ~   < |
        """
    )
    assert run.walk("east") == [Arrived("river"), Carried()]
    assert (run.at, run.here.walls, run.here.moves) == ("B2", "NS", 1)


def test_depot_cells_that_touch_are_one_depot_and_others_are_not():
    run = treasure("| x   d   d   .   d   o |")
    assert run.walk("2 east") == [Arrived("depot", spent=True)]
    assert run.walk("2 east") == [Arrived("depot"), Got("bomb", 6)]


def test_a_bomb_at_a_wall_spares_what_is_behind_it_and_the_wall_is_gone_from_both_sides():
    run = treasure("| x | m   o |")
    assert run.walk("bomb east") == [Blasted("wall")]
    assert run.walk("east") == [Arrived("monster"), Hurt(2)]
    assert run.here.walls == "NS"


@pytest.mark.parametrize(
    ("mark", "name"),
    [("tr", "room"), ("c", "chest"), ("p", "pit"), ("*", "stakes"), ("b", "bonus"), ("a", "aid")],
)
def test_a_bomb_through_an_open_side_empties_the_next_cell(mark, name):
    run = treasure(f"| x   {mark}   o |")
    assert run.walk("bomb east") == [Blasted(name)]
    assert run.walk("east") == [Arrived("empty")]


def test_a_spent_object_can_be_destroyed_too():
    run = treasure("| x   c   o |")
    assert run.walk("east, west, bomb east") == [Blasted("chest")]
    assert run.walk("east") == [Arrived("empty")]


@pytest.mark.parametrize(
    ("diagram", "order"),
    [
        ("| x   .   m   o |", "bomb east"),
        ("| x   .   o |", "east, bomb west"),
        ("| x   >   ~   o |", "bomb east"),
        ("| x   ~   <   o |", "bomb east"),
        ("| x   d   o |", "east, west, bomb east"),
    ],
)
def test_a_bomb_hits_nothing(diagram, order):
    assert treasure(diagram).walk(order) == [Blasted("nothing")]


def test_a_full_depot_goes_off_through_an_open_side_and_can_kill():
    assert treasure("| x   d   o |", lives=1).walk("bomb east") == [Blasted("depot"), Hurt(1), Perished()]


def test_a_shield_takes_the_depots_blast():
    assert treasure("| x   b | d   o |").walk("east, bomb east") == [Blasted("depot"), Used("shield")]


def test_shields_add_up_and_do_not_stop_the_program():
    run = treasure("| x   b   b   m   *   *   o |", cells=[{"at": "C1", "holds": "shield"}])
    assert run.walk("6 east") == [Arrived("stakes"), Hurt(1), Stopped("hurt")]
    assert (run.at, run.here.lives) == ("F1", 4)


def test_a_shield_is_kept_from_a_harmless_monster_and_does_not_stop_a_thief():
    thieves = [{"at": "C1", "lives": 0}, {"at": "D1", "lives": 9, "moves": 3, "bombs": 5}]
    run = treasure("| x   b   m   m   o |", cells=thieves)
    assert run.walk("2 east") == [Arrived("monster")]
    assert run.walk("east") == [Arrived("monster"), Used("shield"), Delayed(3), Lost("bomb", 3)]
    assert run.walk("west, east") == [Arrived("monster"), Hurt(5), Perished()]


def test_nothing_is_stolen_from_a_walker_with_no_bombs():
    run = treasure("| x   m   o |", cells=[{"at": "B1", "bombs": 1}], bombs=0)
    assert run.walk("east") == [Arrived("monster"), Hurt(2)]


def test_a_monster_that_bites_once_is_then_spent():
    run = treasure("| x   m   o |", monsters_bite="once")
    assert run.walk("no stop on hurt, east, west, east") == [Arrived("monster", spent=True)]
    assert run.here.lives == 3


def test_items_are_dealt_row_by_row_and_a_named_one_uses_up_its_place():
    run = treasure("| x   c   c |\n| o   c   c |", cells=[{"at": "C1", "holds": "thread"}])
    found = [run.walk(step)[-1].item for step in ("east", "east", "south", "west")]
    assert found == ["bomb", "thread", "bomb", "compass"]


def test_only_the_room_and_the_chests_count_as_treasures_and_only_once():
    run = treasure("| x   tr   c   b   d   o |")
    run.walk("4 east, 4 west")
    assert run.run.treasures == 2


def test_the_lantern_counts_cells_up_to_each_wall_as_it_is_now():
    run = treasure("| x   b   m   . | o |\n| .   .   .   .   . |", cells=[{"at": "B1", "holds": "lantern"}])
    assert run.here.sight is None
    run.walk("east")
    assert run.here.sight == {"N": 0, "E": 2, "S": 1, "W": 1}
    run.walk("no stop on hurt, 2 east, bomb east")
    assert run.here.sight == {"N": 0, "E": 1, "S": 1, "W": 3}


def test_the_compass_gives_the_exits_bearing():
    run = treasure(
        """
        | x   c   . |
        | .   o   . |
        | .   .   . |
        """,
        cells=[{"at": "B1", "holds": "compass"}],
    )
    run.walk("2 east, 2 south, 2 west, 2 north")
    assert [report.events[-1].exit for report in run.reports] == [
        None,
        "S",
        "SW",
        "W",
        "NW",
        "N",
        "NE",
        "E",
        "SE",
    ]


@pytest.mark.parametrize(
    ("diagram", "way"),
    [
        pytest.param("| x   tr   . |\n| .   .   o |", "ES", id="gives every best side"),
        pytest.param("| x   tr   p |\n| .   .   o |", "S", id="counts a pit even with a ladder"),
        pytest.param("| x   tr   * |\n| .   m   o |", "E", id="loses the fewest lives"),
        pytest.param("| x   tr   m   m   m   o |", "E", id="does not mind how few lives are left"),
        pytest.param("| x   tr   v |\n| .   .   v |\n| .   o   ~ |", "ES", id="rides the river"),
        pytest.param("| x   tr | o |", "", id="gives no side when there is no way"),
    ],
)
def test_the_thread(diagram, way):
    run = treasure(diagram)
    run.walk("east")
    assert run.here.way == way


def test_the_thread_follows_the_labyrinth_as_bombs_change_it():
    run = treasure("| x   tr   m   o |\n| .   .   .   . |")
    run.walk("east, bomb east")
    assert [report.events[-1].way for report in run.reports] == [None, "S", "E"]


@pytest.mark.parametrize(("diagram", "steps"), [("| x   c   .   o |", 1), ("| x   *   a   .   o |", 2)])
def test_a_walker_may_stop_on_a_find_or_a_healing(diagram, steps):
    run = treasure(diagram)
    assert run.walk("no stop on hurt, stop on find, 4 east")[-1] == Stopped("find")
    assert run.here.moves == steps


def test_a_refused_bomb_stops_the_program():
    assert treasure("| x   o |", bombs=0).walk("bomb east, east") == [Refused("no_bombs"), Stopped("refused")]
