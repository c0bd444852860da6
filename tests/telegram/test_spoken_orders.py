"""Runs, references and mended orders in a chat."""

from tests.support.desks import corridor
from tests.support.telegram_chats import moves_of, seated

LONG = corridor("treasure", "x" + " " * 15 + "c" + " " * 11 + "o")


def test_one_key_runs_to_an_object_and_another_to_the_nearest_untried_side(server, ann):
    game = seated(server, ann, "treasure", LONG)
    ann.taps("⏩")
    ann.hears("moves 4")
    ann.says("back x2")
    ann.hears("west ×2", "moves 6")
    ann.taps("Nearest untried")
    ann.hears("escaped")
    assert moves_of(game, ann) == 11


def test_a_refusal_quotes_its_line_and_one_tap_sends_the_mended_order(server, ann):
    game = seated(server, ann, "treasure", LONG)
    ann.says("stop on find")
    ann.says("east\neast, esat\nwest")
    ann.hears("Line 2: east, ►esat◄")
    assert moves_of(game, ann) == 0
    ann.presses("mend it")
    ann.hears("east ×3, west; still in force: stop on a find", "moves 4")
