"""A game is one folder."""

import ast
import re
from pathlib import Path

import labirint
from labirint.games.registry import PACKAGES

SOURCE = Path(labirint.__file__).parent
GAMES = "|".join(PACKAGES)
# The registry, and the released import paths.
MAY_NAME_A_GAME = {
    "games/registry.py",
    "games/catalogue.py",
    "released.py",
    "envs/__init__.py",
    "envs/ring.py",
    "envs/treasure.py",
}


def names_a_game(path):
    """By its title, its package or a comparison with its name. The ring that is a thing is no game."""
    text = path.read_text(encoding="utf-8")
    if re.search(rf"\b({GAMES.title()})(\b|[A-Z])|games[./]({GAMES})\b", text):
        return True
    constants = {node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant)}
    return bool(constants & (PACKAGES.keys() - {"ring"}) or re.search(r'[=!]= "ring"', text))


def test_only_the_registry_and_the_released_paths_name_a_game():
    shared = [path for path in SOURCE.rglob("*.py") if not re.search(f"games/({GAMES})/", path.as_posix())]
    assert {path.relative_to(SOURCE).as_posix() for path in shared if names_a_game(path)} == MAY_NAME_A_GAME
