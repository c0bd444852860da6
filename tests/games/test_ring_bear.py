from labirint.games.ring.events import Died, Found, GameOver, Idle, Killed, Passed, Wall
from tests.support.diagrams import outcomes, ring


def test_the_bear_repeats_the_default_blow_even_at_a_wall():
    game = ring("| A | bear   B |").give("A", axe=True).play(A="east")
    assert (game.told("A"), game.told("B")) == ([Wall()], [Died()])
    assert game.game.world.deaths[0][2:4] == ("axe", "bear")


def test_the_bear_holds_its_axe_back_when_the_player_does():
    game = ring("| A | bear   B |").give("A", axe=True).play(A="no axe, east")
    assert [death.cause for death in game.game.world.deaths] == ["trampled"]


def test_the_bear_never_runs_out_of_arrows():
    game = ring("| A | bear   B |", arrows=9)
    victim = game.game.players["B"]
    in_range = victim.cell
    for _ in range(9):
        game.game.world.put(victim, in_range)
        assert Died() in game.play(A="shoot east, north").told("B")


def test_the_bears_arrow_can_come_round_to_the_bear():
    diagram = """
        |  A   | . |
           -     -
        | bear   . |
    """

    def landing(seed):
        return ring(diagram, surface="cylinder", seed=seed).play(A="shoot east, north").at("bear")

    assert outcomes(landing) == {"B1", "A2", "B2"}


def test_the_bear_and_the_player_strike_each_other_at_once():
    game = ring("| A   bear:NW |").give("A", axe=True)
    assert game.turn("A", "east") == [Killed("bear"), Died()]
    assert game.step("A") == {"axe": "E"}


def test_both_arrows_may_hit_one_victim_and_spare_the_next():
    game = ring("| A   B   bear:NW   . |").play(A="shoot east, north")
    assert (game.told("A"), game.told("B")) == ([Killed("player", "B"), Wall()], [Died()])


def test_the_bear_does_not_finish_the_turn_of_a_player_whom_it_shot():
    game = ring("| A   .   bear   . |")
    assert game.turn("A", "shoot west, east") == [Died()]
    assert game.at("bear") == "C1"


def test_the_bear_repeats_no_drop_and_no_throw():
    game = ring("| A   v | bear   true |").give("A", ring="false")
    game.play(rounds=2, A="drop arrows, east, throw")
    assert (game.at("bear"), game["bear"]["ring"]) == ("D1", "true")


def test_the_bear_tramples_everyone_in_the_cell_ring_or_no_ring():
    game = ring("| A | bear   B+C |").give("B", ring="false").play(A="east")
    assert game.told("B") == game.told("C") == [Died()]


def test_the_bear_tramples_one_who_steps_with_it_from_the_same_cell():
    assert ring("| A+bear   . |").turn("A", "east") == [Passed(), Died()]


def test_the_bear_tramples_a_player_who_stayed_at_a_wall():
    assert ring("| bear   A |").turn("A", "east") == [Wall(), Died()]


def test_a_trampled_player_finds_nothing_and_the_bear_takes_the_ring():
    game = ring("| A   true+axe   bear:NW |", arrows=0)
    assert game.turn("A", "east") == [Passed(), Died()]
    assert (game["bear"]["ring"], game.state["floor"]["B1"]["axes"]) == ("true", 1)


def test_walking_in_on_a_nazgul_comes_before_being_trampled():
    game = ring("| A   nazgul   bear:NW |")
    assert game.turn("A", "east") == [Passed(), Died()]
    assert [death.by for death in game.game.world.deaths] == ["nazgul"]


def test_beasts_do_not_trample_each_other():
    def places(seed):
        game = ring("| A | bear   gollum | . | . |", seed=seed).play(A="east")
        return game.at("bear"), game.at("gollum")

    assert outcomes(places) == {("C1", "C1")}


def test_a_bear_that_bumps_takes_no_ring():
    game = ring("| A   false | bear+true |")
    assert game.turn("A", "east") == [Passed(), Found(0, 0, 1)]
    assert game["bear"]["ring"] is None


def test_the_bear_carries_one_ring_and_nothing_else():
    game = ring("| A | bear   false+arrow+axe   true |").play(rounds=2, A="2 east")
    assert game["bear"]["ring"] == "false"
    assert game.state["floor"] == {
        "C1": {"arrows": 1, "axes": 1, "rings": []},
        "D1": {"arrows": 0, "axes": 0, "rings": ["true"]},
    }


def test_a_volcano_is_a_wall_to_a_bear_without_a_ring():
    assert ring("| A | bear   v |").play(A="east").at("bear") == "B1"


def test_a_bear_that_was_killed_repeats_nobody_else_in_that_round():
    game = ring("| C   bear:EN   A | B |").play(A="shoot west, east", B="shoot south, east")
    assert (game.told("A"), game.told("C")) == ([Killed("bear"), Wall()], [Idle()])


def test_the_true_ring_outlives_the_bear_in_orodruin():
    game = ring("| A | bear   true   o |").play(rounds=2, A="2 east")
    assert [things["rings"] for things in game.state["floor"].values()] == [["true"]]


def test_the_bear_can_end_the_game_only_in_orodruin():
    assert not ring("| A | bear   true   v |", bear_can_end=True).play(rounds=2, A="2 east").state["over"]
    game = ring("| A | bear   true   o |", bear_can_end=True).play(rounds=2, A="2 east")
    assert game.told("A") == [Wall(), GameOver(None)]


def test_a_seam_mirrors_the_bears_compass():
    game = ring("| . | A | bear |", surface="moebius").play(A="east")
    assert (game.at("bear"), game["bear"]["compass"]) == ("A1", "SE")
