import re

import pytest

from labirint.dice import seed_from
from labirint.maps import write_map
from labirint.presets import make_map
from labirint.text import LANGUAGES, say
from tests.support.terminal import (
    CTRL_C,
    CTRL_UP,
    DOWN,
    ENTER,
    ESCAPE,
    F1,
    F2,
    F3,
    F4,
    LEFT,
    PAGE_DOWN,
    PAGE_UP,
    RIGHT,
    RING,
    SHIFT_RIGHT,
    SHIFT_UP,
    TAB,
    TERRA,
    TREASURE,
    UP,
    screen_after,
    solo,
)


def test_arrows_walk_and_the_map_and_kit_follow():
    screen = screen_after(TREASURE, RIGHT)
    assert re.search(r"\| x  @c✓\|", screen)
    assert "lives 5 · bombs 4 · ladders 1 · moves 1" in screen


def test_the_screen_shows_nothing_that_the_reports_did_not_say():
    other = TREASURE.replace("| *   o |", "| o   m |")
    assert screen_after(TREASURE, RIGHT, UP, LEFT) == screen_after(other, RIGHT, UP, LEFT)


def test_f3_and_an_arrow_throw_a_bomb():
    assert "Which way do you throw" in screen_after(TREASURE, RIGHT, F3)
    assert "lives 4 · bombs 3" in screen_after(TREASURE, RIGHT, F3, RIGHT, RIGHT)


BENDS = TREASURE.replace("| x   c | *   o |", "| x           o |").replace(
    "| >   >   ~     |", "|               |"
)


def test_shift_and_an_arrow_run_to_an_object_or_until_a_wall():
    assert "escaped in 3 moves" in screen_after(BENDS, SHIFT_RIGHT)
    assert "round 4" in screen_after(RING, SHIFT_UP)


def test_f4_goes_to_the_nearest_untried_side_and_says_when_there_is_none():
    assert "moves 1" in screen_after(TREASURE, F4)
    assert "no untried side" in screen_after(RING, *[F4] * 20)


def test_a_walk_is_drawn_a_step_at_a_time():
    game = solo(BENDS)
    game.play(game.read("follow the corridor south"))
    places = []
    while game.undrawn:
        game.draw(1)
        places.append(game.notebook.place)
    assert places == [(0, 1), (1, 1), (2, 1), (3, 1), (3, 0)]


def test_a_read_back_names_the_stops_in_force_and_back_is_understood():
    assert "west; still in force: stop on a find" in screen_after(
        TREASURE, "stop on find", ENTER, RIGHT, "back"
    )


def test_a_shot_is_aimed_and_then_goes_with_the_next_step():
    assert "Aiming north" in screen_after(RING, CTRL_UP)
    assert "round 2 · arrows 4" in screen_after(RING, F3, UP, UP, DOWN)
    assert "round 1 · arrows 5" in screen_after(RING, CTRL_UP, ESCAPE, UP)


def test_terra_is_played_with_the_keys_that_it_shows():
    begun = (TERRA, "start B1", ENTER)
    assert "name a cell to start on" in screen_after(TERRA)
    assert re.search(r"at B1 · 3 bullets.*F3 shoot", screen_after(*begun), re.S)
    assert "at C1 · 2 bullets" in screen_after(*begun, F3, UP, RIGHT)
    assert "at C1 · 2 bullets" in screen_after(*begun, CTRL_UP, RIGHT)
    assert "Player: waits" in screen_after(*begun, " ")
    assert "Shift" not in screen_after(*begun, F1)
    assert "T true" in screen_after(*begun, "resign", ENTER, ENTER)


def test_space_waits_in_ring_but_not_in_treasure():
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
    assert "Order: east, north" in screen_after(TREASURE, "east, nroth", ENTER, TAB)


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


def test_quitting_leaves_at_once_and_only_resigning_gives_up():
    assert screen_after(TREASURE, CTRL_C) is None
    assert screen_after(TREASURE, "quit", ENTER) is None
    assert "The game is over" in screen_after(TREASURE, "resign", ENTER)


def test_a_standard_true_map_fits_80_columns():
    standard = write_map(make_map("treasure", None, seed_from(1)))
    assert re.search(r"A +B .* S +T\n", screen_after(standard, "resign", ENTER, ENTER))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_of_keys_fits_80_columns(language):
    bars = ("ring", "treasure", "terra", "page", "over", "last-page")
    assert max(len(say(language, f"play-keys-{bar}")) for bar in bars) < 80


@pytest.mark.parametrize("size", [(30, 8), (12, 5), (200, 60)])
def test_any_size_of_window_plays(size):
    assert "Сокровища" in screen_after(TREASURE, RIGHT, F2, ESCAPE, "юг", language="ru", size=size)
