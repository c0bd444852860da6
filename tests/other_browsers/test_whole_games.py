"""One whole game of each kind in Firefox and in WebKit, the engine of every browser on an iPhone."""

import pytest

from tests.other_browsers.drivers import PATIENCE
from tests.support.playing import RING_MAP, corridor
from tests.support.server import wait_until

STATUS = ".status-title"
LATEST = "[role=log]"
# The bot is shut in the lower row with no arms, so whatever it does, the game goes one way.
TERRA_MAP = """
format = 1
game = "terra"
grid = '''
+---+---+---+
            |
+---+---+---+
|           |
+---+---+---+
'''
things = [ { at = "B1", treasures = ["true"] } ]
starts = [ { at = "C1" }, { at = "C2", bullets = 0, grenades = 0 } ]
"""


def test_treasure_alone_to_the_ending_and_its_replay(tab, client):
    game = client.make("treasure", mode="solo", name="Ann", map=corridor("x  o"))
    tab.open(f"/g/{game.id}#seat={game.token}")
    tab.sees(LATEST, "You are at the entrance")
    tab.click(".controls button", "East")
    tab.sees("[title='Moves: 1']")
    tab.give_order("2 east")
    tab.sees(STATUS, "You escaped in 3 moves!")
    tab.press("Replay")
    tab.sees(".map-figure[data-at=D1]")
    tab.press("Step back")
    tab.sees(".map-figure[data-at=C1]")


def test_ring_by_invitation_shows_reports_as_the_other_seat_plays(tab, client):
    game = client.make("ring", name="Ann", map=RING_MAP, start_players=2)
    tab.open(f"/g/{game.id}")
    tab.type("form input[type=text]", "Боб")
    tab.press("Join")
    tab.sees(STATUS)
    tab.give_order("west, wait x9")
    tab.sees(".waiting-program")
    game.order(game.token, "east")
    tab.sees(LATEST, "There is a wall to the west")
    tab.sees(STATUS, "Waiting for Ann")
    game.order(game.token, "2 east, throw")
    tab.sees(STATUS, "Ann wins")
    assert [player["name"] for player in game.view()["players"]] == ["Ann", "Боб"]


def test_terra_against_a_bot_by_typed_orders(tab, client):
    game = client.make("terra", mode="solo", name="Ann", map=TERRA_MAP, bots=["weak"])
    tab.open(f"/g/{game.id}#seat={game.token}")
    for order, report in [("shoot south, west", "Carries a treasure"), ("shoot east, west", "shoots east")]:
        tab.give_order(order)
        tab.sees("main", report)
        wait_until(lambda: game.view(game.token)["you"]["my_turn"], "the bot's turn", PATIENCE)
    tab.give_order("west")
    tab.sees(STATUS, "You won!")
    assert game.view()["winner"] == "Ann"


def test_an_error_on_the_page_fails_a_test(tab):
    tab.open("/")
    tab.sees("main", "Treasure")
    for fault, words in [
        ("document.body.append(Object.assign(new Image(), {src: '/missing.png'}))", "Could not load"),
        ("document.body.append(Object.assign(document.createElement('script'), {src: '/bad.js'}))", "Syntax"),
        ("console.error('logged')", "logged"),
        ("document.body.setAttribute('style', 'color: red')", "forbids"),
    ]:
        tab.run(f"pageErrors.length = 0; {fault}")
        with pytest.raises(AssertionError, match=words):
            tab.sees("#never")
