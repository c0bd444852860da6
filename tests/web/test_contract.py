import pytest

from labirint.record.verify import verify
from tests.support.server import Game, ok, wait_until
from tests.support.tables import CELLS, CORRIDOR, RANGE, UNFAIR, WINNING


def types(report):
    return [event["type"] for event in report["events"]]


def test_with_nothing_more_said_a_game_has_a_referee(client):
    ring, race = client.make("ring"), client.make("treasure")
    assert (ring.view()["status"], ring.view()["pace"]["round_deadline_s"]) == ("waiting", 86_400)
    assert (race.view()["mode"], race.view()["status"]) == ("race", "playing")
    assert (ring.state()["round"], race.state()["players"]) == (0, {})


def test_a_game_of_ring_from_joining_to_a_verified_record(client):
    game = client.make("ring", map=CELLS, start_players=2)
    joined = game.post("/players", name="Ann")
    ann, bob = joined.json()["token"], game.join("Bob")
    assert (joined.status_code, game.post("/players", name="ANN").status_code) == (201, 409)
    assert game.order(ann, WINNING)["accepted"] == [{"move": "E"}, {"move": "E"}, {"throw": True}]
    assert game.view(ann)["you"]["program_length"] == 3
    game.order(bob, "стою 3 раза")
    assert [(report["seq"], types(report)) for report in game.reports(ann)] == [
        (1, ["passed", "found"]),
        (2, ["volcano"]),
        (3, ["won", "game_over"]),
    ]
    assert game.post("/orders", bob, text="north").status_code == 409
    assert verify(game.get("/record").content.splitlines(), joined.json()["commitments"]).over


def test_a_refused_order_names_the_word_in_the_players_language_and_leaves_the_program(client):
    game = client.make("ring", map=CELLS, name="Ann")
    game.order(game.token, "north")
    refused = game.post("/orders?lang=ru", game.token, text="на севре", key="k")
    assert refused.status_code == 422
    assert "«севре»" in refused.json()["detail"]
    assert game.view(game.token)["you"]["program"] == [{"move": "N"}]


def test_a_key_belongs_to_its_seat(client):
    game = client.make("treasure", map=CORRIDOR)
    ann, bob = game.join("Ann"), game.join("Bob")
    assert game.order(ann, "east", key="k") == game.order(ann, "east", key="k")
    for other in ("west", "nonsense"):
        assert game.post("/orders", ann, text=other, key="k").status_code == 409
    game.order(bob, "south", key="k")
    assert [player["at"] for player in game.state()["players"].values()] == ["B1", "A2"]


def test_a_lost_answer_costs_no_game_and_no_seat(client):
    first, again = (ok(client.post("/api/games", game="ring", key="make-3f9a")) for _ in range(2))
    assert first == again
    assert client.post("/api/games", game="treasure", key="make-3f9a").status_code == 409
    game = Game(client, first["id"])
    assert ok(game.post("/players", name="Ann", key="j")) == ok(game.post("/players", name="Ann", key="j"))
    assert game.post("/players", name="Ann", key="other").status_code == 409
    assert game.post("/players", name="Bob", key="j").status_code == 409
    assert game.view()["player_count"] == 1


def test_an_order_from_before_a_death_gets_409(client):
    game = client.make("ring", map=RANGE)
    ann, bob = game.join("Ann"), game.join("Bob")
    game.order(ann, "shoot east, west")
    game.command("round")
    assert game.post("/orders", bob, text="north", after_seq=0).status_code == 409
    game.order(bob, "north", after_seq=1)
    assert "death" not in game.reports(bob)[0]
    assert ok(game.get("/reports", game.host, player="Bob"))["reports"][0]["death"]["by_name"] == "Ann"


def test_reports_come_in_pages(client):
    game = client.make("treasure", map=CORRIDOR, name="Ann")
    game.order(game.token, "(e w) x600")
    assert ok(game.get("/reports", game.token))["more"]
    assert [report["seq"] for report in game.reports(game.token)] == [*range(1, 1202)]
    with game.stream(game.token) as events:
        assert [next(events) for _ in range(1201)] == game.reports(game.token)


def test_a_stream_resumes_and_goes_on_live(client):
    game = client.make("treasure", map=CORRIDOR, name="Ann")
    game.order(game.token, "e w")
    with game.stream(game.token, last_event_id=2) as events:
        assert next(events)["seq"] == 3
        game.order(game.token, "south")
        assert types(next(events)) == ["arrived", "got", "here"]


def test_a_stream_with_the_view_tells_of_others(client):
    game = client.make("ring", map=CELLS, name="Ann")
    with game.stream(game.token, view=True) as events:
        assert next(events)["waiting_for"] == ["Ann"]
        game.join("Bob")
        assert next(events)["waiting_for"] == ["Ann", "Bob"]


def test_the_clock_starts_a_game_and_plays_its_deadlines(client):
    game = client.make("ring", map=CELLS, start_after_s=0.2, round_deadline_s=0.2)
    ann, _ = game.join("Ann"), game.join("Bob")
    game.order(ann, "50 north")
    wait_until(lambda: game.view()["round"] == 50)
    assert game.view()["players"][1]["asleep"]


def test_the_referees_powers_are_used_in_public(client):
    game = client.make("ring", preset="classic")
    ann, _ = game.join("Ann"), game.join("Bob")
    game.command("cow", text="north, wait")
    game.command("set", option="gollum_pace", value=3)
    game.command("announce", text="<b>Tea</b>" * 200)
    game.command("pause")
    ok(game.post("/entered-orders", game.host, name="ann", text="north"))
    game.command("pause", paused=False)
    game.command("round", count=2, key="once")
    game.command("round", count=2, key="once")
    game.command("sleep", name="Bob")
    game.command("remove", name="Bob")
    new = ok(game.post("/links", game.host, name="Ann"))["token"]
    assert game.reports(new) == game.reports(ann)
    assert (game.view()["round"], game.view()["options"]["gollum_pace"]) == (2, 3)
    game.command("end")
    for language in ("en", "ru"):
        notices = ok(game.get("/notices", ann, after=2, lang=language))["notices"]
        assert " ".join(notice["type"] for notice in notices) == (
            "option announcement paused order_entered resumed started asleep removed relinked ended over"
        )
        assert notices[1]["text"].endswith("<b>Tea</b>" * 200)


@pytest.mark.parametrize("open_log", [False, True])
def test_others_orders_and_reports_are_read_only_with_an_open_log(client, open_log):
    game = client.make("ring", map=CELLS, open_log=open_log, start_players=2)
    ann, bob = game.join("Ann"), game.join("Bob")
    game.order(ann, "east")
    game.order(bob, "wait")
    log = " ".join(notice["text"] for notice in ok(game.get("/notices", bob))["notices"])
    assert ("Ann orders: east" in log, "found" in log) == (open_log, open_log)


def test_a_duel_and_its_rematch(client):
    game = client.make("treasure", mode="duel", terms="any", name="Ann", map=CORRIDOR)
    bob = game.join("Bob")
    assert game.post("/labyrinth", bob, map=UNFAIR).json()["faults"]
    ok(game.post("/labyrinth", bob, map=CORRIDOR))
    assert game.post("/rematch", bob).status_code == 409
    game.order(bob, "s n 3e")
    assert len(ok(game.get("/reports", game.token, player="Bob"))["reports"]) == 6
    game.order(game.token, "3e")
    assert game.view()["winner"] == "Ann"
    assert ok(game.get("/labyrinths/0/par"))["best_way"] == 3
    seats = [ok(game.post("/rematch", token)) for token in (bob, game.token)]
    assert {seat["id"] for seat in seats} == {game.view()["rematch"]}
    assert [Game(client, seat["id"]).view(seat["token"])["you"]["name"] for seat in seats] == ["Bob", "Ann"]


def test_a_small_preset_can_be_duelled(client):
    game = client.make("treasure", mode="duel", terms="kids", name="Ann", bots=["weak"])
    ok(game.post("/labyrinth", game.token))
    assert wait_until(lambda: game.reports(game.token))
    assert game.view()["terms"]["name"] == game.view()["preset"] == "kids"


def test_a_public_game_is_listed_while_it_can_be_joined(client):
    def listed():
        return {game["id"]: game["player_count"] for game in ok(client.get("/api/games"))["games"]}

    public, private = client.make("ring", map=CELLS, public=True), client.make("ring", map=CELLS)
    public.join("Ann")
    assert (listed().get(public.id), listed().get(private.id)) == (1, None)
    public.command("end")
    assert public.id not in listed()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "“game” is missing"),
        ({"game": "chess"}, "no game called"),
        ({"game": "ring", "mode": "duel"}, "cannot be played as"),
        ({"game": "ring", "map": CORRIDOR}, "a map for Treasure"),
        ({"game": "ring", "map": ""}, "empty"),
        ({"game": "ring", "map": CELLS, "preset": "evening"}, "not both"),
        ({"game": "ring", "preset": "kids"}, "no preset"),
        ({"game": "ring", "options": {"arrows": -1}}, "from 0 to"),
        ({"game": "ring", "start_players": 0}, "at least 1"),
        ({"game": "ring", "surface": "sphere"}, "must be one of"),
        ({"game": "ring", "name": ""}, "name is needed"),
        ({"game": "ring", "name": "Ann", "organiser": "referee"}, "cannot also take a seat"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(client, body, cause):
    refused = client.post("/api/games", **body)
    assert refused.status_code == 422
    assert cause in refused.json()["detail"]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff", b"[" * 100_000, b'{"game": "\\ud800"}'], ids=range(6)
)
def test_a_body_that_is_not_a_json_object_gets_a_sentence(client, body):
    refused = client.http.post("/api/games", content=body, headers={"Content-Type": "application/json"})
    assert refused.status_code in (400, 422)
    assert isinstance(refused.json()["detail"], str)


def test_a_field_of_the_wrong_kind_is_told_what_it_must_be(client):
    assert client.post("/api/games", game="ring", key=5).json()["detail"] == "“key” must be a string."
    refused = client.post("/api/games", game="ring", start_players="two")
    assert refused.json()["detail"] == "“start_players” must be a whole number."


def test_a_body_in_another_encoding_is_at_fault_like_any_other(client):
    body = '{"game": "ring", "title": "Пещера"}'.encode("cp1251")
    refused = client.http.post("/api/games", content=body, headers={"Content-Type": "application/json"})
    assert (refused.status_code, refused.json()["code"]) == (422, "web-not-json")


def test_a_monitor_may_ask_for_health_with_head(client):
    assert client.http.head("/healthz").status_code == 200


@pytest.mark.parametrize("name", ["Ann", "Bob"])
def test_a_join_with_the_key_that_made_the_game_is_refused(client, name):
    game = client.make("ring", map=CELLS, name="Ann", key=f"made for {name}")
    refused = game.post("/players", name=name, key=f"made for {name}")
    assert (refused.status_code, refused.json()["code"]) == (409, "hosting-key-reused")
    assert game.view()["player_count"] == 1


def test_a_public_game_that_everybody_has_left_is_listed_only_while_a_referee_gathers_it(client):
    def is_listed(game):
        return game.id in {listed["id"] for listed in ok(client.get("/api/games"))["games"]}

    game = client.make("ring", map=CELLS, public=True, name="Ann", bots=["weak"])
    refereed = client.make("ring", map=CELLS, public=True)
    bob = game.join("Bob")
    game.order(game.token, "resign")
    assert is_listed(game)
    game.order(bob, "resign")
    refereed.order(refereed.join("Ann"), "resign")
    assert (is_listed(game), is_listed(refereed)) == (False, True)


def test_the_heir_of_an_organiser_who_left_may_start_and_sees_no_secret(client):
    game = client.make("ring", map=CELLS, name="Ann")
    bob, eve = game.join("Bob"), game.join("Eve")
    assert game.post("/commands", bob, type="start").status_code == 403
    game.order(game.token, "resign")
    assert [game.post("/commands", token, type="start").status_code for token in (eve, bob)] == [403, 200]
    assert {game.get(path, bob).status_code for path in ("/state", "/labyrinths/0")} == {403}
