"""A slip of the finger loses nothing, and can be mended."""

import pytest

from labirint.telegram.handlers.labyrinths import is_map
from tests.support.short_games import BAND, CORRIDOR, RIVER
from tests.support.telegram_chats import Group, all_sent, moves_of, seated


def test_an_edit_plays_only_if_its_message_was_refused_and_only_once(server, telegram, ann):
    game = seated(server, ann, "treasure", CORRIDOR)
    typo = ann.says("esat")
    ann.edits(typo, "eats")
    ann.says("/status")
    telegram.repeat(ann.edits(typo, "east"))
    ann.edits(typo, "west")
    ann.hears("moves 1", "That edit changes nothing")

    overtaken, played = ann.says("wset"), ann.says("west")
    for message in (overtaken, played):
        ann.edits(message, "east")
        ann.hears("That edit changes nothing")
    assert moves_of(game, ann) == 2


def test_an_edit_replaces_an_order_that_waits_for_a_yes(server, ann):
    game = seated(server, ann, "treasure", CORRIDOR)
    ann.edits(ann.says("20 east"), "2 east")
    ann.presses("Play")
    ann.hears("moves 2", "out of date")
    assert moves_of(game, ann) == 2


def test_a_command_can_be_mended_and_edited_talk_is_ignored(server, telegram, generate, ann):
    ann.edits(ann.says("/nmae Anna"), "/name Anna")
    ann.hears("you will be Anna")
    generate(CORRIDOR)
    group = Group(telegram)
    ann.edits(ann.says("helo", group), "hello")
    ann.edits(ann.says("/race esay", group), "/race easy")
    group.hears("I do not know “esay”", "closes in")
    assert "edit" not in group.transcript


def test_a_map_pasted_in_a_duel_is_handed_in(server, ann):
    ann.says(CORRIDOR)
    ann.hears("only as your labyrinth in a duel")
    game = seated(server, ann, "treasure", mode="duel", terms="any")
    broken = ann.says(CORRIDOR.replace("o |", "  |"))
    ann.hears("This map cannot be handed in")
    ann.edits(broken, f"Here is mine:\n```\n{CORRIDOR}```")
    ann.hears("Your labyrinth is locked")
    locked = game.view()["labyrinths"][0]
    assert locked["uploaded"]
    ann.says(RIVER)
    ann.hears("already")
    assert game.view()["labyrinths"][0] == locked


@pytest.mark.parametrize("order", ["north\n3 east\nsouth", "+ north", "с-в-ю", "east # grid = lost"])
def test_an_order_is_not_taken_for_a_map(order):
    assert not is_map(order)


def test_one_tap_locks_no_labyrinth(server, ann):
    game = seated(server, ann, "treasure", mode="duel", terms="any")
    ann.presses("Make one")
    ann.hears("You cannot change it afterwards")
    assert game.view()["labyrinths"][0]["commitment"] is None
    ann.says(CORRIDOR)
    ann.hears("Your labyrinth is locked")
    for stale in ("Make one", "Make and lock it"):
        ann.presses(stale)
        ann.hears("already")
    assert game.view()["labyrinths"][0]["uploaded"]


def test_an_old_cancel_button_leaves_a_newer_order_alone(server, ann):
    game = seated(server, ann, "treasure", CORRIDOR)
    ann.says("(e w) x6")
    old = ann.hears("12 steps").buttons[1]["callback_data"]
    ann.says("(e w) x7")
    ann.presses_data(old)
    ann.hears("14 steps", "out of date")
    ann.presses("Play")
    assert moves_of(game, ann) == 14


def test_a_program_is_counted_whole_and_shown_when_it_is_replaced(server, ann):
    seated(server, ann, "ring", BAND)
    ann.says("wait x598")
    ann.presses("Play")
    ann.says("/status")
    ann.hears("Your program (598): wait ×500 … and 98 more steps")
    ann.says("north")
    ann.hears("It was: wait ×500 … and 98 more steps")
    ann.says("+ west")
    ann.says("cancel")
    ann.hears("It was: north, west.")
    all_sent(server)
    assert ann.transcript.count("It was") == 2
