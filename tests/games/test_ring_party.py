"""Our own options: points, a round limit, landing at home, keen sight and the chronicle."""

import pytest

from labirint.games.catalogue import RING
from labirint.games.ring.events import (
    Died,
    GameOver,
    Home,
    RingDestroyed,
    Scored,
    SeesRing,
    SeesSomeone,
    Won,
)
from labirint.games.ring.words import WORDS
from labirint.orders import read_order
from labirint.table.commands import GiveOrder, PlayRounds, SetOption
from labirint.table.views import public_view, seat_view
from labirint.text import LANGUAGES
from labirint.text.notices import describe_notice
from labirint.text.reports import describe_reports
from tests.support.diagrams import outcomes, ring
from tests.support.notebooks import ring_notebook
from tests.support.tables import Seated


def rings_lying(game):
    return [ring for heap in game.state["floor"].values() for ring in heap["rings"]]


@pytest.mark.parametrize(("row", "points"), [("false   v", 1), ("false   o", 1), ("true   o", 3)])
def test_a_ring_scores_and_comes_back(row, points):
    game = ring(f"| A   {row} |", points_to_win=4).play(3, A="e, e, throw")
    assert game.told("A") == [RingDestroyed(), Scored(points, points)]
    assert (game["A"]["points"], rings_lying(game)) == (points, [row.split()[0]])


def test_the_true_ring_in_a_wrong_volcano_kills_and_takes_no_points():
    game = ring("| A   v |", points_to_win=4, landing="home").give("A", ring="false").play(2, A="e, throw")
    game.give("A", ring="true").play(2, A="e, throw")
    assert (game.told("A"), game["A"]["points"]) == ([Died(), Home()], 1)


def test_the_first_to_have_the_points_wins():
    game = ring("| A   true   o |", points_to_win=2).play(3, A="e, e, throw")
    assert game.told("A") == [Scored(3, 3), Won(), GameOver("A")]


def test_a_ring_that_the_bear_threw_comes_back():
    game = ring("| A   .   . | bear   false   v |", points_to_win=2).play(2, A="e, e")
    assert rings_lying(game) == ["false"]


@pytest.mark.parametrize(
    ("rings", "leaver", "winner"),
    [(("false", "false"), None, "B"), (("true", "false"), None, "A"), (("true", "false"), "A", "B")],
)
def test_at_the_limit_most_points_win_and_then_the_earliest(rings, leaver, winner):
    game = ring("| A   o | B   o |", points_to_win=9, round_limit=4, landing="home")
    game.give("A", ring=rings[0]).give("B", ring=rings[1]).play(3, A="wait, e, throw", B="e, throw")
    if leaver:
        game.game.leave(leaver)
    assert not game.state["over"]
    assert game.play().told("B")[-1] == GameOver(winner)


def test_at_the_limit_nobody_wins_without_a_point():
    assert ring("| A   B |", points_to_win=9, round_limit=1).play().told("A")[-1] == GameOver(None)


def test_home_is_the_first_cell_and_compass_whatever_seams_were_crossed():
    def after_a_death(seed):
        game = ring(
            "| .   A |\n| nazgul   . |",
            seed=seed,
            surface="moebius",
            nazgul_pace=9,
            landing="home",
            compass_on_landing="random",
        ).play(A="e")
        return game.at("A"), game["A"]["compass"], game.told("A")[-1]

    assert outcomes(after_a_death) == {("B1", "NE", Home())}


@pytest.mark.parametrize(
    ("diagram", "surface", "seen"),
    [
        ("| B   A   v   true |", "plane", [SeesRing("E"), SeesSomeone("W")]),
        ("| false   A:WN   false |", "plane", [SeesRing("NS")]),
        ("| A | true   B |", "plane", []),
        ("| A+B |", "plane", [SeesSomeone("")]),
        ("| A   . |", "cylinder", []),
        ("| A+B   . |", "cylinder", [SeesSomeone("")]),
        ("| A   B   . |", "cylinder", [SeesSomeone("EW")]),
    ],
)
def test_keen_sight_tells_the_ways_by_the_players_compass(diagram, surface, seen):
    assert list(ring(diagram, surface=surface, keen_sight=True).play().reports["A"].events[1:]) == seen


def test_the_status_has_the_points_and_the_last_round():
    notebook = ring_notebook("| A   true   o |", "e, e, throw", points_to_win=8)
    status = WORDS.status("en", notebook, {"arrows": 5, "points_to_win": 8, "round_limit": 120})
    assert status == ["round 3 · arrows 5", "points 3 of 8", "ends at 120"]


def test_points_and_home_in_words():
    game = ring("| A   true   o |", points_to_win=9, landing="home", keen_sight=True).play(3, A="e, e, throw")
    words = " ".join(describe_reports("en", [game.reports["A"]]))
    assert "You score 3 points, and now have 3. You are back home" in words
    assert "A ring glints to the east." in words


# Ann finds the ring and scores; Bob walks into the nazgul. The second map lays the same out otherwise.
ONE_WAY = """format = 1
game = "ring"
grid = '''
+---+---+---+
|         o |
+---+---+---+
|           |
+---+---+---+
'''
rules = { points_to_win = 5, landing = "home", nazgul_pace = 9, chronicle = true }
things = [ { at = "B1", rings = ["true"] } ]
beasts = [ { at = "C2", kind = "nazgul" } ]
starts = [ { at = "A1", compass = "NE" }, { at = "A2", compass = "NE" } ]
"""
ANOTHER_WAY = """format = 1
game = "ring"
grid = '''
+---+---+---+---+
| o | #     |   |
+   +---+---+   +
|   |       |   |
+   +   +   +   +
|   |       |   |
+---+---+---+---+
'''
rules = { points_to_win = 5, landing = "home", nazgul_pace = 9, chronicle = true }
things = [ { at = "A2", rings = ["true"], arrows = 2 } ]
beasts = [ { at = "D3", kind = "nazgul" } ]
starts = [ { at = "A3", compass = "WN" }, { at = "D1", compass = "ES" } ]
"""


def played(text):
    game = Seated(text, "desk", "Ann", "Bob")
    game.do(GiveOrder("Ann", read_order("e, e, throw", RING)))
    game.do(GiveOrder("Bob", read_order("e, e", RING)))
    return game, [notice for _ in range(3) for notice in game.do(PlayRounds(1)).notices]


def test_the_chronicle_tells_finds_deaths_and_scores_in_every_language():
    game, notices = played(ONE_WAY)
    assert [describe_notice("en", RING, notice) for notice in notices] == [
        "Ann has found a ring.",
        "Bob has died.",
        "Ann throws the true ring into Orodruin, and has 3 points.",
    ]
    assert all(n["name"] in describe_notice(language, RING, n) for n in notices for language in LANGUAGES)
    assert [player["points"] for player in public_view(game.table)["players"]] == [3, 0]


def test_the_chronicle_is_the_same_wherever_things_happened():
    (one, notices), (other, other_notices) = played(ONE_WAY), played(ANOTHER_WAY)
    assert notices == other_notices
    assert one.table.shared_view() == other.table.shared_view()


def test_the_chronicle_does_not_tell_a_true_ring_from_a_false_one_before_the_throw():
    assert played(ONE_WAY)[1][:2] == played(ONE_WAY.replace('["true"]', '["false"]'))[1][:2]


def test_without_the_chronicle_a_score_is_the_players_own():
    game, notices = played(ONE_WAY.replace("chronicle = true", "chronicle = false"))
    assert notices == []
    assert not any("points" in player for player in public_view(game.table)["players"])
    assert seat_view(game.table, game.table.seats[0])["points"] == 3


def test_a_home_that_the_referee_brings_in_is_the_next_landing():
    game = Seated(ONE_WAY.replace('"home"', '"anywhere"'), "desk", "Ann", "Bob")
    game.do(SetOption("landing", "home"))
    game.do(GiveOrder("Bob", read_order("e, e", RING)))
    game.do(PlayRounds(2))
    bob = game.table.referee_view()["players"]["Bob"]
    assert "home" not in game.reports["Bob"][-1]
    assert bob["home"] == {"at": bob["at"], "compass": bob["compass"]}
