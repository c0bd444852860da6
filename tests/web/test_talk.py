from concurrent.futures import ThreadPoolExecutor

import pytest

from labirint.hosting.talk import MAX_TEXT, PAGE_BYTES
from labirint.web.limits import A_MINUTE
from tests.support.room import Room
from tests.support.server import Game, Server, ok, second_server
from tests.support.tables import CORRIDOR


@pytest.fixture
def game(client):
    game = client.make("treasure", map=CORRIDOR)
    game.ann, game.bob = game.join("Ann"), game.join("Bob")
    return game


def said(game, token, **query):
    return [(one["name"], one["text"]) for one in ok(game.get("/messages", token, **query))["messages"]]


def test_everybody_at_the_table_reads_what_was_said_once_and_the_game_is_as_it_was(game):
    before = game.view(game.ann)
    text = "<b>{ $name }</b>'; --\nпривет"
    first = game.post("/messages", game.ann, text=text, key="k")
    assert first.status_code == 201
    assert ok(game.post("/messages", game.ann, text=text, key="k")) == first.json()
    assert game.post("/messages", game.ann, text="another", key="k").status_code == 409
    assert ok(game.post("/messages", game.bob, reaction="like", key="k"))["seq"] == 2
    ok(game.post("/messages", game.host, text="Welcome"))
    assert said(game, game.bob) == [("Ann", text), ("Bob", "👍"), ("Organiser", "Welcome")]
    assert said(game, game.host, after=2, lang="ru") == [("Организатор", "Welcome")]
    assert said(game, game.ann, after=-2) == said(game, game.ann, after=1)
    assert game.view(game.ann) == before
    game.command("end")
    ok(game.post("/messages", game.ann, text="Good game"))
    assert game.get("/messages").status_code == game.post("/messages", text="hi").status_code == 401


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"text": " \u200b\n"},
        {"text": "a\0"},
        {"text": "\u202eevil"},
        {"text": "я" * (MAX_TEXT + 1)},
        {"reaction": "shrug"},
        {"reaction": "like", "text": "and this"},
    ],
)
def test_a_bad_message_is_refused(game, body):
    assert game.post("/messages", game.ann, **body).status_code == 422
    assert said(game, game.ann) == []


def test_the_organiser_limits_talk_and_mutes(game):
    def allowed(token):
        sent = [game.post("/messages", token, **body).is_success for body in ({"text": "hi"}, {"text": "😄"})]
        rules = ok(game.get("/messages", token))["talk"]
        assert [rules["may_write"], bool(rules["reactions"])] == sent
        assert bool(rules["note_text"]) != sent[0]
        return sent

    def rule(token=game.host, **body):
        return game.client.put(f"{game.path}/talk", token, **body).status_code

    ok(game.post("/messages", game.ann, text="early", key="k"))
    assert (rule(game.bob, mode="off"), rule(mute="Nobody")) == (403, 404)
    rule(mode="reactions")
    assert allowed(game.ann) == [False, True]
    rule(mode="off")
    assert allowed(game.ann) == [False, False]
    assert ok(game.post("/messages", game.ann, text="early", key="k"))["seq"] == 1
    rule(mode="open", mute="ann")
    assert (allowed(game.ann), allowed(game.bob)) == ([False, False], [True, True])
    rule(unmute="Ann")
    game.command("remove", name="Bob")
    assert (allowed(game.ann), allowed(game.bob)) == ([True, True], [False, False])


def test_public_games_and_the_daily_start_with_reactions_only(client):
    daily = Game(client, ok(client.post("/api/daily"))["id"])
    for game in (client.make("treasure", map=CORRIDOR, public=True), daily):
        token = game.join("Ann")
        assert game.post("/messages", token, text="east, east").json()["code"] == "talk-reactions-only"
        assert ok(game.post("/messages", token, reaction="wow"))["text"] == "😮"


def test_messages_from_all_servers_come_in_order_in_bounded_pages(location, tmp_path):
    with (
        Server(tmp_path, db=location) as server,
        second_server(server, tmp_path) as other,
        server.client() as near,
        other.client() as far,
    ):
        game = near.make("treasure", map=CORRIDOR, name="Ann")

        def send(number):
            through = game.through((near, far)[number % 2])
            return ok(through.post("/messages", game.token, text="😀" * MAX_TEXT, key=str(number // 2)))[
                "seq"
            ]

        with far.events(f"{game.path}/stream", game.host, view=True, messages=0) as events:
            talk = (data for name, data in events if name == "talk")
            assert next(talk)["messages"] == []
            with ThreadPoolExecutor(4) as threads:
                assert sorted(threads.map(send, range(60))) == sorted([*range(1, 31)] * 2)
            heard = []
            while len(heard) < 30:
                heard += [message["seq"] for message in next(talk)["messages"]]
            assert heard == list(range(1, 31))
            ok(near.put(f"{game.path}/talk", game.host, mode="off"))
            assert next(talk)["talk"]["mode"] == "off"
        page = game.get("/messages", game.token)
        assert page.json()["more"]
        assert len(page.content) < PAGE_BYTES
        with near.events(f"{game.path}/stream", game.token, messages=0) as events:
            heard = []
            while len(heard) < 30:
                heard += next(events)[1]["messages"]


def test_messages_codes_and_keys_have_limits_of_rate(tmp_path):
    def is_limited(what, ask):
        """A window may end while it asks."""
        return any(ask().status_code == 429 for _ in range(2 * A_MINUTE[what] + 1))

    with Server(tmp_path, rate_limits=True) as server, server.client() as client:
        room = Room(client, "Ann", "Bob")
        assert is_limited("messages", lambda: room.post("/messages", room.keys["Ann"], reaction="like"))
        ok(room.post("/messages", room.keys["Bob"], text="I can still talk"))
        assert not is_limited("codes", lambda: client.post("/api/rooms/find", code=room.code))
        wrong = f"{(int(room.code) + 1) % 10**6:06}"
        assert is_limited("codes", lambda: client.post("/api/rooms/find", code=wrong))
        assert client.post("/api/rooms/find", code=room.code).json()["code"] == "web-too-many-codes"
        ok(room.join("Eve"))
        assert is_limited("people", lambda: client.post("/api/people"))
