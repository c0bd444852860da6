import pytest

from labirint.games.catalogue import RING
from labirint.games.ring.events import Died, Idle
from labirint.orders import read_order
from tests.support.diagrams import outcomes, ring


def first_steps(diagram, beast, **rules):
    return outcomes(lambda seed: ring(diagram, seed=seed, **rules).play().at(beast))


def trail(game, beast, rounds):
    return " ".join(game.play().at(beast) for _ in range(rounds))


@pytest.mark.parametrize(
    ("diagram", "steps"),
    [
        pytest.param("| A   .   nazgul   .   .   B |", {"B1"}, id="turns to the nearest"),
        pytest.param("| A   .   nazgul   .   B |", {"D1"}, id="keeps its heading among equals"),
        pytest.param("| A   .   nazgul:N   .   B |", {"B1", "D1"}, id="else draws lots among them"),
        pytest.param("| A | .   nazgul   . |", {"D1"}, id="does not see through a wall"),
        pytest.param("| A   v   nazgul   . |", {"B1"}, id="sees over a volcano and enters it"),
        pytest.param("| A   cow   nazgul   . |", {"B1"}, id="sees past another beast"),
        pytest.param("| .   nazgul+A   . |", {"C1"}, id="does not look at its own cell"),
        pytest.param("| A | .   nazgul:N   . |", {"B1", "D1"}, id="takes any open side at a wall"),
        pytest.param("| A | nazgul |", {"B1"}, id="stays when walled in"),
    ],
)
def test_a_nazgul(diagram, steps):
    assert first_steps(diagram, "nazgul") == steps


def test_a_nazgul_does_not_see_its_own_cell_round_the_sheet():
    assert first_steps("| .   nazgul:N+A   . |", "nazgul", surface="cylinder") == {"A1", "C1"}
    assert ring("| .   nazgul+A   . |", surface="cylinder").turn("A") == [Idle()]


def test_a_seam_turns_a_nazguls_heading():
    game = ring(
        """
        | .   .   . |
        | .   .   nazgul |
        | .   .   . |
        """,
        surface="triangle",
    )
    assert trail(game, "nazgul", 2) == "B1 B2"


@pytest.mark.parametrize("beast", ["nazgul", "gollum"])
def test_a_foe_kills_everyone_in_the_cell_that_it_enters(beast):
    game = ring(f"| {beast}   A+B |").give("A", ring="true").give("B", ring="false").play()
    assert game.told("A") == game.told("B") == [Idle(), Died()]


@pytest.mark.parametrize("beast", ["nazgul", "gollum"])
def test_a_slow_beast_moves_in_rounds_that_divide_by_its_pace(beast):
    game = ring(f"| {beast}   .   .   .   A |", **{f"{beast}_pace": 3})
    assert trail(game, beast, 6) == "A1 A1 B1 B1 B1 C1"


def test_nazguls_move_before_gollum_whatever_the_maps_order():
    game = ring("| gollum   A   nazgul   . |").play()
    assert [death.by for death in game.game.world.deaths] == ["nazgul"]
    assert game.at("gollum") == "A1"


def test_beasts_move_after_the_players():
    assert ring("| nazgul   A   . |").play(A="east").at("A") == "C1"


@pytest.mark.parametrize(
    ("diagram", "steps"),
    [
        pytest.param("| A   .   gollum   .   .   B |", {"B1"}, id="goes for the nearest"),
        pytest.param("| A   .   gollum   .   B |", {"B1", "D1"}, id="draws lots among equals"),
        pytest.param("| A | gollum   .   .   B |", {"C1"}, id="ignores those he cannot reach"),
        pytest.param("| A | gollum   . |", {"B1"}, id="stays with no prey"),
        pytest.param("| gollum+A   B |", {"A1"}, id="stays with his prey in his cell"),
        pytest.param("| gollum   v   A |", {"B1"}, id="crosses a volcano"),
        pytest.param("| gollum   . |\n| .   A |", {"B1", "A2"}, id="draws lots among shortest paths"),
        pytest.param("| gollum | A |\n| .   . |", {"A2"}, id="goes round a wall"),
    ],
)
def test_gollum(diagram, steps):
    assert first_steps(diagram, "gollum") == steps


def test_gollum_goes_for_the_nearest_of_the_false_rings():
    game = ring("| A   .   .   gollum   .   B |").give("A", ring="false").give("B", ring="false")
    assert game.play().at("gollum") == "E1"


def test_gollum_forgets_a_true_ring_that_he_cannot_reach():
    assert ring("| A | gollum   .   B |").give("A", ring="true").play().at("gollum") == "C1"


def test_gollum_who_hunts_bearers_leaves_others_alone_unless_they_are_in_his_way():
    game = ring("| gollum   A   .   B |", gollum_hunts="bearers")
    assert game.turn("A") == [Idle()]
    assert game.give("B", ring="false").turn("A") == [Idle(), Died()]


def test_the_cow_with_no_route_stays_or_takes_an_open_side():
    assert first_steps("| A | .   cow   v |", "cow") == {"B1", "C1", "D1"}


def test_the_cow_follows_her_route_and_stays_put_at_a_wall():
    game = ring("| cow   v   A |")
    game.game.world.cow_route.follow(read_order("east, north, wait, 2 east, west", RING))
    assert trail(game, "cow", 6) == "B1 B1 B1 C1 C1 B1"
