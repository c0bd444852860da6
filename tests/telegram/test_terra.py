"""A game with public turns: the group is the table, and a start is chosen in private."""

import pytest

from tests.support.telegram_chats import Group, all_sent, words

FIELD = """format = 1
game = "terra"
grid = '''
+---+---+---+
            |
+   +   +   +
|           |
+---+---+---+
'''
things = [ { at = "B1", treasures = ["true"] } ]
"""


@pytest.fixture
def group(server, telegram, generate, ann, bob):
    """Ann is on C1, and Bob on C2."""
    generate(FIELD)
    group = Group(telegram)
    ann.says("/terra", group)
    for player, cell in ((ann, "C1"), (bob, "C2")):
        player.presses(words("game-join"), group)
        player.hears("Choose the cell")
        player.presses(cell)
    ann.says("/go west", group)
    group.hears(words("chat-order-in-private"))
    ann.says("/begin", group)
    group.hears("Round 1")
    return group


def test_a_group_hears_every_turn_and_no_start(server, group, ann, bob):
    bob.presses("⬅️", group)
    bob.says("/go wait", group)
    group.hears("Bob: wait")
    ann.presses("⬅️", group)
    group.hears("treasure")
    ann.says("/go west", group)
    bob.taps(words("pad-wait"))
    ann.taps(words("pad-west"))
    group.hears("Ann", words("telegram-true-map"))
    all_sent(server)
    assert "C1" not in group.transcript + bob.transcript
    assert "C2" not in group.transcript + ann.transcript


def test_the_pad_puts_a_turn_together_and_the_wounded_are_offered_a_new_cell(group, ann, bob):
    for key in ("grenade", "east", "fire", "south", "wait"):
        ann.taps(words(f"pad-{key}"))
    group.hears("scream")
    bob.hears("choose a new cell")
    bob.presses("A2")
    bob.says("north")
    group.hears("Round 2")
    assert "A2" not in group.transcript + ann.transcript
