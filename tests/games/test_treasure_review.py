from dataclasses import replace

import pytest

from labirint.dice import Dice, seed_from
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.rules.run import Run
from labirint.review import MOST_MOMENTS, review_of
from labirint.text import LANGUAGES
from tests.support import random_games, walks
from tests.support.diagrams import treasure

FIELD = """
    | x   .   .   .   . |
    | .   .   .   .   . |
    | .   .   .   .   o |
"""


def review(game, *orders, language="en"):
    for order in orders:
        game.walk(f"no stop on hurt, {order}")
    return review_of("treasure", game.run.map.options, game.reports).to_json(language)


def moments(game, *orders):
    return [
        (one["kind"], one["round"], one["last_round"], one["cost"])
        for one in review(game, *orders)["moments"]
    ]


def test_a_dead_end_is_luck_and_a_bump_is_nothing():
    assert review(treasure("| o   x   .   . |"), "e e e", "w w w") == {
        "moments": [],
        "verdict": "By what you knew at the time, you made no real mistake."
        " Luck had its part: dead ends cost you 2 moves.",
    }


def test_a_walk_round_known_ground_is_set_against_the_shortest_way_that_was_known():
    (moment,) = review(treasure(FIELD), "e s w n, e s w, s")["moments"]
    assert (moment["round"], moment["last_round"], moment["cost"]) == (4, 7, 4)
    assert moment["text"] == "You took 4 steps over ground that you knew, and ended where you began."


def test_the_true_map_plays_no_part():
    """The long way round was the only one known, though the sides not yet seen were open."""
    assert moments(treasure(FIELD), "4e s 3w s 3e") == []


def test_going_back_for_aid_is_no_detour():
    game = treasure("| a   x   .   *   .   o |\n . . . . . .\n| . . . . . . |")
    assert moments(game, "w e e e, w w w, e e s e e e n") == []


def test_a_scrap_that_could_have_been_joined_is_named():
    game = treasure("""
        | x   .   .   >   v |
          .   -   -   -   .
        | .   .   .   .   ~ |
          .   -   -   -   -
        | o | .   .   .   . |
    """)
    assert moments(game, "3e", "4w n e e w w s s") == [("unjoined", 9, 13, 4)]


def test_a_hazard_that_was_known_or_proved_is_a_mistake_only_if_there_was_a_choice():
    corridor = "| o   x   *   . |"
    assert moments(treasure(corridor), "e e w") == [("known-hazard", 3, 3, 6)]
    assert moments(treasure(corridor, bombs=0), "e e w") == []
    cross = "| . . . |\n| x . * |\n| . . o |"
    assert moments(treasure(cross, signs=True), "n e s s n e") == [("proved-hazard", 6, 6, 6)]


def test_a_gamble_is_judged_by_its_odds():
    diagram = "| . . . |\n| x . m |\n| . . o |"
    lost = review(treasure(diagram, signs=True), "e e")
    assert [(one["kind"], one["cost"]) for one in lost["moments"]] == [("gamble", 12)]
    assert "about 33%" in lost["moments"][0]["text"]
    assert "no real mistake" in lost["verdict"]
    assert "one mistake" in review(treasure(diagram, signs=True, lives=2), "e e")["verdict"]
    assert lost["verdict"].endswith("met one hazard: that was unlucky.")
    won = review(treasure(diagram, signs=True), "n e s s")
    assert won["moments"] == []
    assert won["verdict"].endswith("met no hazard: that was lucky.")


def test_a_hazard_with_no_warning_is_luck():
    found = review(treasure("| x   m   o |"), "e e")
    assert found["moments"] == []
    assert found["verdict"].endswith("hazards took 2 lives with no warning.")


def test_the_compass_and_the_thread_are_to_be_heeded():
    field = "| . . . . . |\n| . . x . . |\n| . . . . o |"
    assert moments(treasure(field, compass=True), "w w s 4e") == [("compass", 1, 5, 4)]
    assert moments(treasure(field), "w w s 4e") == []
    threaded = treasure("| . . . c x |\n| . . . o . |", cells=[{"at": "D1", "holds": "thread"}])
    assert moments(threaded, "3w s 2e") == [("thread", 2, 3, 4)]


def test_a_bomb_is_vain_only_where_the_map_said_so():
    assert moments(treasure(FIELD), "bomb n", "bomb n", "bomb e") == [("vain-bomb", 2, 2, 6)]


def test_the_dearest_moments_are_kept_in_the_order_of_play():
    game = treasure("| o   x   *   .   m   . |", lives=9)
    found = moments(game, "e e w e e e w w w")
    assert [(first, cost) for _, first, _, cost in found] == [(3, 6), (7, 12), (9, 6)]


@pytest.mark.parametrize("make", [random_games.random_treasure_map, walks.random_treasure_map])
def test_any_run_has_a_review_in_both_languages(make):
    kinds = set()
    for number in range(60):
        dice = Dice(seed_from(number), "review")
        options = TreasureOptions(signs=dice.chance(70), compass=dice.chance(50), comeback=dice.below(3))
        run = Run(replace(make(dice), options=options))
        reports = [run.first_report()]
        while not run.outcome and run.round < 120:
            reports.append(run.step(random_games.random_treasure_step(dice)))
        found = review_of("treasure", options, reports)
        assert len(found.moments) <= MOST_MOMENTS
        assert all(0 < one.round <= one.last_round <= run.round and one.cost > 0 for one in found.moments)
        kinds |= {one["kind"] for language in LANGUAGES for one in found.to_json(language)["moments"]}
    assert {"detour", "known-hazard", "vain-bomb"} <= kinds
