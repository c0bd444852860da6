import asyncio
import math
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest

from labirint.errors import GameError
from labirint.hosting import people
from labirint.hosting.hosting import Hosting
from labirint.hosting.results import outcome_of_leaving
from labirint.store.database import Database
from labirint.store.people import person_of_telegram_user
from labirint.store.upkeep import remove_abandoned
from labirint.table import Seat
from tests.support.room import Room
from tests.support.server import Game, Server, bearer, ok, second_server
from tests.support.tables import CELLS, CORRIDOR, WINNING

REQUEST_KEY = "a long and random key"


def own_games(client, key):
    return {game["id"]: game for game in ok(client.get("/api/me/games", key))["games"]}


def scores(client, key):
    friends = ok(client.get("/api/me/friends", key))["friends"]
    return {friend["name"]: (friend["won"], friend["lost"], friend["drawn"]) for friend in friends}


def race(client, routes, **settings):
    """`routes` has each walker's order by their name and key."""
    game = client.make("treasure", map=CORRIDOR, **settings)
    for (name, key), route in routes.items():
        game.join(name, key)
        game.order(key, route)
    game.command("end")
    return game


def test_a_key_works_as_the_token_of_a_seat_but_not_as_the_hosts(client):
    ann, bob = ok(client.http.post("/api/people"))["token"], client.person()
    game = client.make("treasure", ann, map=CORRIDOR, name="Ann")
    assert game.view(bob)["you"] is None
    assert game.get("/reports", bob).status_code == 401
    token = game.join("Bob", bob)
    game.order(bob, "south")
    assert game.reports(bob) == game.reports(token) != game.reports(ann) == game.reports(game.token)
    assert game.post("/commands", ann, type="end").status_code == 403
    listed = own_games(client, ann)[game.id]
    assert (listed["name"], listed["organiser"], listed["my_turn"]) == ("Ann", True, True)
    assert "host_token" not in ok(client.post(f"/api/me/games/{game.id}/tokens", bob))
    with ThreadPoolExecutor(2) as threads:
        opened, again = threads.map(
            lambda key: ok(client.post(f"/api/me/games/{game.id}/tokens", key)), [ann] * 2
        )
    assert opened == again
    assert game.view(opened["token"])["you"]["name"] == "Ann"
    ok(game.post("/commands", opened["host_token"], type="end"))


def test_a_referees_key_shows_no_secret(client):
    key = client.person()
    game = client.make("ring", key, map=CELLS)
    assert game.get("/state", key).status_code == 401
    assert own_games(client, key)[game.id]["name"] is None


def test_a_person_has_one_seat_however_they_ask(client):
    key, game = client.person(), client.make("treasure", map=CORRIDOR)
    with ThreadPoolExecutor(4) as threads:
        asked = list(threads.map(lambda name: game.post("/players", key, name=name), "ABCD"))
    assert sorted(answer.status_code for answer in asked) == [201, 409, 409, 409]
    (player,) = game.view()["players"]
    assert game.join(player["name"], key) == next(ok(one) for one in asked if one.is_success)["token"]
    assert ok(client.get("/api/me", key))["name"] == player["name"]


def test_seats_that_a_browser_holds_are_tied_to_one_person(client):
    ann, eve = client.person(), client.person()
    game = client.make("treasure", map=CORRIDOR, name="Ann")
    tokens = [game.token, game.host, game.join("Second"), "x" * 32]
    held = [*({"id": game.id, "token": token} for token in tokens), {"id": "gone", "token": game.token}]
    refused = ok(client.post("/api/me/seats", ann, seats=held))["refused"]
    assert [one["code"] for one in refused] == [
        "people-has-a-seat",
        "hosting-unknown-token",
        "hosting-no-such-game",
    ]
    assert own_games(client, ann)[game.id]["organiser"]
    assert len(ok(client.post("/api/me/seats", eve, seats=held[:2]))["refused"]) == 2
    assert (game.view(ann)["you"]["name"], game.view(eve)["you"]) == ("Ann", None)


def test_a_referee_who_leaves_a_seat_one_link_unties_it(client):
    key, game = client.person(), client.make("treasure", map=CORRIDOR)
    game.join("Ann", key)
    with game.stream(key) as reports:
        next(reports)
        link = ok(game.post("/links", game.host, name="Ann"))
        ok(game.keep_only(link["token"]))
        assert list(reports) == []
    assert game.post("/players", key, name="Ann").status_code == 401
    assert game.view(key)["you"] is None


def test_a_rematch_is_tied_to_both_sides(client):
    ann, bob = client.person(), client.person()
    duel = client.make("treasure", ann, mode="duel", terms="any", name="Ann", map=CORRIDOR)
    ok(duel.post("/labyrinth", duel.join("Bob", bob), map=CORRIDOR))
    duel.order(ann, "3e")
    duel.order(bob, "s n 3e")
    again = ok(duel.post("/rematch", ann))
    names = [Game(client, again["id"]).view(token)["you"]["name"] for token in (again["token"], ann, bob)]
    assert names == ["Ann", "Ann", "Bob"]
    assert scores(client, bob) == {"Ann": (0, 1, 0)}


def test_a_replaced_key_and_all_that_it_opened_stop_working_on_every_server(location, tmp_path):
    with Server(tmp_path, db=location) as server, server.client() as client:
        old, room = client.person(), Room(client)
        made, held = (client.make("treasure", key, map=CORRIDOR, name="Ann") for key in (old, None))
        ok(client.post("/api/me/seats", old, seats=[{"id": held.id, "token": held.token}]))
        link = ok(client.post(f"/api/me/games/{held.id}/tokens", old))["token"]
        ok(room.post("/members", old, name="Ann"))
        with second_server(server, tmp_path) as other, other.client() as far:
            with held.through(far).stream(old) as reports, far.events(f"{room.path}/stream", old) as views:
                next(reports), next(views)
                new = ok(client.post("/api/me/key", old, key=REQUEST_KEY))["token"]
                assert list(reports) == list(views) == []
            for game, token in ((made, old), (made, made.token), (made, made.host), (held, link)):
                assert game.through(far).get("", token).status_code == 401
        assert ok(client.post("/api/me/key", old, key=REQUEST_KEY))["token"] == new
        assert client.post("/api/me/key", old, key=REQUEST_KEY + "!").status_code == 401
        assert held.view(held.token)["you"] == held.view(new)["you"]
        assert room.view(new)["you"]["name"] == "Ann"
        assert made.view(ok(client.post(f"/api/me/games/{made.id}/tokens", new))["host_token"])["host"]


def test_results_and_scores_outlive_their_games_and_go_with_their_person(location, tmp_path):
    with Server(tmp_path, db=location) as server, server.client() as client:
        ann, bob, idle = client.person(), client.person(), client.person()
        for ours, theirs in (("3e", "s n 3e"), ("3e", "3e"), ("s", "3e"), ("3e", "s")):
            race(client, {("Ann", ann): ours, ("Bob", bob): theirs})
        race(client, {("Ann", ann): "3e", ("Bob", bob): "s"}, public=True)
        ring = client.make("ring", ann, map=CELLS, name="Ann", start_players=2)
        ring.join("Боря", bob)
        ring.order(bob, "wait x3")
        ring.order(ann, WINNING)
        room = Room(client, "Eve")
        daily = Game(client, ok(client.post("/api/daily"))["id"])
        daily.order(daily.join("Ann", ann), "resign")
        server.restart()
        assert scores(client, ann) == {"Боря": (3, 1, 1)}
        assert own_games(client, ann)[ring.id]["result"]["text"] == "Won"
        assert len(own_games(client, bob)) == 6
        server.stop()
        with Database.visit(location) as database:
            assert remove_abandoned(database, math.inf, finished_too=True) == 7
        server.start()
        assert own_games(client, ann) == {}
        assert (client.get(room.path).status_code, client.get("/api/me", idle).status_code) == (404, 401)
        assert scores(client, bob) == {"Ann": (1, 3, 1)}
        kept = ok(client.get("/api/me/results", ann, lang="ru"))["results"]
        assert (kept[0]["kind"], kept[0]["label"]) == ("daily", utc_date(kept[0]["at"]))
        assert kept[-1]["text"] == "Выход за 3 хода: 1-е место из 2"
        assert ok(client.get("/api/me", ann))["tally_text"] == "Games: 7. Wins: 5."
        ok(client.http.delete("/api/me", headers=bearer(bob)))
        assert scores(client, ann) == {}


@pytest.mark.parametrize(
    ("reason", "outcome"), [(None, "resigned"), ("removed", "resigned"), ("killed", "lost")]
)
def test_one_whom_the_game_puts_out_has_lost(reason, outcome):
    assert outcome_of_leaving(Seat(0, "Ann", left=True, reason=reason)) == outcome


def utc_date(moment):
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


def test_one_who_deletes_themselves_leaves_a_seat_and_nothing_else(client, server):
    key, room = client.person("Zenobia"), Room(client, "Bob")
    game = client.make("treasure", key, map=CORRIDOR, name="Ann")
    bob = game.join("Bob")
    ok(room.post("/members", key, name="Ann"))
    for place, token in ((game, key), (game, game.host), (game, bob), (room, key)):
        ok(place.post("/messages", token, text="kept" if token == bob else "indiscreet"))

    def stored():
        with closing(sqlite3.connect(server.db)) as database:
            return "\n".join(database.iterdump())

    assert "Zenobia" in stored()
    assert key not in stored() + server.output
    ok(client.http.delete("/api/me", headers=bearer(key)))
    assert "Zenobia" not in stored()
    assert "indiscreet" not in stored()
    assert game.get("", key).status_code == client.get("/api/me/games", key).status_code == 401
    assert [message["text"] for message in ok(game.get("/messages", game.token))["messages"]] == ["kept"]
    assert list(room.shown("name")) == ["Bob"]


def test_a_devices_own_key_is_brought_under_the_one_from_a_link(client):
    main, former = client.person(), client.person("Anna")
    shared = race(client, {("Ann", main): "3e", ("Anna", former): "s"})
    own = race(client, {("Anna", former): "3e"})
    assert len(own_games(client, former)) == 2
    ok(client.http.post("/api/me/former-key", json={"token": former}, headers=bearer(main)))
    listed = own_games(client, main)
    assert (listed[shared.id]["name"], listed[own.id]["result"]["place"]) == ("Ann", 1)
    assert (client.get("/api/me", former).status_code, scores(client, main)) == (401, {})


def test_a_name_is_checked_and_a_key_is_needed(client):
    key = ok(client.post("/api/people", key="again"))["token"]
    assert key == ok(client.post("/api/people", key="again"))["token"]
    assert ok(client.put("/api/me", key, name=" <b>Аня</b> "))["name"] == "<b>Аня</b>"
    assert client.put("/api/me", key, name="a\0b").status_code == 422
    seat = client.make("treasure", map=CORRIDOR, name="Ann").token
    assert {client.get("/api/me", token).status_code for token in (None, seat, "me_" + "x" * 32)} == {401}
    assert client.post("/api/games", "me_" + "x" * 32, game="treasure").status_code == 401


def test_a_code_links_a_telegram_user_once(location):
    async def link(hosting):
        first, second = [await people.person_with(hosting, await people.new_person(hosting)) for _ in "12"]
        for person in (first, second):
            code = await people.telegram_code(hosting, person)
            assert (await people.link_telegram(hosting, code, 2**40)).id == person.id
            assert person_of_telegram_user(hosting.database, 2**40).id == person.id
            with pytest.raises(GameError, match="people-stale-link"):
                await people.link_telegram(hosting, code, 7)
        await hosting.close()

    with Database.open(location) as database:
        asyncio.run(link(Hosting(database)))
