from base64 import b64encode

import pytest

from labirint.board import Surface
from labirint.maps import read_map, strict_faults
from tests.support.server import Server, ok

CORRIDOR = {"game": "treasure", "width": 4, "height": 1, "marks": {"A1": "entrance", "D1": "exit"}}
RUSSIAN = """format = 1
game = "treasure"
title = "Погреб"
grid = '''
+---+---+---+
| х   я   о |
+---+---+---+
'''
"""


def ask(client, route, **body):
    return ok(client.post(f"/api/maps/{route}", **body))


def faults_of(answer):
    return [(fault["code"], fault.get("cell")) for fault in answer["faults"]]


def test_a_blank_sheet_lacks_everything_that_a_standard_labyrinth_has(client):
    draft = ask(client, "blank", game="treasure")["draft"]
    check = ask(client, "check", draft=draft)
    assert (draft["width"], draft["height"], draft["marks"]) == (20, 20, {})
    assert (check["playable"], check["fits"]) == (False, False)
    assert faults_of(check) == [("map-no-entrance", None), ("map-no-exit", None)]
    assert (check["wanted"]["chest"], check["wanted"]["river"], check["wanted"]["depot"]) == (3, 11, 4)


@pytest.mark.parametrize("surface", Surface)
def test_a_blank_ring_sheet_has_a_strict_size_and_wants_what_the_check_misses(client, surface):
    draft = ask(client, "blank", game="ring", surface=surface)["draft"]
    check = ask(client, "check", draft=draft)
    lacks = [fault for fault in strict_faults(read_map(check["text"])) if fault.code == "map-strict-lacks"]
    assert 120 <= draft["width"] * draft["height"] <= 130
    assert bool(draft["seams"]) == (surface is not Surface.PLANE)
    assert set(check["wanted"]) == {fault.arguments["what"] for fault in lacks}


@pytest.mark.parametrize("game", ["ring", "treasure"])
def test_a_generated_map_passes_the_check_and_its_text_makes_a_game(client, game):
    check = ask(client, "check", draft=ask(client, "generate", game=game)["draft"])
    assert (check["fits"], check["faults"]) == (True, [])
    assert client.make(game, map=check["text"]).view()["labyrinths"][0]["uploaded"]


def test_the_terms_decide_what_fits(client):
    long = CORRIDOR | {"width": 30}
    assert ask(client, "check", draft=CORRIDOR, terms="kids")["fits"]
    assert ask(client, "check", draft=long, terms="any")["fits"]
    assert faults_of(ask(client, "check", draft=long, terms="kids")) == [("table-too-large-for-terms", None)]
    assert ("map-strict-size", None) in faults_of(ask(client, "check", draft=CORRIDOR))


def test_a_fault_names_its_cell_in_the_readers_language(client):
    walled = CORRIDOR | {"walls": {"B1": "E"}}
    check = ok(client.post("/api/maps/check?lang=ru", draft=walled, terms="any"))
    assert faults_of(check) == [("map-unfair-no-way-entrance", "A1")]
    assert check["faults"][0]["text"].startswith("Клетка A1")
    assert (check["playable"], check["best_way"]) == (True, None)
    assert ask(client, "par", draft=walled) == {}


def test_the_best_way_and_the_par_count_what_is_on_the_way(client):
    draft = CORRIDOR | {"marks": CORRIDOR["marks"] | {"B1": "stakes", "C1": "pit"}, "rules": {"ladders": 0}}
    way = ask(client, "check", draft=draft, terms="any")["best_way"]
    assert way == {"cells": ["A1", "B1", "C1", "D1"], "moves": 5, "lives": 1}
    assert ask(client, "par", draft=CORRIDOR) == {"par": 3, "level": None}
    assert ask(client, "par", draft=CORRIDOR | {"width": 100, "height": 100}) == {}


@pytest.mark.parametrize("preset", ["easy", "normal", "hard"])
def test_a_presets_labyrinth_is_given_that_level(client, preset):
    draft = ask(client, "generate", game="treasure", preset=preset)["draft"]
    assert ask(client, "par", draft=draft)["level"] == preset


@pytest.mark.parametrize(
    ("mark", "ring", "fits"),
    [("orodruin", "true", True), ("volcano", "true", False), ("orodruin", "false", False)],
)
def test_a_ring_map_fits_only_if_it_can_be_won(client, mark, ring, fits):
    sheet = {"game": "ring", "width": 3, "height": 1}
    check = ask(
        client, "check", draft=sheet | {"marks": {"A1": mark}, "things": [{"at": "B1", "rings": [ring]}]}
    )
    assert (check["playable"], check["fits"]) == (True, fits)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_is_read_in_any_encoding(client, encoding):
    read = ask(client, "read", file=b64encode(RUSSIAN.encode(encoding)).decode())
    assert (read["text"], read["draft"]["title"], read["playable"]) == (RUSSIAN, "Погреб", True)
    assert read["draft"]["marks"] == {"A1": "entrance", "B1": "pit", "C1": "exit"}


def test_an_unfinished_file_opens_and_a_broken_one_says_where(client):
    unfinished = ask(client, "read", file=b64encode(RUSSIAN.replace(" о ", "   ").encode()).decode())
    broken = client.post("/api/maps/read", file=b64encode(RUSSIAN.replace(" я ", " z ").encode()).decode())
    assert faults_of(unfinished) == [("map-no-exit", None)]
    assert broken.status_code == 422
    assert faults_of(broken.json()) == [("map-mark-unknown", "B1")]


@pytest.mark.parametrize(
    ("terms", "side", "extra"),
    [
        ("standard", 20, {}),
        ("kids", 6, {"A3": "chest", "A4": "chest", "A5": "chest", "A6": "chest"}),
        ("any", 13, {"F6": "mouth"}),
        ("any", 9, {"B2": "depot", "B3": "depot", "C2": "depot", "C3": "depot", "H8": "room"}),
    ],
)
def test_finishing_keeps_what_was_drawn_and_meets_the_terms(client, terms, side, extra):
    marks = {"A1": "entrance", "E5": "monster", **extra}
    draft = {"game": "treasure", "width": side, "height": side, "marks": marks, "walls": {"D4": "S"}}
    finished = ask(client, "complete", draft=draft, terms=terms)["draft"]
    assert finished["marks"].items() >= marks.items()
    assert "S" in finished["walls"]["D4"]
    assert ask(client, "check", draft=finished, terms=terms)["fits"]


def test_finishing_says_why_it_cannot(client):
    chests = {f"{column}1": "chest" for column in "ABCD"}
    refusal = client.post("/api/maps/complete", draft=CORRIDOR | {"width": 20, "height": 20, "marks": chests})
    assert refusal.status_code == 422
    assert faults_of(refusal.json()) == [("map-strict-too-many", "D1")]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("blank", {"game": "chess"}),
        ("blank", {"game": "treasure", "surface": "torus"}),
        ("generate", {"game": "ring", "preset": "kids"}),
        ("read", {"file": "это не base64"}),
        ("read", {"file": ""}),
        ("check", {"draft": {}}),
        ("check", {"draft": CORRIDOR | {"width": 101}}),
        ("check", {"draft": CORRIDOR | {"marks": {"Z9": "exit"}}}),
        ("check", {"draft": CORRIDOR, "terms": "mine"}),
        ("par", {"draft": CORRIDOR | {"marks": {}}}),
        ("complete", {"draft": {"game": "ring", "width": 3, "height": 3}}),
    ],
)
def test_bad_input_is_refused_in_words(client, route, body):
    refusal = client.post(f"/api/maps/{route}", **body)
    assert refusal.status_code == 422
    assert refusal.json()["detail"]


def test_pars_are_rationed(tmp_path):
    with Server(tmp_path, rate_limits=True) as server, server.client() as client:
        statuses = [client.post("/api/maps/par", draft=CORRIDOR).status_code for _ in range(70)]
    assert statuses[:30] == [200] * 30
    assert 429 in statuses
