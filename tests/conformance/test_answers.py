"""Real answers, of every game, are what `/openapi.json` says that they are."""

import base64
import json

import jsonschema_rs
import pytest

from labirint.dice import Dice, seed_from
from labirint.notebook.gestures import has_gestures
from labirint.table import Mode
from labirint.table.opening import modes_of
from tests.support.any_game import choose_cells, random_order, small_map
from tests.support.server import ok
from tests.support.sweep import ABOUT_ANN, answers

GAME = "/api/games/{game_id}"


class Description:
    """Stricter than the published one: a field that no model declares is a fault, unless it is a game's."""

    def __init__(self, client, *, games_add_fields):
        self.client, self.seen = client, set()
        self.whole = ok(client.get("/openapi.json"))
        for name, model in self.whole["components"]["schemas"].items():
            if "additionalProperties" not in model or (name.endswith("View") and not games_add_fields):
                model["additionalProperties"] = False

    def check(self, method, path, status, text):
        responses = self.whole["paths"][path][method.lower()]["responses"]
        content = responses[str(status) if status < 400 else "4XX"]["content"].get("application/json")
        if content:
            schema = content["schema"] | {"components": self.whole["components"]}
            errors = jsonschema_rs.iter_errors(schema, json.loads(text))
            assert not [(error.instance_path, error.message) for error in errors], (method, path)
        if status < 400:
            self.seen.add((method, path))

    def ask(self, method, path, **body):
        answer = self.client.http.request(method, path, json=body or None)
        self.check(method, path, answer.status_code, answer.text)
        return answer.json()

    def sweep(self, table, token, **query):
        paths = {
            path.removeprefix(GAME).replace("{number}", "0"): path
            for path in self.whole["paths"]
            if path.startswith(GAME)
        }
        for (method, route), (status, text) in answers(table, token, **query).items():
            self.check(method, paths[route], status, text)


@pytest.fixture
def description(game, client):
    return Description(client, games_add_fields=game.name != "null")


def test_every_json_route_has_a_model(client):
    for path, methods in ok(client.get("/openapi.json"))["paths"].items():
        for method, described in methods.items():
            for response in described["responses"].values():
                assert response["content"], (method, path)
                if content := response["content"].get("application/json"):
                    assert list(content["schema"]) == ["$ref"], (method, path)


def test_a_game_answers_as_described_from_its_lobby_to_its_end(game, client, description):
    table = client.make(game.name, map=small_map(game, 1), start_players=2, autopilot=True, open_log=True)
    description.check("GET", GAME, 200, table.get("").text)
    seats, dice = [table.join("Bob"), table.join("Cy")], Dice(seed_from(1), "test")
    choose_cells(game, table, seats)
    for token in seats * 8:
        answer = table.post("/orders", token, text=random_order(game, dice))
        description.check("POST", f"{GAME}/orders", answer.status_code, answer.text)
    description.sweep(table, seats[0], view="true")
    description.sweep(table, table.host, **ABOUT_ANN)
    table.command("end")
    description.sweep(table, seats[0], view="true")
    of_a_game = [path for path, methods in description.whole["paths"].items() if "get" in methods]
    if not has_gestures(game):
        of_a_game.remove(f"{GAME}/notebook/untried")
    assert {("GET", path) for path in of_a_game if path.startswith(GAME)} <= description.seen


def test_every_mode_and_the_lists_are_as_described(game, client, description):
    for mode in modes_of(game.name):
        if mode not in (Mode.DAILY, Mode.DESK):
            made = description.ask("POST", "/api/games", game=game.name, mode=mode, name="Ann", public=True)
            description.check("GET", GAME, 200, client.get(f"/api/games/{made['id']}", made["token"]).text)
    assert description.ask("GET", "/api/games")["games"]
    for path in ("/api/presets", "/api/site", "/healthz"):
        description.ask("GET", path)
    description.check("GET", "/api/rules/{game}", 200, client.get(f"/api/rules/{game.name}").text)
    assert description.ask("POST", "/api/orders/read", game=game.name, text="Hello! north")["accepted"]
    assert description.ask("POST", "/api/orders/read", game=game.name, text="nroth qqq")["code"]


def test_the_editor_answers_as_described(game, description):
    file = base64.b64encode(small_map(game, 1).encode()).decode()
    drawn = description.ask("POST", "/api/maps/read", file=file)["draft"]
    for route in ("check", "par", "complete"):
        description.ask("POST", f"/api/maps/{route}", draft=drawn, terms="any")
    for route in ("blank", "generate"):
        assert description.ask("POST", f"/api/maps/{route}", game=game.name)["draft"]
    assert description.ask("POST", "/api/games", game=game.name, map="grid = 1")["faults"]
