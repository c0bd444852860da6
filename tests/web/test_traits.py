"""What the page is told of each game."""

import pytest

from labirint.board import Direction
from labirint.games.registry import game_named
from labirint.games.steps import MOVES
from labirint.notebook.gestures import run_step
from labirint.orders import read_order
from labirint.text import LANGUAGES
from labirint.web.traits import traits_of


@pytest.mark.parametrize("name", ["ring", "treasure"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_of_a_run_are_read_as_that_run_among_other_steps(name, language):
    game, step = game_named(name), MOVES[Direction.S]
    for way in Direction:
        text, run = traits_of(game)["runs"][language][way.name], run_step(game, way)
        assert read_order(f"s, {text}, {text}, s", name).steps == (step, run, run, step)
        # Backspace rubs a plan out from comma to comma.
        assert "," not in text


def test_a_game_of_single_turns_has_no_runs():
    assert traits_of(game_named("terra"))["runs"] is None
