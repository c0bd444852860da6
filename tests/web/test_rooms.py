import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from labirint.games.registry import PACKAGES
from tests.support.room import Room
from tests.support.server import Game, Server, ok, second_server
from tests.support.tables import CELLS, CORRIDOR, WINNING

NAMES = ["Ann", "Боря", "Cy", "Даша", "Eve", "Федя"]
RACE = {"game": "treasure", "map": CORRIDOR}
SIX_CELLS = CELLS.replace(
    "|   |   |   |   |\n", "|   |   |   |   |\n+---+---+---+---+\n|   |   |   |   |\n"
).replace('"B2", compass = "NE" }', '"B2" }, { at = "C2" }, { at = "D2" }, { at = "A3" }')


def escape(game, key, detours=0):
    """A step at a time, since the chest would stop a program."""
    for step in ["south", "north"] * detours + ["3 east"]:
        game.order(key, step)


def test_six_play_a_series_of_three_games_across_restarts_and_join_once(location, tmp_path):
    with Server(tmp_path, db=location) as server, server.client() as client:
        room = Room(client, title="Friday")
        for name in NAMES:
            assert (
                ok(client.post("/api/rooms/find", code=f"{room.code[:3]} {room.code[3:]}"))["id"] == room.id
            )
            ok(room.join(name))
        keys = list(room.keys.values())
        assert room.view()["situation_text"] == "6 players are here. The host starts the game."

        first = room.play(**RACE)
        for detours, key in enumerate(keys[:3]):
            escape(first, key, detours)
        first.order(keys[3], "south")
        server.restart()
        assert list(room.shown("text").values())[2:5] == ["escaped in 7 moves", "1 step", "at the start"]
        first.order(keys[3], "north")
        escape(first, keys[3], 2)
        escape(first, keys[4], 3)
        first.order(keys[5], "resign")
        assert room.shown("earned") == dict(zip(NAMES, [10, 8, 6, 5, 5, 0], strict=True))
        replay = room.view()["game"]["replay"]
        assert len(ok(client.get(replay))["players"]) == 6
        trail = ok(client.get(f"{replay}/frames", track=0))["frames"]
        assert [frame["players"]["Ann"]["at"] for frame in trail] == ["A1", "B1", "C1", "D1"]

        ok(room.post("/next", room.host, game="ring", map=SIX_CELLS, countdown_s=1))
        server.restart()
        second = room.game()
        assert second.view()["status"] == "playing"
        for key in keys[1:]:
            second.order(key, "wait x3")
        assert list(room.shown("state").values()) == ["thinking", *["waiting"] * 5]
        second.order(keys[0], WINNING)
        assert room.view()["events"][-1]["text"] == "The game is over. Ann wins."

        third = room.play(**RACE)
        escape(third, keys[5])
        escape(third, keys[1], 1)
        podium = ok(room.post("/podium", room.host))
        assert [tuple(placed.values()) for placed in podium["podium"]] == [
            (1, "Ann", 20),
            (2, "Боря", 16),
            (3, "Федя", 10),
        ]
        assert (podium["played"], podium["situation_text"]) == (3, "Ann wins the series!")
        own = ok(client.get("/api/me/games", keys[1]))
        assert [game["result"]["place"] for game in own["games"]] == [2, None, 2]
        assert (
            {game["room"] for game in own["games"]} == {listed["id"] for listed in own["rooms"]} == {room.id}
        )
        room.play()
        assert set(room.shown("points").values()) == {0}
        assert "Traceback" not in server.output


def test_all_servers_seat_and_start_a_room_once_and_tell_its_screen(location, tmp_path):
    with (
        Server(tmp_path, db=location) as server,
        second_server(server, tmp_path) as other,
        server.client() as near,
        other.client() as far,
        ThreadPoolExecutor(6) as threads,
    ):
        room = Room(near)
        keys, clients = [near.person() for _ in NAMES], [near, far] * 3

        def join(client, key, name):
            ok(client.post(f"{room.path}/members", key, name=name))

        def watch(client, key):
            with client.events(f"{room.path}/stream", key) as events:
                return next(view for _, view in events if view["status"] == "playing")

        with far.events(f"{room.path}/stream") as screen:
            list(threads.map(join, clients, keys, NAMES))
            next(view for _, view in screen if len(view["members"]) == 6)
            watching = threads.map(watch, clients, keys)
            ok(room.post("/next", room.host, **RACE, countdown_s=0.5))
            views = list(watching)
            assert all(view["you"]["plays"] and view["now"] >= view["game"]["starts_at"] for view in views)
            (game,) = {view["game"]["id"] for view in views}
            for client, key in zip(clients, keys, strict=True):
                escape(Game(client, game), key)
            last = next(view for _, view in screen if view["status"] == "results")
        assert [member["points"] for member in last["members"]] == [10] * 6
        with far.events(f"{room.path}/stream", keys[0], messages=-10) as events:
            ok(room.post("/messages", room.host, text="Well done"))
            heard = next(data["messages"] for name, data in events if name == "talk" and data["messages"])
        assert (heard[0]["name"], heard[0]["text"]) == ("Organiser", "Well done")


def test_nobody_can_reach_the_game_during_the_countdown(client, server):
    room = Room(client, "Ann")
    view = ok(room.post("/next", room.host, **RACE, countdown_s=60, key="k"))
    assert (view["status"], view["game"]["id"]) == ("countdown", None)
    assert ok(room.post("/next", room.host, **RACE, countdown_s=60, key="k"))["game"] == view["game"]
    assert room.post("/next", room.host).json()["code"] == "room-busy"
    assert ok(client.get("/api/me/games", room.keys["Ann"]))["games"] == []
    with closing(sqlite3.connect(server.db)) as database:
        ((game_id,),) = database.execute("SELECT game_id FROM room_games WHERE room_id = ?", (room.id,))
    game = Game(client, game_id)
    assert game.post("/orders", room.keys["Ann"], text="east").status_code == 401
    assert game.post("/players", name="Eve").json()["code"] == "room-own-game"
    assert ok(room.post("/end", room.host))["status"] == "lobby"


@pytest.mark.parametrize("game", PACKAGES)
def test_any_game_is_played_in_a_room(client, game):
    room = Room(client, "Ann", "Bob")
    first = room.play(game=game)
    assert first.view(room.keys["Bob"])["status"] == "playing"
    assert ok(room.post("/end", room.host))["status"] == "results"
    again = room.play().view(room.keys["Bob"])
    assert (again["game"], again["you"]["name"]) == (game, "Bob")
    assert again["labyrinths"][0]["commitment"] != first.view()["labyrinths"][0]["commitment"]


def test_seats_that_are_too_few_go_round(client):
    room = Room(client, *NAMES, "Seventh")
    room.play(game="terra")
    assert [name for name, state in room.shown("state").items() if state == "watching"] == ["Seventh"]
    assert room.view(room.keys["Seventh"])["you"]["note_text"]
    ok(room.post("/end", room.host))
    assert room.play().view(room.keys["Seventh"])["you"]["name"] == "Seventh"


@pytest.mark.parametrize("settings", [RACE, {"game": "ring", "map": CELLS}], ids=["race", "rounds"])
def test_a_game_ends_when_its_time_is_up(client, settings):
    room = Room(client, "Ann")
    with client.events(f"{room.path}/stream") as screen:
        ok(room.post("/next", room.host, **settings, countdown_s=0, time_limit_s=0.5))
        view = next(view for _, view in screen if view["status"] == "results")
    assert (view["members"][0]["earned"], view["played"]) == (0, 1)


def test_a_latecomer_gets_a_seat_and_the_host_locks_and_removes(client):
    room = Room(client, "Ann", "Bob", name="Host")
    game = room.play(**RACE)
    assert ok(room.join("Late"))["you"]["plays"]
    game.order(room.keys["Late"], "east")
    assert {room.post("/members", client.person(), name=name).status_code for name in ("ANN", "Аnn")} == {409}
    for path in ("/next", "/end", "/podium", "/remove"):
        assert room.post(path, room.keys["Ann"], name="Bob").status_code == 403
    ok(room.post("/remove", room.host, name="Bob"))
    assert game.post("/orders", room.keys["Bob"], text="east").status_code == 409
    assert (
        room.join("Bob").status_code == room.post("/messages", room.keys["Bob"], text="hi").status_code == 403
    )
    assert room.view(room.keys["Bob"])["you"]["note_text"] == "The host has taken you out of this room."
    ok(client.put(f"{room.path}/lock", room.host))
    assert room.join("Eve").json()["code"] == client.post("/api/rooms/find", code=room.code).json()["code"]
    assert ok(client.post("/api/rooms/find", room.keys["Ann"], code=room.code))["you"]["name"] == "Ann"
    ok(client.put(f"{room.path}/lock", room.host, locked=False))
    namesake = ok(room.post("/members", room.keys["Eve"], name="Bob"))["you"]
    assert (namesake["plays"], game.view(room.keys["Eve"])["you"]) == (False, None)
    ok(room.post("/leave", room.keys["Late"]))
    for key in (room.host, room.keys["Ann"]):
        escape(game, key)
    assert room.shown("earned") == {"Host": 10, "Ann": 10, "Bob": None}
    assert [player["name"] for player in room.play().view()["players"]] == ["Bob", "Host", "Ann"]


def test_a_rooms_talk_is_for_its_members_and_under_its_hosts_rules(client):
    room = Room(client, "Ann", "Bob")
    ann, bob = room.keys.values()
    assert room.play(**RACE).post("/messages", ann, text="psst").json()["code"] == "talk-off"
    ok(client.put(f"{room.path}/talk", room.host, mute="Bob"))
    assert room.post("/messages", bob, text="boo").json()["code"] == "talk-muted"
    ok(room.post("/messages", ann, text="hello"))
    assert [one["name"] for one in ok(client.get(f"{room.path}/messages", bob))["messages"]] == ["Ann"]
    assert client.get(f"{room.path}/messages", client.person()).status_code == 403


def test_a_wrong_request_says_why_and_changes_nothing(client):
    room = Room(client)
    assert room.post("/next", room.host, **RACE).json()["code"] == "room-empty"
    ok(room.join("Ann"))
    for body in ({}, {"game": "chess"}, {"game": "ring", "preset": "none"}, {"game": "ring", "map": "?"}):
        assert room.post("/next", room.host, **body).status_code == 422
    assert room.post("/podium", room.host).json()["code"] == "room-nothing-played"
    assert room.view()["status"] == "lobby"
    assert client.post("/api/rooms/find", code="12345о").json()["code"] == "room-bad-code"
    assert client.get("/api/rooms/none").status_code == 404
    assert len({ok(client.post("/api/rooms", room.host, key="k"))["code"] for _ in "12"}) == 1


def test_an_idle_rooms_code_opens_nothing_until_the_room_is_used_again(client, server):
    room = Room(client)
    with closing(sqlite3.connect(server.db)) as database, database:
        database.execute("UPDATE rooms SET updated_at = updated_at - 90000 WHERE id = ?", (room.id,))
    assert client.post("/api/rooms/find", code=room.code).status_code == 404
    ok(room.join("Ann"))
    ok(client.post("/api/rooms/find", code=room.code))
