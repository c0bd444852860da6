"""Senses, death and landing, programs and their stops, joining and leaving."""

import pytest

from labirint.errors import OrderError
from labirint.games.reports import Stopped
from labirint.games.ring.events import BeastNear, Died, Idle, Passed, RingDestroyed, SeesSomeone, Wall
from tests.support.diagrams import outcomes, ring

SEES, NEAR = SeesSomeone(), BeastNear()


@pytest.mark.parametrize(
    ("diagram", "surface", "senses"),
    [
        ("| A   .   . |", "cylinder", []),
        ("| A+B |", "plane", [SEES]),
        ("| A+bear |", "plane", [SEES, NEAR]),
        ("| A   v   bear |", "plane", [SEES]),
        ("| A   B   C   bear |", "plane", [SEES]),
        ("| A | B |", "plane", []),
        ("| A   . |\n| .   bear |", "plane", []),
        ("| A | . | bear |", "plane", []),
        ("| A | . | bear |", "cylinder", [SEES, NEAR]),
        ("| A   #   bear |", "plane", []),
    ],
)
def test_senses(diagram, surface, senses):
    assert ring(diagram, surface=surface).play().senses("A") == senses


def test_a_bearer_sees_and_is_not_seen_even_in_the_same_cell():
    game = ring("| A+B |").give("A", ring="false").play()
    assert (game.senses("A"), game.senses("B")) == ([SEES], [])


def test_a_bear_with_a_ring_is_still_seen():
    assert ring("| A   .   bear   true |").play(A="east").senses("A") == [SEES]


def test_the_dead_do_not_stop_an_arrow():
    game = ring("| A+B   C   D |").play(A="shoot east, west", B="shoot east, west")
    assert game.told("C") == game.told("D") == [Died()]


def test_players_land_on_any_empty_cell_and_on_no_other():
    diagram = "| A   B | v | axe | gollum | . |"
    assert outcomes(lambda seed: ring(diagram, seed=seed).play(A="shoot e, w").at("B")) == {"B1", "F1"}


def test_each_thing_of_the_dead_lands_on_an_empty_cell_of_its_own():
    game = ring("| A   B" + " | ." * 7 + " |").give("B", axe=True, ring="true").play(A="shoot east, west")
    floor = game.state["floor"]
    assert [t["arrows"] + t["axes"] + len(t["rings"]) for t in floor.values()] == [1] * 7
    assert not {game.at("A"), game.at("B")} & set(floor)
    assert tuple(game.reports["B"].kit) == (0, False, False)


def test_players_land_before_beasts():
    def landing(seed):
        game = ring("| cow+axe   A   B |", seed=seed).give("A", axe=True)
        return game.play(A="shoot west, axe east, north").at("B")

    assert outcomes(landing) == {"C1"}


def test_on_a_full_board_landing_avoids_beasts_and_finds_nothing():
    def landing(seed):
        game = ring("| A   B+axe | gollum | v |", seed=seed).play(A="shoot east, west")
        assert (game.told("B"), game["B"]["axe"]) == ([Died()], False)
        return game.at("B")

    assert outcomes(landing) == {"A1", "B1"}


def test_with_beasts_everywhere_a_player_lands_beside_one_and_lives():
    game = ring("| v+gollum   A |")
    assert game.turn("A") == [Idle(), Died()]
    assert (game.at("A"), game.at("gollum"), game.turn("A")) == ("B1", "B1", [Idle()])


@pytest.mark.parametrize(("option", "count"), [("keep", 1), ("random", 8)])
def test_compasses_on_landing(option, count):
    def compasses(seed):
        game = ring("| A   B:WS+bear:EN   . |", seed=seed, compass_on_landing=option).give("A", axe=True)
        game.play(A="shoot east, axe east, north")
        return game["B"]["compass"], game["bear"]["compass"]

    players, bears = map(set, zip(*outcomes(compasses), strict=True))
    assert (len(players), len(bears)) == (count, count)
    assert ("WS" in players, "EN" in bears) == (True, True)


def test_a_nazgul_lands_with_its_heading():
    assert ring("| A   nazgul:S |").play(A="shoot east, west")["nazgul"]["heading"] == "S"


def test_one_who_is_off_the_board_keeps_their_turn():
    game = ring("| A   B |", arrows=1).play(A="shoot east, west", B="no stop on death, north")
    assert (game.told("B"), game.step("B")) == ([Died()], None)
    assert game.turn("B") == [Wall()]


@pytest.mark.parametrize(
    ("diagram", "stop"),
    [
        ("| A |", "wall"),
        ("| A   arrow |", "find"),
        ("| A   v |", "volcano"),
        ("| A   .   B |", "sight"),
        ("| A   . | cow |", "beast"),
    ],
)
def test_a_stop_that_is_off_by_default(diagram, stop):
    def told(order):
        return ring(diagram).give("A", ring="false").turn("A", order)

    assert Stopped(stop) not in told("2 east")
    assert told(f"stop on {stop}, 2 east")[-1] == Stopped(stop)
    assert Stopped(stop) not in told(f"stop on {stop}, east")


def test_a_destroyed_ring_stops_the_program_as_a_death_does():
    game = ring("| A   v |").give("A", ring="false").play(rounds=2, A="east, throw, west")
    assert game.told("A") == [RingDestroyed(), Stopped("death")]


def test_a_report_names_the_first_stop_in_the_rule_books_order_before_the_senses():
    game = ring("| A   v   bear |").give("A", ring="false")
    game.play(A="stop on beast, stop on sight, stop on volcano, 2 east")
    assert game.reports["A"].events[1:] == (Stopped("volcano"), SEES, NEAR)


def test_cancel_clears_the_program_and_an_order_of_stops_does_not():
    game = ring("| A   .   .   . |").play(A="3 east")
    assert game.turn("A", "stop on find") == [Passed()]
    assert game.turn("A", "cancel") == [Idle()]


def test_appending_past_the_limit_changes_nothing():
    game = ring("| A |").play(rounds=0, A="north x9999")
    with pytest.raises(OrderError):
        game.play(A="+ stop on wall, 2 south")
    assert game.turn("A") == [Wall()]
    assert len(game.game.players["A"].program.waiting) == 9998


def test_the_first_turn_goes_round_the_seats():
    game = ring("| A | B | C |")
    orders = ["".join(player.name for player in game.play().game.turn_order()) for _ in range(3)]
    assert orders == ["BCA", "CAB", "ABC"]


def test_one_who_leaves_is_gone_and_their_things_land():
    game = ring("| A   B | . |", arrows=0).give("B", ring="true")
    game.game.leave("B")
    assert (list(game.play().reports), game.senses("A"), game.at("B")) == (["A"], [], None)
    assert [things["rings"] for things in game.state["floor"].values()] == [["true"]]


@pytest.mark.parametrize(
    ("diagram", "cells"),
    [
        ("| A   . | . | . | gollum | axe | v |", {"C1"}),
        ("| A   . | axe | gollum |", {"B1"}),
        ("| A | axe | gollum |", {"A1", "B1"}),
    ],
)
def test_a_newcomer_gets_the_quietest_kind_of_cell_that_there_is(diagram, cells):
    def cell(seed):
        game = ring(diagram, seed=seed)
        game.game.join("Z")
        return game.at("Z")

    assert outcomes(cell) == cells


def test_a_newcomer_may_get_any_compass():
    assert len(outcomes(lambda seed: ring("| A   . |", seed=seed).game.join("Z").compass)) == 8
