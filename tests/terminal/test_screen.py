import re

import pytest

from labirint.dice import seed_from
from labirint.maps import write_map
from labirint.presets import make_map
from labirint.text import LANGUAGES, say
from tests.support.terminal import (
    CTRL_C,
    DOWN,
    ENTER,
    ESCAPE,
    F1,
    F2,
    LEFT,
    PAGE_DOWN,
    PAGE_UP,
    RIGHT,
    RING,
    SHIFT_RIGHT,
    SHIFT_UP,
    TAB,
    TREASURE,
    UP,
    screen_after,
)


def test_arrows_walk_and_the_map_and_kit_follow():
    screen = screen_after(TREASURE, RIGHT)
    assert re.search(r"\| x  @c✓\|", screen)
    assert "lives 5 · bombs 4 · ladders 1 · moves 1" in screen


def test_the_screen_shows_nothing_that_the_reports_did_not_say():
    other = TREASURE.replace("| *   o |", "| o   m |")
    assert screen_after(TREASURE, RIGHT, UP, LEFT) == screen_after(other, RIGHT, UP, LEFT)


def test_shift_and_an_arrow_throw_a_bomb():
    assert "lives 4 · bombs 3" in screen_after(TREASURE, RIGHT, SHIFT_RIGHT, RIGHT)


def test_a_shot_is_aimed_and_then_goes_with_the_next_step():
    assert "Aiming north" in screen_after(RING, SHIFT_UP)
    assert "round 2 · arrows 4" in screen_after(RING, SHIFT_UP, UP, DOWN)
    assert "round 1 · arrows 5" in screen_after(RING, SHIFT_UP, ESCAPE, UP)


def test_space_waits_in_ring_only():
    assert "round 2" in screen_after(RING, "  ")
    assert "moves 0" in screen_after(TREASURE, "  ")


def test_an_order_is_read_back_before_it_is_sent_and_arrows_then_edit_it():
    screen = screen_after(TREASURE, "e", LEFT, "3")
    assert "east ×3" in screen
    assert "moves 0" in screen


def test_a_refused_order_stays_in_the_box_with_the_reason():
    screen = screen_after(TREASURE, "east, nroth", ENTER)
    assert "Did you mean “north”" in screen
    assert "Order: east, nroth" in screen
    assert "moves 0" in screen


def test_the_river_begins_a_new_scrap_and_tab_shows_the_old_one():
    assert "Scrap 2 of 2, after the river" in screen_after(TREASURE, DOWN)
    assert re.search(r"Scrap 1 of 2.*\| x ", screen_after(TREASURE, DOWN, TAB), re.S)


def test_help_and_rules_cover_the_game_and_arrows_there_play_nothing():
    assert "throw a bomb" in screen_after(TREASURE, F1)
    assert "How to play" in screen_after(TREASURE, "rules", ENTER)
    assert "How to play" not in screen_after(TREASURE, F2, PAGE_DOWN)
    assert "moves 0" in screen_after(TREASURE, F1, RIGHT, DOWN, "e", ESCAPE)


def test_earlier_reports_can_be_read_again():
    bumps = [UP, LEFT] * 20
    assert "Find the exit" not in screen_after(TREASURE, *bumps, PAGE_UP)
    assert "Find the exit" in screen_after(TREASURE, *bumps, *[PAGE_UP] * 4)


def test_a_won_game_leads_to_the_true_map_and_then_out():
    win = [UP, UP, UP, "throw", ENTER]
    assert "The game is over" in screen_after(RING, *win, UP, "n")
    assert re.search(r"north last pointed right.*\| +1o", screen_after(RING, *win, ENTER), re.S)
    assert screen_after(RING, *win, ENTER, ENTER) is None


def test_quitting_asks_first():
    assert "not saved" in screen_after(TREASURE, CTRL_C)
    assert "not saved" in screen_after(TREASURE, CTRL_C, RIGHT, CTRL_C)
    assert "The game is over" in screen_after(TREASURE, CTRL_C, CTRL_C)
    assert "The game is over" in screen_after(TREASURE, "quit", ENTER, "quit", ENTER)


def test_a_standard_true_map_fits_80_columns():
    standard = write_map(make_map("treasure", None, seed_from(1)))
    assert re.search(r"A +B .* S +T\n", screen_after(standard, "resign", ENTER, ENTER))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_of_keys_fits_80_columns(language):
    bars = ("ring", "treasure", "page", "over", "last-page")
    assert max(len(say(language, f"play-keys-{bar}")) for bar in bars) < 80


@pytest.mark.parametrize("size", [(30, 8), (12, 5), (200, 60)])
def test_any_size_of_window_plays(size):
    assert "Сокровища" in screen_after(TREASURE, RIGHT, F2, ESCAPE, "юг", language="ru", size=size)
