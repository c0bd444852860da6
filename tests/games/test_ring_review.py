"""The review judges by what the player knew."""

from dataclasses import replace

import pytest

from labirint.dice import seed_from
from labirint.games.catalogue import RING
from labirint.games.program import Order
from labirint.games.ring.rules.game import RingGame
from labirint.orders import read_order
from labirint.presets import make_map
from labirint.review import review_of
from labirint.text import LANGUAGES
from labirint.text.reports import describe_report
from tests.support import random_games
from tests.support.diagrams import ring
from tests.support.ring_bots import Seat

PARTY = {"points_to_win": 9, "landing": "home"}


def reports_of(game, order):
    game.game.order("A", read_order(f"no stop on death, {order}", RING))
    reports = []
    while game.game.players["A"].program:
        reports.append(game.play().reports["A"])
    return reports


def shown(game, reports):
    review = review_of("ring", game.game.world.options, reports)
    assert all("{" not in str(review.to_json(language)["verdict"]) for language in LANGUAGES)
    return review.to_json("en")


def reviewed(diagram, order, **rules):
    game = ring(diagram, **rules)
    return shown(game, reports_of(game, order))


def kinds(review):
    return [(moment["kind"], moment["round"], moment["last_round"]) for moment in review["moments"]]


def test_walking_on_after_a_warning_is_a_mistake():
    review = reviewed("| A   .   nazgul |", "e, e", nazgul_pace=9)
    assert kinds(review) == [("ring-warning", 1, 2)]
    assert "could have shot" in review["moments"][0]["text"]
    assert review["verdict"] == "What you knew could have saved you 1 death. Bad luck cost you no life."


def test_a_death_with_no_warning_is_bad_luck():
    review = reviewed("| A   .   .   nazgul:W |", "e, e", nazgul_pace=2)
    assert not review["moments"]
    assert review["verdict"].endswith("with 1 death that was no mistake of yours.")


def test_a_shot_that_misses_is_no_mistake():
    assert not reviewed("| A   .   nazgul |", "e, shoot n, e", nazgul_pace=9)["moments"]


def test_only_the_second_death_in_one_volcano_is_a_mistake():
    game = ring("| A   v   . |", **PARTY)
    reports = [report for _ in range(2) for report in reports_of(game.give("A", ring="true"), "e, throw")]
    assert kinds(shown(game, reports)) == [("ring-wrong-volcano", 3, 4)]


def test_a_bearer_who_wanders_is_shown_the_way_that_they_knew():
    game = ring("| v   A   . |\n| .   .   . |", **PARTY)
    reports = reports_of(game.give("A", ring="false"), "w, throw")
    reports += reports_of(game.give("A", ring="false"), "wait, s, e, e, s, n, n, w, w, throw")
    (moment,) = shown(game, reports)["moments"]
    assert moment["text"] == "You carried the ring for 8 turns, though your map had a way of 1 to a volcano."


@pytest.mark.parametrize(("row", "moments"), [(".   false", [("ring-glint", 1, 2)]), ("v   false", [])])
def test_a_glint_is_to_be_followed_unless_a_volcano_is_known_to_be_in_the_way(row, moments):
    first = "wait" if moments else "e"
    review = reviewed(f"| A   {row} |\n| .   .   . |", f"{first}, s, 7 wait", keen_sight=True)
    assert kinds(review) == moments


@pytest.mark.parametrize("axe", [False, True])
def test_a_walk_round_known_ground_and_a_second_bump_are_lost_turns(axe):
    game = ring("| A   . |\n| .   . |").give("A", axe=axe)
    review = shown(game, reports_of(game, "n, n, e, s, w, n, e, s, w, n"))
    assert kinds(review) == [("known-wall", 2, 2), ("detour", 7, 10)]


def test_the_true_ring_is_luck():
    assert "gave you 2 extra points" in reviewed("| A   true   o |", "e, e, throw", **PARTY)["verdict"]


@pytest.mark.parametrize(
    ("preset", "dies", "kind"), [("first", True, "ring-join"), ("party", False, "ring-repeat")]
)
def test_a_careless_mapper_is_shown_a_join_that_would_have_saved_bumps(preset, dies, kind):
    found = []
    for seed in map(seed_from, range(3)):
        game = RingGame.begin(replace(make_map("ring", preset, seed), things={}, beasts=()), seed)
        game.join("A")
        seat = Seat("weak", game)
        seat.play_until_over(60)
        if dies:
            seat.die_and_land(game.world.plain_cells[0])
        seat.play_until_over(60)
        review = review_of("ring", game.world.options, seat.reports)
        found += [moment for moment in review.moments if moment.remark.message == f"review-{kind}"]
    assert found
    for moment in found:
        assert all(str(moment.cost) in moment.remark.words(language) for language in LANGUAGES)


@pytest.mark.parametrize("seed", range(30))
def test_random_play_with_any_of_our_options_has_words_and_a_review(seed):
    dice = random_games.dice_for(seed)
    labyrinth = random_games.random_ring_map(dice)
    changes = {"landing": "home", "keen_sight": True, "points_to_win": 4}
    options = labyrinth.options.changed({name: value for name, value in changes.items() if dice.chance(70)})
    game = RingGame.begin(replace(labyrinth, options=replace(options, round_limit=60)), seed_from(seed))
    for name in "AB":
        game.join(name)
        steps = tuple(random_games.random_ring_step(dice) for _ in range(90))
        game.order(name, Order(steps, stops={"death": False}))
    reports = []
    while not game.world.over:
        reports.append(game.play_round()["A"])
    review = review_of("ring", options, reports)
    assert all(0 < moment.round <= moment.last_round <= 60 for moment in review.moments)
    for language in LANGUAGES:
        remarks = (*review.verdict, *(moment.remark for moment in review.moments))
        texts = [remark.words(language) for remark in remarks]
        texts += [describe_report(language, report) for report in reports]
        assert all(text[0].isupper() and text[-1] in ".!" and "  " not in text for text in texts)
