import pytest

from labirint.games.ring.events import (
    Died,
    Dropped,
    Found,
    GameOver,
    Idle,
    Killed,
    Kit,
    Passed,
    RingDestroyed,
    Volcano,
    Wall,
    Won,
)
from tests.support.diagrams import outcomes, ring


def test_an_arrow_flies_over_a_volcano():
    game = ring("| A   v   cow |")
    assert game.turn("A", "shoot east, west") == [Killed("cow"), Wall()]


def test_an_arrow_that_hits_nobody_is_gone_for_good():
    game = ring("| A   .   . |").play(A="shoot east, west")
    assert (game.reports["A"].kit, game.state["floor"]) == (Kit(4, False, False), {})


def test_an_arrow_kills_one_of_several_by_lot():
    def victim(seed):
        killed, _ = ring("| A   B+cow   C   . |", seed=seed).turn("A", "shoot east, west")
        return killed

    assert outcomes(victim) == {Killed("player", "B"), Killed("cow")}


def test_an_arrow_misses_those_in_the_archers_cell():
    assert ring("| A+B   . |").turn("A", "shoot east, west") == [Wall()]


def test_an_arrow_turns_with_the_seam():
    game = ring(
        """
        | .  cow  . |
        | .   .   A |
        | .   .   . |
        """,
        surface="triangle",
    )
    assert game.turn("A", "shoot east, south") == [Killed("cow"), Passed()]


def test_shots_and_blows_go_by_the_players_compass():
    game = ring("| B   A:EN   C |").give("A", axe=True)
    assert game.turn("A", "shoot north, axe south, east") == [
        Killed("player", "C"),
        Killed("player", "B"),
        Wall(),
    ]


@pytest.mark.parametrize("beast", ["bear", "nazgul", "gollum", "cow"])
def test_every_beast_can_be_killed_and_comes_back(beast):
    game = ring(f"| A   {beast} |")
    assert game.turn("A", "shoot east, west") == [Killed(beast), Wall()]
    assert game.at(beast) == "B1"


def test_the_shot_comes_before_the_blow():
    game = ring("| A   B   C |").give("A", axe=True)
    assert game.turn("A", "shoot east, east") == [Killed("player", "B"), Passed()]


def test_a_blow_kills_one_of_several_by_lot():
    def victim(seed):
        killed, _ = ring("| A   B+C   . |", seed=seed).give("A", axe=True).turn("A", "east")
        return killed.name

    assert outcomes(victim) == {"B", "C"}


@pytest.mark.parametrize("diagram", ["| A | B |", "| A   .   B |", "| A+B   . |"])
def test_a_blow_reaches_only_the_next_cell_and_not_through_a_wall(diagram):
    assert ring(diagram).give("A", axe=True).play(A="east").told("B") == [Idle()]


def test_a_blow_finds_an_invisible_player():
    game = ring("| A   B   . |").give("A", axe=True).give("B", ring="false")
    assert game.turn("A", "east") == [Killed("player", "B"), Passed()]


def test_a_blow_reaches_into_a_volcano_that_the_striker_cannot_enter():
    assert ring("| A   v+cow   . |").give("A", axe=True).turn("A", "east") == [Killed("cow"), Wall()]


def test_an_axe_clears_the_way_through_a_nazgul():
    assert ring("| A   nazgul |").give("A", axe=True).turn("A", "east") == [Killed("nazgul"), Passed()]


def test_a_victim_is_told_only_that_they_died():
    assert ring("| A   B |").play(A="shoot east, west").told("B") == [Died()]


@pytest.mark.parametrize(
    ("arrows", "axe", "order", "step"),
    [
        (0, False, "shoot north, axe south, east", {"move": "E"}),
        (1, False, "shoot north, east", {"shoot": "N", "move": "E"}),
        (0, True, "east", {"axe": "E", "move": "E"}),
        (0, True, "north", {"axe": "N", "move": "N"}),
        (0, True, "no axe, north", {"axe": False, "move": "N"}),
        (0, False, "throw", None),
    ],
)
def test_a_report_has_the_step_that_was_really_made(arrows, axe, order, step):
    assert ring("| A:WS   . |", arrows=arrows).give("A", axe=axe).play(A=order).step("A") == step


def test_one_who_is_killed_by_their_own_shot_neither_strikes_nor_moves():
    game = ring("| A   . |", surface="cylinder").give("A", axe=True).play(A="shoot east, east")
    assert (game.told("A"), game.step("A")) == ([Killed("player", "A"), Died()], {"shoot": "E"})


def test_a_bearer_who_walks_in_on_gollum_in_a_volcano_hears_the_result_and_dies():
    assert ring("| A   v+gollum |").give("A", ring="false").turn("A", "east") == [Volcano(), Died()]


def test_the_cow_may_be_walked_in_on():
    assert ring("| A   cow |").turn("A", "east") == [Passed()]


def test_one_of_several_rings_is_taken_by_lot():
    def taken_and_left(seed):
        game = ring("| A   true+false |", seed=seed)
        assert game.turn("A", "east") == [Passed(), Found(0, 0, 2)]
        return game["A"]["ring"], *game.state["floor"]["B1"]["rings"]

    assert outcomes(taken_and_left) == {("true", "false"), ("false", "true")}


def test_a_drop_before_the_move_is_left_behind():
    game = ring("| A   . |")
    assert game.turn("A", "drop 2 arrows, east") == [Dropped(2, 0, 0), Passed()]
    assert list(game.state["floor"]) == ["A1"]


def test_all_the_drops_after_a_move_are_done_in_its_turn_even_at_a_wall():
    game = ring("| A |").give("A", axe=True, ring="true")
    assert game.turn("A", "east, drop axe, drop ring") == [Wall(), Dropped(0, 1, 0), Dropped(0, 0, 1)]


def test_a_drop_after_a_wait_is_done_in_the_next_turn():
    game = ring("| A |")
    assert game.turn("A", "wait, drop arrows") == [Idle()]
    assert game.turn("A") == [Dropped(5, 0, 0), Idle()]


def test_a_player_drops_as_much_as_they_have():
    assert ring("| A |").turn("A", "drop 9 arrows, drop axe, drop ring") == [Dropped(5, 0, 0), Idle()]


def test_a_ring_can_be_exchanged_by_dropping_it_first():
    game = ring("| A   true |").give("A", ring="false").play(A="drop ring, east")
    assert (game["A"]["ring"], game.state["floor"]["A1"]["rings"]) == ("true", ["false"])


def test_a_throw_beside_a_volcano_is_skipped():
    assert ring("| A   o |").give("A", ring="true").turn("A", "throw, east") == [Volcano()]


def test_a_throw_takes_a_whole_turn():
    game = ring("| A   v |").give("A", ring="false").play(A="no stop on death, east, throw, west")
    assert game.turn("A") == [RingDestroyed()]
    assert game.turn("A") == [Wall()]


def test_a_win_ends_the_round_at_once():
    game = ring("| A   o | B   .   . | .   .   nazgul:W |").give("A", ring="true")
    game.play(rounds=3, A="wait, east, throw, west", B="wait, wait, east")
    assert game.reports["A"].events == (Won(), GameOver("A"))
    assert game.reports["B"].events == (GameOver("A"),)
    assert (game.at("B"), game.at("nazgul")) == ("C1", "F1")


def test_one_who_is_off_the_board_at_the_win_stays_off_it():
    game = (
        ring("| A   o | B   C |").give("A", ring="true").play(rounds=2, A="east, throw", B="wait, shoot e, w")
    )
    assert game.reports["C"].events == (Died(), GameOver("A"))
    assert game.at("C") is None
