"""A phone rings only when its player is needed, or something has happened to them."""

from tests.support.short_games import BAND
from tests.support.telegram_chats import all_sent, seated


def rings_after(server, person, *deeds):
    all_sent(server)
    before = len(person.messages)
    for deed in deeds:
        deed()
        all_sent(server)
    return [not message.is_silent for message in person.messages[before:]]


def test_a_program_rings_once_when_it_runs_out(server, ann):
    game = seated(server, ann, "ring", BAND, start_players=2)
    bob = game.join("Bob")
    game.order(bob, "wait")
    ann.says("wait")
    rounds = [lambda: game.order(bob, "wait")] * 4
    assert rings_after(server, ann, lambda: ann.says("wait x4"), *rounds) == [False] * 4 + [True]


def test_a_find_rings_though_the_program_goes_on(server, ann):
    game = seated(server, ann, "ring", BAND, start_players=2)
    bob = game.join("Bob")
    game.order(bob, "wait")
    ann.says("wait, west, wait x3")
    rounds = [lambda: game.order(bob, "wait")] * 2
    assert rings_after(server, ann, *rounds) == [True, False]


def test_a_player_who_follows_in_the_browser_is_told_of_a_death_long_ago(server, ann):
    game = server.client.make("ring", map=BAND, start_players=2)
    other, own = game.join("Bob"), game.join("Ann")
    game.order(own, "east")
    game.order(other, "wait x20")
    game.order(own, "wait x8")
    ann.opens(game.post("/telegram", own).json()["url"])
    ann.hears("Earlier reports are in the browser", "Round 1.", "died", "Your turn")
