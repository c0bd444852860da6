"""What each game keeps secret, on every route. The conformance suite has what all games must."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.support.room import Room
from tests.support.server import ok
from tests.support.sweep import ABOUT_ANN, answers, own_answers, room_answers
from tests.support.tables import CELLS, CORRIDOR, RANGE

PUBLIC = {("GET", ""), ("POST", "/players")}
# Parts of a map, a state, a seed or a cause of death. A compass that is true or false is a public option.
SECRET = re.compile(
    r'marker|grid|"seed"|"at": ?"[A-Z]|"compass": ?"|"death"\s*:\s*\{|"walls"\s*:\s*\{|"marks"'
)


@pytest.fixture(params=["ring", "treasure"])
def game(request, client):
    """Ann plays it and organises it. Her reports, and no others, say "found" or "chest"."""
    text = {"ring": RANGE + 'things = [{ at = "B1", axes = 1 }]\n', "treasure": CORRIDOR}[request.param]
    game = client.make(
        request.param, map=f'{text}title = "marker" # marker\n', name="Ann", start_players=2, autopilot=True
    )
    game.bob = game.join("Bob")
    game.order(game.token, {"ring": "east", "treasure": "south"}[request.param])
    game.order(game.bob, "north")
    assert re.search("found|chest", str(game.reports(game.token)))
    return game


@pytest.mark.parametrize("who", ["nobody", "a guess", "another game's seat", "another game's referee"])
def test_a_stranger_gets_only_the_public_view(game, who):
    other = game.client.make("treasure", map=CORRIDOR)
    tokens = {
        "a guess": "x" * 32,
        "another game's seat": other.join("Ann"),
        "another game's referee": other.host,
    }
    for route, (status, text) in answers(game, tokens.get(who), **ABOUT_ANN).items():
        assert route in PUBLIC or status in (401, 403), route
        assert not SECRET.search(text), route
        assert not re.search("found|chest", text), route


@pytest.mark.parametrize("who", ["bob", "host"])
def test_another_seat_and_a_playing_organiser_learn_nothing_of_ann_or_the_map(game, who):
    for route, (status, text) in answers(game, getattr(game, who), **ABOUT_ANN).items():
        assert status < 500, route
        assert "notebook" in route[1] or not SECRET.search(text), route
        assert not re.search('"found"|"chest"', text), route


@pytest.mark.parametrize("who", ["the screen", "a stranger", "Bob", "the host"])
@pytest.mark.parametrize("kind", ["ring", "treasure"])
def test_a_room_and_a_persons_own_pages_tell_nothing_of_ann_or_the_map(client, kind, who):
    room = Room(client, "Ann", "Bob")
    text = {"ring": RANGE + 'things = [{ at = "B1", axes = 1 }]\n', "treasure": CORRIDOR}[kind]
    game = room.play(game=kind, map=f'{text}title = "marker" # marker\n')
    game.order(room.keys["Ann"], {"ring": "east", "treasure": "south"}[kind])
    game.order(room.keys["Bob"], "north")
    assert re.search("found|chest", str(game.reports(room.keys["Ann"])))
    ok(room.post("/messages", room.keys["Ann"], text="between us"))
    key = {"a stranger": client.person(), "Bob": room.keys["Bob"], "the host": room.host}.get(who)
    if who == "the host":
        assert {game.get(path, key).status_code for path in ("/state", "/labyrinths/0")} <= {401, 403}
    found = [*own_answers(game, key).items(), *room_answers(room, key).items()]
    assert len(found) > 18
    for route, (_, text) in found:
        assert not SECRET.search(text), route
        assert not re.search('"found"|chest', text), route
        assert who in ("Bob", "the host") or "between us" not in text, route


def test_a_screen_cannot_tell_a_walker_who_nears_the_exit_from_one_who_does_not(client):
    room = Room(client, "Near", "Far", "Stuck")
    game = room.play(game="treasure", map=CORRIDOR)
    for key, steps in zip(room.keys.values(), ("ee", "sn", "nn"), strict=True):
        for step in steps:
            game.order(key, step)
    near, far, stuck = (member | {"name": "", "number": 0} for member in room.view()["members"])
    assert near == far == stuck
    assert near["steps"] == 2


def test_a_screen_has_the_chronicle_and_no_place(client):
    room = Room(client, "Ann")
    room.play(game="ring", map=CELLS, options={"chronicle": True}).order(room.keys["Ann"], "east")
    assert room.view()["events"][-1]["type"] == "found_ring"
    assert not any(SECRET.search(text) or '"B1"' in text for _, text in room_answers(room, None).values())


def test_the_same_search_finds_the_secrets_once_they_are_revealed(game):
    game.command("end")
    found = answers(game, None, **ABOUT_ANN)
    assert all(SECRET.search(found["GET", route][1]) for route in ("/record", "/labyrinths/0"))
    assert re.search('"found"|"chest"', found["GET", "/reports"][1])


@pytest.mark.parametrize("power", ["round", "cow", "set", "sleep", "remove", "pause"])
def test_a_playing_organiser_has_no_referees_power(game, power):
    body = {"type": power, "name": "Bob", "text": "north", "option": "arrows", "value": 9}
    assert game.post("/commands", game.host, **body).status_code == 403


def test_a_racer_who_has_finished_gets_the_par_but_not_the_map(client):
    game = client.make("treasure", map=CORRIDOR, name="Ann")
    assert game.get("/labyrinths/0/par", game.token).status_code == 403
    game.order(game.token, "3e")
    assert ok(game.get("/labyrinths/0/par", game.token))["best_way"] == 3
    assert [game.get(path, game.token).status_code for path in ("/labyrinths/0", "/record")] == [403, 403]


def test_a_duellist_sees_their_own_labyrinth_and_not_the_one_that_they_walk(client):
    game = client.make("treasure", mode="duel", terms="any", name="Ann", map=CORRIDOR)
    ok(game.post("/labyrinth", game.join("Bob"), map=CORRIDOR))
    assert "seed" not in ok(game.get("/labyrinths/0", game.token))
    for token in (game.token, game.host):
        assert game.get("/labyrinths/1", token).status_code == 403
        assert game.get("/reports", token, player="Ann").status_code == 403


def test_tokens_are_neither_stored_nor_logged(game, server):
    with closing(sqlite3.connect(server.db)) as database:
        stored = "\n".join(line for line in database.iterdump() if game.id in line)
    assert "marker" in stored
    for token in (game.host, game.token, game.bob):
        assert len(token) >= 32
        assert token not in stored + server.output


def test_answers_forbid_foreign_scripts_and_caching(client):
    for path in ("/", "/api/games", "/api/none"):
        assert "default-src 'self'" in client.get(path).headers["content-security-policy"]
    assert client.get("/api/games").headers["cache-control"] == "no-store"
