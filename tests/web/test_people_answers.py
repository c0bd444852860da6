"""People's and rooms' answers are what `/openapi.json` says, and their stored sample opens whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

from scripts.database_sample import KEYS
from tests.conformance.test_answers import Description
from tests.support.room import Room
from tests.support.server import Server, ok
from tests.support.sweep import own_answers, room_answers
from tests.support.tables import CELLS, CORRIDOR, WINNING

ROOM = "/api/rooms/{room_id}"
SAMPLE = Path(__file__).parents[1] / "formats" / "database-0004.sql"


def test_a_room_and_a_person_answer_as_described(client):
    description, room = Description(client, games_add_fields=False), Room(client, "Ann", "Bob")
    ann = room.keys["Ann"]

    def check_view():
        description.check("GET", ROOM, 200, client.get(room.path, ann).text)

    check_view()
    for kind, text, order in (("treasure", CORRIDOR, "3e"), ("ring", CELLS, WINNING)):
        game = room.play(game=kind, map=text)
        game.order(ann, order)
        check_view()
        game.order(room.keys["Bob"], "resign")
        check_view()
    assert ok(room.post("/podium", room.host))["podium"] == [{"place": 1, "name": "Ann", "points": 20}]
    check_view()
    for (method, route), answer in own_answers(game, ann).items():
        description.check(method, "/api/me" + route.replace(game.id, "{game_id}"), *answer)
    for key in (ann, room.host):
        for (method, route), answer in room_answers(room, key).items():
            description.check(method, ROOM + route, *answer)
    assert len(description.seen) > 15


def test_stored_people_talk_and_rooms_open_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as stored:
        stored.executescript(SAMPLE.read_text(encoding="utf-8"))
    with Server(tmp_path) as server, server.client() as client:
        key = KEYS["Ann"]
        own = ok(client.get("/api/me/games", key))
        assert [game["name"] for game in own["games"]] == ["Ann", "Ann"]
        places = [f"/api/games/{own['games'][0]['id']}", f"/api/rooms/{own['rooms'][0]['id']}"]
        said = [ok(client.get(f"{place}/messages", key))["messages"][0]["text"] for place in places]
        assert said == ["Удачи!", "Я тут"]
        view = ok(client.post(f"{places[1]}/next", key, game="treasure", map=CORRIDOR, countdown_s=0))
        assert [member["state"] for member in view["members"]] == ["walking", "walking"]
