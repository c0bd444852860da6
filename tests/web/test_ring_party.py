"""A game for points over HTTP: what the chronicle tells, and what it does not."""

import re

from tests.games.test_ring_party import ONE_WAY
from tests.support.server import ok, wait_until
from tests.support.sweep import ABOUT_ANN, answers

PLACES = re.compile(r'grid|"at": ?"[A-Z]|"compass": ?"|"home": ?\{|"passed"|"volcano"\}|"found"')


def test_the_chronicle_gives_a_rival_the_score_and_no_place(client):
    game = client.make("ring", map=ONE_WAY, name="Ann", start_players=2, autopilot=True)
    bob = game.join("Bob")
    game.order(game.token, "e, e, throw")
    game.order(bob, "3 wait")
    wait_until(lambda: len(game.reports(bob)) == 3, "the rounds")
    assert [player["points"] for player in ok(game.get("", bob))["players"]] == [3, 0]
    assert '"scored"' in game.get("/notices", bob).text
    for token in (None, bob):
        for route, (_, text) in answers(game, token, **ABOUT_ANN).items():
            # A fit repeats the compass that it was asked about.
            assert route == ("GET", "/notebook/fit") or not PLACES.search(text), route
    game.command("end")
    assert PLACES.search(game.get("/record", bob).text)
