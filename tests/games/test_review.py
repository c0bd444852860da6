"""Every game's review, of a game that its weak bots have played."""

import pytest

from labirint.bots import bot_class
from labirint.bots.arena.match import play_bots
from labirint.dice import seed_from
from labirint.games.registry import PACKAGES, game_named
from labirint.presets import make_map
from labirint.review import MOST_MOMENTS, review_of
from labirint.text import LANGUAGES

SEED = seed_from("review")


@pytest.mark.parametrize("game", PACKAGES)
def test_a_review_points_at_the_seats_own_reports_and_has_words(game):
    labyrinth, weak, reports = make_map(game, None, SEED), bot_class(game, "weak"), []

    class Reviewed(weak):
        def observe(self, report):
            reports.append(report)
            super().observe(report)

    play_bots(labyrinth, [Reviewed] + [weak] * (not game_named(game).walks_alone), SEED, 150)
    review = review_of(game, labyrinth.options, reports)
    rounds = {report.round for report in reports}
    assert len(review.moments) <= MOST_MOMENTS
    assert all({one.round, one.last_round} <= rounds and one.cost > 0 for one in review.moments)
    verdicts = {review.to_json(language)["verdict"] for language in LANGUAGES}
    assert len(verdicts) == len(LANGUAGES)
    assert review_of(game, labyrinth.options, []).moments == []
