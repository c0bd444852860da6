"""The daily's streak and archive, the ladder, and the review."""

import math
import sqlite3
from contextlib import closing

import pytest

from labirint.hosting.days import streaks
from labirint.levels import ladder
from labirint.store.database import Database
from labirint.store.upkeep import remove_abandoned
from labirint.web.answers.days import Days
from labirint.web.answers.levels import Ladder, PlayedLevel
from tests.support.habit import let_a_bot_play, moment, start, todays
from tests.support.playing import RING_MAP, corridor
from tests.support.server import ok, run_labirint, wait_until
from tests.support.sweep import answers
from tests.support.timed import TimedServer


def days_of(client, person=None, **query):
    found = ok(client.get("/api/daily/days", person, **query))
    assert Days.model_validate(found).model_dump() == found
    return found


def refusal(response):
    return response.status_code, response.json()["code"]


def map_of(game):
    return ok(game.get("/labyrinths/0"))["map"]


def map_in_archive(client, date):
    game = start(client, f"/api/daily/days/{date}")
    assert refusal(game.get("/labyrinths/0", game.token)) == (403, "hosting-secret")
    game.order(game.token, "resign")
    return map_of(game)


@pytest.mark.parametrize(
    ("escapes", "expected"),
    [([], (0, 0)), ([10], (1, 1)), ([8, 9], (2, 2)), ([7, 8], (0, 2)), ([1, 2, 3, 9, 10], (2, 3))],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(escapes, expected):
    assert streaks(escapes, 10) == expected


def test_days_pass_and_the_streak_and_the_archive_outlive_the_games(tmp_path):
    with TimedServer(tmp_path, moment(10)) as server, server.client() as client:
        ann, bob, races = client.person(), client.person(), []
        for day in (10, 11):
            server.set_clock(moment(day))
            races.append(race := todays(client))
            race.order(race.join("Bob", bob), "resign")
            token = race.join("Ann", ann)
            assert days_of(client, ann)["streak"] == day - 10
            assert days_of(client, ann)["days"][0]["result"] is None
            moves = let_a_bot_play(race, token)["you"]["result"]["moves"]
        par = ok(race.get("/labyrinths/0/par", token))["par"]
        result = {"id": race.id, "outcome": "escaped", "moves": moves, "par": par, "place": 1, "players": 2}
        page = days_of(client, ann)
        assert (page["today"], page["next_at"], page["streak"]) == ("2031-03-11", moment(12, 0), 2)
        assert page["days"][0]["result"] == result
        assert days_of(client, bob)["streak"] == 0
        assert [day["result"] for day in days_of(client)["days"]] == [None] * 14

        # Yesterday's race is open for an hour more, so its map is still a secret.
        server.set_clock(moment(12, 0.5))
        assert [day["in_archive"] for day in days_of(client)["days"][:3]] == [False, False, True]
        for date in ("2031-03-11", "2031-03-12", "2031-03-13", "2030-03-11", "9999-12-31", "0001-01-01"):
            refused = client.post(f"/api/daily/days/{date}", name="Eve")
            assert refusal(refused) == (409, "daily-not-in-archive")
        assert client.post("/api/daily/days/soon", name="Eve").status_code == 422
        assert days_of(client, ann)["streak"] == 2

        server.set_clock(moment(13))
        wait_until(lambda: all(one.view()["status"] == "over" for one in races))
        maps = [*map(map_of, races)]
        missed = start(client, "/api/daily/days/2031-03-12", ann, key="once")
        assert start(client, "/api/daily/days/2031-03-12", ann, key="once").id == missed.id
        assert let_a_bot_play(missed)["earlier_day"] == "2031-03-12"
        assert len({*maps, map_of(missed)}) == 3
        page, missed_map = days_of(client, ann), map_of(missed)
        assert (page["streak"], page["best_streak"]) == (0, 2)
        assert (page["days"][1]["result"], page["days"][1]["practice"]["id"]) == (None, missed.id)

        days_of(client, bob)
        server.stop()
        with Database.visit(server.db) as database:
            assert remove_abandoned(database, math.inf, finished_too=True) == 3
        server.start()
        assert days_of(client, ann)["days"][2] == page["days"][2] | {"race": None, "result": result}
        assert [map_in_archive(client, f"2031-03-{day}") for day in (11, 12)] == [maps[1], missed_map]
        last = days_of(client, skip=365)
        assert ([day["date"] for day in last["days"]], last["more"]) == (["2030-03-13"], False)


def test_another_server_has_other_days_and_a_day_that_was_made_otherwise_stays(tmp_path):
    """A released server drew its daily from a seed that it did not keep."""
    with TimedServer(tmp_path, moment(10)) as server, server.client() as own:
        race = todays(own)
        commitment = race.view()["labyrinths"][0]["commitment"]
        drawn = start(own, "/api/daily/days/2031-03-01")
        drawn.order(drawn.token, "resign")
        other = own.make("treasure", map=corridor("x o"), mode="race")
        server.stop()
        with closing(sqlite3.connect(server.db)) as database, database:
            database.execute(
                "UPDATE parts SET body = json_set(body, '$.labyrinth', (SELECT json_extract(body,"
                " '$.labyrinth') FROM parts WHERE game_id = ? AND key = 'setup'))"
                " WHERE game_id = ? AND key = 'setup'",
                (other.id, race.id),
            )
        server.start()
        assert todays(own).view()["labyrinths"] == other.view()["labyrinths"]
        assert other.view()["labyrinths"][0]["commitment"] != commitment
        server.set_clock(moment(12))
        wait_until(lambda: race.view()["status"] == "over")
        assert map_in_archive(own, "2031-03-10") == corridor("x o")
        known = map_of(drawn)
    folder = tmp_path / "another"
    folder.mkdir()
    with TimedServer(folder, moment(10)) as server, server.client() as own:
        assert map_in_archive(own, "2031-03-01") != known


def test_the_ladder_keeps_a_persons_best_win_and_tells_no_answer(client):
    ann = client.person()
    listed = ok(client.get("/api/levels", lang="ru"))
    assert Ladder.model_validate(listed).model_dump() == listed
    assert [level["name"] for level in listed["levels"]] == [level.name for level in ladder()]
    assert refusal(client.post("/api/levels/nowhere", name="Ann")) == (404, "level-unknown")

    def best():
        return [
            (level["taken"], level["stars"]) for level in ok(client.get("/api/levels", ann))["levels"][:2]
        ]

    lost = start(client, "/api/levels/first-steps", ann)
    lost.order(lost.token, "resign")
    assert best() == [(None, 0), (None, 0)]
    assert refusal(client.put(f"{lost.path}/answer", ann, choice="plane")) == (409, "level-no-question")
    level = let_a_bot_play(start(client, "/api/levels/first-steps", ann))["level"]
    assert (level["stars"], level["next"]) == (3, "compass")
    slow = start(client, "/api/levels/first-steps", ann)
    for _ in range(4):
        for text in ("n", "s", "e", "w", "s", "n", "w", "e"):
            slow.order(slow.token, text)
    assert let_a_bot_play(slow)["level"]["taken"] > level["taken"]
    assert best() == [(level["taken"], 3), (None, 0)]


@pytest.mark.parametrize("level", ladder(), ids=lambda level: level.name)
def test_every_level_starts_with_its_rivals_and_its_map_hidden(client, level):
    game = start(client, f"/api/levels/{level.name}")
    view = game.view(game.token)
    assert (view["status"], view["player_count"]) == ("playing", 1 + len(level.bots))
    assert PlayedLevel.model_validate(view["level"]).answer is None
    assert refusal(game.get("/labyrinths/0", game.host)) == (403, "hosting-secret")


def test_the_shape_is_judged_once_and_nothing_shows_the_map_before(server, client, tmp_path):
    game = start(client, "/api/levels/ring-round")

    def answer(choice, token=game.token):
        return client.put(f"{game.path}/answer", token, choice=choice)

    assert refusal(answer("torus")) == (409, "level-no-question")
    assert let_a_bot_play(game)["level"]["awaits_answer"]
    server.restart()
    for path in ("/labyrinths/0", "/labyrinths/0/replay", "/labyrinths/0/replay/glimpse", "/record"):
        assert refusal(game.get(path, game.token)) == (403, "hosting-secret")
    assert refusal(game.get("/review", game.token)) == (409, "review-too-early")
    for token in (None, game.host):
        for route, (_, text) in answers(game, token).items():
            assert not any(secret in text for secret in ('"right"', "+---+", '"seams"')), route
    assert answer("torus", None).status_code == 401
    assert refusal(answer("cube")) == (422, "level-no-such-choice")

    for _ in range(2):
        assert ok(answer("torus"))["answer"] == {"given": "torus", "right": "cylinder"}
    assert refusal(answer("cylinder")) == (409, "level-answered")
    server.restart()
    assert game.view()["level"]["answer"]["given"] == "torus"
    assert ok(game.get("/labyrinths/0/replay"))["whole"]
    assert ok(game.get("/review", game.token))["verdict"]
    (record := tmp_path / "level.jsonl").write_bytes(game.get("/record").content)
    assert run_labirint("verify", record).returncode == 0


def test_a_review_is_of_ones_own_finished_run_and_its_moments_are_frames(client):
    race = client.make("treasure", map=corridor("x     o"), mode="race")
    ann, bob = race.join("Ann"), race.join("Bob")
    for text in ("e", "e", "e", "w", "w", "e", "e"):
        race.order(ann, text)
    assert refusal(race.get("/review", ann)) == (409, "review-too-early")
    race.order(ann, "3e")
    for token, status in ((None, 401), (race.host, 403), (bob, 409)):
        assert race.get("/review", token).status_code == status
    (detour,) = ok(race.get("/review", ann))["moments"]
    assert (detour["kind"], detour["round"], detour["last_round"]) == ("detour", 4, 7)
    race.order(bob, "6e")
    assert ok(race.get("/review", bob, player="Ann", lang="ru"))["moments"] == []
    frames = ok(race.get("/labyrinths/0/replay/frames", race.host, track=0))["frames"]
    assert [frame["round"] for frame in frames[4:8]] == [4, 5, 6, 7]


def test_one_who_resigns_has_a_review_while_the_others_play_on(client):
    game = client.make("ring", map=RING_MAP, name="Ann", start_players=3)
    bob, _ = game.join("Bob"), game.join("Cy")
    game.order(bob, "resign")
    assert ok(game.get("/review", bob))["moments"] == []
    assert game.get("/review", game.token).status_code == 409
