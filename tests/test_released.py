"""Every name, flag and route that the docs of the first release gave."""

import json
from importlib import import_module
from pathlib import Path

import pytest
import typer

from labirint.cli import _build
from tests.support.interface import fields_of_answers, routes_in
from tests.support.server import ok

NAMES = {
    "labirint": "Game GameError LabirintError MapError OrderError check describe generate",
    "labirint.board": "DIRECTIONS E N S W",
    "labirint.dice": "seed_from",
    "labirint.envs.ring": "FEATURES parallel_env",
    "labirint.envs.treasure": "FEATURES TreasureEnv",
    "labirint.games.steps": "Bomb Drop Move Throw Wait",
    "labirint.maps": """RingRecipe TreasureRecipe best_way_cells complete_draft decode_map draft_from_json
        draft_of draft_to_json generate_ring generate_treasure map_of read_draft read_map read_map_file
        strict_faults unfair_faults write_draft write_map""",
    "labirint.notebook": "RingNotebook Side TreasureNotebook beyond new_notebook placements route",
    "labirint.orders": "read_order write_order",
    "labirint.render.notebook": "notebook_svg notebook_text",
    "labirint.render.paper": "paper_file",
    "labirint.render.svg": "map_svg",
    "labirint.render.text": "map_text",
    "labirint.text.rules": "rules_html rules_markdown rules_summary",
}
SURFACE = json.loads((Path(__file__).parent / "formats" / "interface-1.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", NAMES)
def test_names(path):
    module = import_module(path)
    assert [name for name in NAMES[path].split() if not hasattr(module, name)] == []
    assert not hasattr(module, "no_such_name")


@pytest.mark.parametrize("game", ["ring", "treasure"])
def test_a_notebook_made_by_its_class_draws(game):
    notebook = getattr(import_module("labirint.notebook"), f"{game.title()}Notebook")()
    assert notebook.game == game
    assert import_module("labirint.render.notebook").notebook_svg(notebook, "en").startswith("<svg")


def test_flags():
    commands = typer.main.get_command(_build([])).commands
    for command, flags in SURFACE["flags"].items():
        assert set(flags) <= {flag for option in commands[command].params for flag in option.opts}, command


def test_routes_and_the_fields_that_they_take(client):
    assert lacking(SURFACE["routes"], routes_in(ok(client.get("/openapi.json")))) == []


@pytest.mark.parametrize("kind", SURFACE["answers"])
def test_the_fields_of_answers(client, kind):
    assert lacking(SURFACE["answers"][kind], fields_of_answers(client, kind)) == []


def lacking(released, today):
    return [
        (route, name)
        for route, names in released.items()
        for name in ["", *names]
        if name not in (today[route] + [""] if route in today else ())
    ]
