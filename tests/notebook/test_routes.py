from concurrent.futures import ThreadPoolExecutor

import pytest

from labirint.hosting.seat_notebook import drawing_of
from tests.support.notebooks import LOOP, RIVER, queue_at_the_loops_start
from tests.support.server import Server, ok, wait_until

MERGE = {"scrap": 1, "x": 3, "y": 1, "onto": 0, "compass": "NE"}
WALL = {"scrap": 0, "x": 0, "y": 0, "side": "E", "kind": "wall"}
QUESTIONS = {
    "/fit": {"scrap": 0, "laid": 0, "x": 0, "y": 0},
    "/hints": {"scrap": 0},
    "/route": {"x": 0, "y": 0},
    "/path": {"moves": "E"},
}


@pytest.fixture
def game(client):
    """The walker has two scraps, which overlap in B1 and C1."""
    made = client.make("treasure", map=RIVER)
    made.token = made.join("Ann")
    made.order(made.token, "e, s, e")
    made.order(made.token, "n, w, w")
    return made


def ask(game, question="", **query):
    return ok(game.get(f"/notebook{question}", game.token, **query))


def edit(game, **body):
    return game.edit_notebook(game.token, **body)


def test_the_whole_notebook_is_the_one_that_the_reports_give(game):
    notebook = ask(game)
    assert notebook["here"] == {"scrap": 1, "x": -2, "y": -1}
    assert {"x": 2, "y": 1, "sides": "...o", "on": "river", "visits": 1, "icons": ["river"]} in notebook[
        "scraps"
    ][0]["cells"]
    again = drawing_of("treasure", game.reports(game.token))
    assert [scrap["cells"] for scrap in again["scraps"]] == [scrap["cells"] for scrap in notebook["scraps"]]


def test_after_a_move_only_the_cells_that_changed_are_sent(game):
    before = ask(game)
    game.order(game.token, "w")
    news = ask(game, after=before["seq"], revision=before["revision"])
    assert [(scrap["number"], len(scrap["cells"])) for scrap in news["scraps"]] == [(1, 1)]
    assert "layer" not in news


def test_the_hint_is_the_true_placement_and_a_wrong_one_clashes(game):
    best = ask(game, "/hints", scrap=0)["hints"][0]
    assert (best["laid"], best["x"], best["y"], best["clash"]) == (1, 3, 1, [])
    assert ask(game, "/fit", scrap=0, laid=1, x=3, y=1)["agree"] == best["agree"]
    assert ask(game, "/fit", scrap=0, laid=1, x=2, y=1)["clash"]


def test_a_hint_says_how_likely_it_is(client, game):
    assert ask(game, "/hints", scrap=0)["hints"][0]["chance"] == 15
    ring = client.make("ring", mode="solo", name="Ann", map=LOOP)
    chances = []
    for order, seq in (("6e", 6), ("24e", 30)):
        ring.order(ring.token, order)
        wait_until(lambda seq=seq: ask(ring)["seq"] == seq, "the rounds")
        chances.append(ask(ring, "/hints", scrap=0, laid=0)["hints"][0]["chance"])
    assert chances[0] < 50 < chances[1]


def test_a_merge_makes_one_collage_and_a_route_across_it_really_leads_there(game):
    assert ask(game, "/route", x=-1, y=0, lang="en")["path"][-1] == [-1, 0]
    assert ask(game, "/route", x=-3, y=5)["text"] is None
    assert ok(edit(game, add={"merges": [MERGE]})) == {"revision": 1}
    (collage,) = ask(game)["collages"]
    assert collage["members"][0] == {"scrap": 0, "compass": "NE", "x": -3, "y": -1}
    game.order(game.token, ask(game, "/route", x=-3, y=-1)["text"])
    assert game.state()["players"]["Ann"]["at"] == "A1"
    ok(edit(game, remove={"merges": [MERGE]}))
    assert ask(game)["collages"] == []


def test_a_route_into_danger_says_so(game):
    game.order(game.token, "3e, s")
    game.order(game.token, "n")
    assert (ask(game, "/route", x=1, y=0)["risky"], ask(game, "/route", x=0, y=0)["risky"]) == (True, False)


def test_a_route_into_the_river_or_a_pit_names_it(client, game):
    ok(edit(game, add={"merges": [MERGE]}))
    river = ask(game, "/route", x=-1, y=0)
    assert (river["risky"], river["dangers"]) == (True, ["river"])
    pitted = client.make("treasure", mode="solo", name="Ann", map=RIVER.replace("x       c", "x   p   c"))
    pitted.order(pitted.token, "e")
    pitted.order(pitted.token, "e")
    assert [ask(pitted, "/route", x=x, y=0)["dangers"] for x in (0, 1, 3)] == [["pit"], ["pit"], []]


def test_a_route_says_when_it_crosses_cells_that_were_not_entered(client):
    game = client.make("treasure", mode="solo", name="Ann", map=RIVER)
    game.order(game.token, "e, s, e")
    game.order(game.token, "n")
    ok(edit(game, add={"merges": [MERGE]}))
    assert [ask(game, "/route", x=x, y=-1)["unexplored"] for x in (-1, -2)] == [False, True]


@pytest.mark.parametrize(
    ("program", "goal", "text", "path"),
    [
        ("2e", 3, "+ e", [2, 3]),
        ("2e, wait", 0, "+ 2w", [2, 1, 0]),
        ("2e", 2, None, [2]),
        ("2e, n", 3, "3e", [0, 1, 2, 3]),
        ("2e, throw", 3, "3e", [0, 1, 2, 3]),
    ],
)
def test_a_route_starts_where_the_waiting_program_ends_if_that_is_sure(client, program, goal, text, path):
    game = queue_at_the_loops_start(client, program)
    route = ask(game, "/route", x=goal, y=0, queued=True, lang="en")
    assert (route["text"], [x for x, _ in route["path"]], route["appends"]) == (text, path, path[0] == 2)
    assert ask(game, "/route", x=3, y=0, lang="en")["text"] == "3e"


def test_every_answer_says_which_merges_it_was_worked_out_under(game):
    ok(edit(game, add={"merges": [MERGE]}))
    assert {ask(game, question, **query)["revision"] for question, query in QUESTIONS.items()} == {1}


def test_a_late_copy_of_an_edit_does_not_bring_back_what_was_erased(game):
    assert ok(edit(game, add={"lines": [WALL]}, key="drawn")) == {"revision": 1}
    ok(edit(game, remove={"lines": [WALL]}, key="erased"))
    assert ok(edit(game, add={"lines": [WALL]}, key="drawn")) == {"revision": 1}
    assert ask(game)["layer"]["lines"] == []


def test_a_seats_stream_tells_of_its_own_edits_and_of_those_that_it_missed(game):
    other = game.join("Bob")
    ok(edit(game, add={"lines": [WALL]}))
    with game.stream(game.token, 7, view=True) as own, game.stream(other, 1, view=True) as others:
        assert "you" in next(own)
        assert "you" in next(others)
        assert next(own) == {"revision": 1}
        ok(edit(game, remove={"lines": [WALL]}))
        assert next(own) == {"revision": 2}
        game.order(other, "e")
        assert next(others)["seq"] == 2


def test_an_edit_reaches_a_stream_on_another_server(postgres, tmp_path_factory):
    database = postgres.new_database()
    with (
        Server(tmp_path_factory.mktemp("one"), db=database) as one,
        Server(tmp_path_factory.mktemp("two"), db=database) as two,
        one.client() as first,
        two.client() as second,
    ):
        game = first.make("treasure", mode="solo", name="Ann", map=RIVER)
        with game.through(second).stream(game.token, 1, view=True) as events:
            assert "you" in next(events)
            for revision in (1, 2):
                ok(edit(game, add={"lines": [WALL | {"x": revision}]}))
                assert next(events) == {"revision": revision}


def test_the_path_of_a_program_stops_at_a_known_wall(game):
    assert ask(game, "/path", moves="NEN")["path"] == [[-2, -1], [-1, -1]]


def test_a_wrong_same_cell_mark_comes_back_with_its_clash(client):
    game = client.make("ring", mode="solo", name="Ann", map=LOOP)
    game.order(game.token, "9e")
    wait_until(lambda: ask(game)["seq"] == 9, "the rounds")
    ok(edit(game, add={"same": [{"scrap": 0, "x": 2, "y": 0, "to_x": x, "to_y": 0} for x in (6, 5)]}))
    assert [bool(repeat["clash"]) for repeat in ask(game)["collages"][0]["repeats"]] == [False, True]


def test_edits_from_many_devices_at_once_are_all_kept_and_outlive_the_server(server, game):
    walls = [WALL | {"x": x} for x in range(12)]
    with ThreadPoolExecutor(6) as devices:
        revisions = devices.map(lambda wall: ok(edit(game, add={"lines": [wall]}))["revision"], walls)
    assert sorted(revisions) == list(range(1, 13))
    server.restart()
    assert sorted(ask(game)["layer"]["lines"], key=lambda wall: wall["x"]) == walls


def test_a_notebook_is_its_own_seats_alone(game):
    ok(edit(game, add={"lines": [WALL]}))
    other = ok(game.get("/notebook", game.join("Bob")))
    assert (other["layer"]["lines"], len(other["scraps"])) == ([], 1)
    for question, query in {"": {}, "/picture": {}, **QUESTIONS}.items():
        answers = [game.get(f"/notebook{question}", token, **query) for token in (None, "wrong", game.host)]
        assert [answer.status_code for answer in answers] == [401, 401, 403]


def test_a_game_on_paper_gives_no_deductions_but_keeps_the_pencil(client):
    game = client.make("treasure", map=RIVER, paper=True)
    game.token = game.join("Ann")
    blank_picture = game.get("/notebook/picture", game.token).text
    game.order(game.token, "e, s, e")
    assert game.get("/notebook/picture", game.token).text == blank_picture
    ok(edit(game, add={"lines": [WALL]}, paper=False))
    notebook = ask(game)
    assert (notebook["scraps"], notebook["here"], notebook["layer"]["lines"]) == ([], None, [WALL])
    refusals = [
        game.get(f"/notebook{question}", game.token, **query) for question, query in QUESTIONS.items()
    ]
    for refusal in (*refusals, edit(game, add={"merges": [MERGE]})):
        assert (refusal.status_code, refusal.json()["code"]) == (403, "notebook-paper-only")


@pytest.mark.parametrize(
    ("added", "code"),
    [
        ({"merges": [MERGE | {"onto": 5}]}, "notebook-no-scrap"),
        ({"merges": [MERGE | {"compass": "ES"}]}, "notebook-no-turning"),
        ({"same": [{"scrap": 0, "x": 0, "y": 0, "to_x": 1, "to_y": 0}]}, "notebook-no-turning"),
        ({"lines": [WALL | {"x": 10**9}]}, "web-field-bound"),
        ({"marks": [{"scrap": 0, "x": 0, "y": 0, "icon": "../x"}]}, "web-field-choice"),
        ({"lines": [WALL | {"x": x} for x in range(1, 5001)]}, "notebook-full"),
    ],
)
def test_a_bad_edit_is_refused_whole(game, added, code):
    ok(edit(game, add={"lines": [WALL]}))
    assert edit(game, add=added, paper=True).json()["code"] == code
    notebook = ask(game)
    assert (notebook["revision"], notebook["layer"]["lines"], notebook["layer"]["paper"]) == (
        1,
        [WALL],
        False,
    )


def test_a_picture_comes_as_svg_or_png(game):
    assert "Обрывок 1" in game.get("/notebook/picture", game.token, scrap=0, lang="ru").text
    assert game.get("/notebook/picture", game.token, format="png").content.startswith(b"\x89PNG")
    assert game.get("/notebook/picture", game.token, scrap=2).json()["code"] == "notebook-no-scrap"
