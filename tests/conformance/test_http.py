"""What must hold of every game in the registry, on a real server."""

import json
import re

import pytest

from labirint.dice import Dice, seed_from
from labirint.hosting.seat_notebook import drawing_of
from labirint.notebook.gestures import has_gestures
from labirint.record.verify import verify
from tests.support.any_game import choose_cells, random_order, small_map
from tests.support.server import ok, wait_until
from tests.support.sweep import ABOUT_ANN, answers

# Parts of a map or of the referee's view.
SECRET = re.compile(r'marker|grid|"seed"|"at": ?"[A-Z]|"death"\s*:\s*\{|"walls"\s*:\s*\{')


@pytest.fixture
def table(game, client):
    """Ann organises it and plays, and both she and Bob have had a few turns."""
    text = f'title = "marker" # marker\n{small_map(game, 1)}'
    table = client.make(game.name, map=text, name="Ann", start_players=2, autopilot=True)
    table.bob, dice = table.join("Bob"), Dice(seed_from(1), "test")
    choose_cells(game, table, (table.token, table.bob))
    for token in (table.token, table.bob) * 3:
        table.order(token, random_order(game, dice))
    return table


@pytest.mark.parametrize("who", ["nobody", "bob", "host"])
@pytest.mark.parametrize("query", [{"view": "true"}, ABOUT_ANN], ids=["of oneself", "of Ann"])
def test_no_route_gives_a_secret(table, who, query):
    for route, (_, text) in answers(table, getattr(table, who, None), **query).items():
        assert not SECRET.search(text), route
        assert not re.search(r'"player": ?"Ann"', text), route


def test_the_notebook_and_its_questions_are_answered_from_the_seats_reports_alone(game, table):
    found = answers(table, table.bob, view="true")
    notebook = {
        path: answer
        for (method, path), answer in found.items()
        if method == "GET" and path.startswith("/notebook")
        if has_gestures(game) or path != "/notebook/untried"
    }
    assert {status for status, _ in notebook.values()} == {200}
    assert len(notebook) > 4
    reports = table.reports(table.bob)
    assert reports
    drawn = json.loads(notebook["/notebook"][1])
    assert drawn == json.loads(json.dumps(drawing_of(game.name, reports)))


def test_a_finished_game_shows_its_secrets_replays_and_verifies(table):
    table.command("end")
    found = answers(table, None, **ABOUT_ANN)
    for route in ("/record", "/labyrinths/0", "/labyrinths/0/replay", "/labyrinths/0/replay/frames"):
        assert SECRET.search(found["GET", route][1]), route
    assert re.search(r'"player": ?"Ann"', found["GET", "/reports"][1])
    assert verify(table.get("/record").content.splitlines()).over


def test_a_game_is_made_from_a_preset_and_goes_on_after_a_restart(game, server, client):
    assert game.name in ok(client.get("/api/presets"))["games"]
    table = client.make(game.name, mode="solo", name="Ann")
    table.order(table.token, "north")
    # Where turns are in sequence, a bot moves next.
    wait_until(lambda: table.view(table.token)["you"]["my_turn"])
    before = table.reports(table.token)
    server.restart()
    table.order(table.token, "east")
    after = table.reports(table.token)
    assert after[: len(before)] == before
    assert len(after) > len(before)
    assert after[-1]["text"]
