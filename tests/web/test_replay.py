import sqlite3
from contextlib import closing

from tests.support.server import ok, wait_until
from tests.support.short_games import CORRIDOR, RIVER, begin_band, win_band


def replay(game, part="", token=None, labyrinth=0, **query):
    return game.get(f"/labyrinths/{labyrinth}/replay{part}", token, **query)


def statuses(game, token, labyrinth=0, seat=0):
    """Of every replay route."""
    parts = ("", "/glimpse", "/frames", "/notebook")
    return {replay(game, part, token, labyrinth, track=seat, seat=seat).status_code for part in parts}


def all_frames(game, token=None, **query):
    frames = []
    while page := ok(replay(game, "/frames", token, first=len(frames), **query))["frames"]:
        frames += page
    return frames


def begin_duel(client):
    game = client.make("treasure", mode="duel", name="Ann", terms="any", map=RIVER)
    bob = game.join("Bob")
    ok(game.post("/labyrinth", bob, map=CORRIDOR))
    return game, game.token, bob


def test_ring_is_secret_from_all_but_a_referee_until_the_end(client):
    refereed, *_ = begin_band(client)
    game, ann, bob = begin_band(client, name="Ann")
    quitter = game.join("Cy")
    game.order(quitter, "resign")
    for token in (None, ann, bob, quitter, game.host):
        assert statuses(game, token) == {403}
    for token in ("nonsense", refereed.host):
        assert statuses(game, token) == {401}
    assert statuses(refereed, refereed.host) == {200}
    assert statuses(refereed, None) == {403}

    win_band(game, ann, bob)
    for token in (None, ann, bob, quitter, game.host):
        assert statuses(game, token) == {200}


def test_a_race_is_secret_even_from_those_who_have_finished_it(client):
    game = client.make("treasure", mode="race", name="Ann", map=CORRIDOR)
    bob = game.join("Bob")
    game.order(game.token, "east x3")
    for token in (None, game.token, bob, game.host):
        assert statuses(game, token) == {403}
    game.command("end")
    assert statuses(game, None) == {200}


def test_a_duellist_watches_their_own_labyrinth_and_never_the_one_they_walk(client):
    game, ann, bob = begin_duel(client)
    assert statuses(game, ann, labyrinth=0, seat=1) == statuses(game, bob, labyrinth=1, seat=0) == {200}
    for token, labyrinth in (
        (ann, 1),
        (bob, 0),
        (None, 0),
        (None, 1),
        (game.host, 0),
        (game.host, 1),
        (ann, 2),
    ):
        assert statuses(game, token, labyrinth, seat=1 - labyrinth % 2) == {403}
    # Her own run is through Bob's labyrinth, and its frames would tell her where she is.
    assert replay(game, "/frames", ann, track=0).status_code == 404
    assert replay(game, "/notebook", ann, seat=0).status_code == 404

    game.order(bob, "east x2")
    game.order(bob, "west")
    assert statuses(game, None, labyrinth=0, seat=1) == {200}
    assert statuses(game, ann, labyrinth=1) == {403}
    assert [death["player"] for death in ok(replay(game))["deaths"]] == ["Bob"]
    watched = ok(replay(game, token=bob, labyrinth=1))
    assert ([player["name"] for player in watched["players"]], watched["deaths"]) == (["Ann"], [])


def test_rings_frames_are_the_referees_view_after_each_round(client):
    game, ann, bob = begin_band(client)
    after_one = game.state()
    win_band(game, ann, bob)
    frames, overview = all_frames(game), ok(replay(game))

    assert [frame["players"]["Ann"]["at"] for frame in frames[:3]] == ["A1", "D2", "C2"]
    assert frames[1].items() >= after_one.items()
    assert frames[-1].items() >= game.state().items()
    assert [frame["reports"]["Ann"]["text"] for frame in frames[1:]] == [r["text"] for r in game.reports(ann)]
    assert (overview["lengths"], overview["whole"], overview["draft"]["surface"]) == (
        {"0": 4},
        True,
        "moebius",
    )
    death = overview["deaths"][0]
    assert (death["frame"], death["death"]["text"]) == (1, "Bob died at C1: walked into Gollum.")


def test_a_live_replay_grows_and_ends_like_one_made_at_once(server, client):
    game = client.make("ring", preset="first", start_players=1)
    assert all_frames(game, game.host)[0]["players"] == {}
    ann = game.join("Ann")
    assert list(all_frames(game, game.host)[0]["players"]) == ["Ann"]
    for length in (151, 301, 451):
        game.order(ann, "no stop on death, wait x150")
        wait_until(lambda: game.view()["round"] == length - 1)  # noqa: B023 - called at once
        grown = all_frames(game, game.host)
        assert [frame["round"] for frame in grown] == list(range(length))
    assert len(ok(replay(game, "/frames", game.host, first=190))["frames"]) == 10
    server.restart()
    assert all_frames(game, game.host) == grown


def test_each_walker_has_a_track_with_what_they_changed(client):
    game = client.make("treasure", map=RIVER)
    ann, bob = game.join("Ann"), game.join("Bob")
    game.order(ann, "east x2")
    game.order(bob, "bomb south, south")
    anns, bobs = (all_frames(game, game.host, track=seat) for seat in (0, 1))
    assert [frame["players"]["Ann"]["at"] for frame in anns] == ["A1", "B1", "C2"]
    assert [len(frame["changes"]["Bob"]["broken"]) for frame in bobs] == [0, 1, 1]
    assert anns[-1]["changes"]["Ann"]["broken"] == []


def test_the_notebook_is_as_it_was_after_the_round(client):
    game = client.make("treasure", map=RIVER)
    ann = game.join("Ann")

    def notebook(**query):
        return ok(replay(game, "/notebook", game.host, seat=0, **query))

    game.order(ann, "east")
    early = notebook()
    game.order(ann, "east")
    assert notebook(round=1) == early
    assert (early["here"]["scrap"], notebook()["here"]["scrap"]) == (0, 1)


def test_a_game_that_no_longer_replays_still_shows_its_map_and_its_end(server, client):
    for old, new in (('"W"', '"N"'), ('"type":"join"', '"type":"sleep"')):
        game, ann, bob = begin_band(client)
        win_band(game, ann, bob)
        # To today's rules, a game under other rules is commands that lead elsewhere, or are refused.
        with closing(sqlite3.connect(server.db, timeout=30)) as database, database:
            database.execute(
                "UPDATE entries SET body = replace(body, ?, ?) WHERE game_id = ?", (old, new, game.id)
            )
        overview = ok(replay(game))
        assert (overview["whole"], overview["lengths"]) == (False, {"0": 1})
        assert overview["draft"]["marks"] == {"C2": "orodruin"}
        assert all_frames(game) == [game.state() | {"reports": {}}]
        assert replay(game, "/notebook", seat=0).status_code == 200


def test_a_game_too_crowded_to_send_shows_how_it_stands(client):
    heaps = [{"at": f"{column}{row}", "arrows": 1} for column in "ABCDEFGHIJK" for row in range(1, 101)]
    draft = {"game": "ring", "width": 12, "height": 100, "things": heaps}
    game = client.make("ring", map=ok(client.post("/api/maps/check", draft=draft))["text"], start_players=1)
    game.order(game.join("Ann"), "wait x3")
    assert not ok(replay(game, token=game.host))["whole"]
    assert all_frames(game, game.host) == [game.state() | {"reports": {}}]


def test_a_game_on_paper_is_replayed_with_the_players_pencil_and_no_deductions(client):
    game, ann, bob = begin_band(client, paper=True)
    ok(game.edit_notebook(ann, add={"marks": [{"scrap": 0, "x": 0, "y": 0, "note": "Home"}]}))
    win_band(game, ann, bob)
    assert ok(replay(game, "/notebook", seat=0, round=1))["scraps"] == []
    last = ok(replay(game, "/notebook", seat=0))
    assert (last["paper_only"], last["scraps"], last["here"]) == (True, [], None)
    assert last["layer"] == ok(game.get("/notebook", ann))["layer"]
    assert len(last["layer"]["marks"]) == 1


def test_a_glimpse_is_the_replays_end_without_its_history(client):
    band, ann, bob = begin_band(client)
    win_band(band, ann, bob)
    duel, ann, bob = begin_duel(client)
    duel.order(bob, "east")
    for game, token, track in ((band, None, 0), (duel, ann, 1)):
        glimpse = ok(replay(game, "/glimpse", token))
        last = all_frames(game, token, track=track)[-1]
        assert glimpse.pop("ends") == {str(track): last | {"reports": {}}}
        assert glimpse == ok(replay(game, token=token)) | {"deaths": []}


def test_a_page_of_heavy_frames_is_bounded_in_bytes(client):
    heaps = [{"at": f"{column}{row}", "arrows": 1} for column in "ABCDEFGH" for row in range(1, 51)]
    draft = {"game": "ring", "width": 9, "height": 50, "things": heaps}
    game = client.make("ring", map=ok(client.post("/api/maps/check", draft=draft))["text"], start_players=1)
    game.join("Ann")
    game.command("round", count=100)
    assert len(replay(game, "/frames", game.host).content) < 1_100_000
    assert len(ok(replay(game, "/frames", game.host))["frames"]) < len(all_frames(game, game.host)) == 101
