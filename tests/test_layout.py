"""A game is one folder."""

import ast
import re
from pathlib import Path

import labirint
from labirint.games.registry import PACKAGES

SOURCE = Path(labirint.__file__).parent
PAGE = SOURCE / "web" / "static"
GAMES = "|".join(PACKAGES)
# The registry, and the released import paths.
MAY_NAME_A_GAME = {
    "games/registry.py",
    "games/catalogue.py",
    "released.py",
    "envs/__init__.py",
    "envs/ring.py",
    "envs/terra.py",
    "envs/treasure.py",
}


def names_a_game(path):
    """By its title, its package or a comparison with its name. The ring that is a thing is no game."""
    text = path.read_text(encoding="utf-8")
    if re.search(rf"\b({GAMES.title()})(\b|[A-Z])|games[./]({GAMES})\b", text):
        return True
    constants = {node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant)}
    return bool(constants & (PACKAGES.keys() - {"ring"}) or re.search(r'[=!]= "ring"', text))


def page_names_a_game(path):
    """In any spelling, or by the folder of one. So a shared file does not speak of a ring at all."""
    text = path.read_text(encoding="utf-8")
    return bool(
        re.search(rf"(?<![A-Za-z])({GAMES}|{GAMES.upper()})s?(?![a-z])|({GAMES.title()})(?![a-z])", text)
    )


def test_no_shared_file_of_the_page_names_a_game():
    written = [path for suffix in ("js", "css", "html") for path in PAGE.rglob(f"*.{suffix}")]
    shared = [path for path in written if not re.search(f"games/({GAMES})/|vendor/", path.as_posix())]
    assert len(shared) > 100
    assert [path.relative_to(PAGE).as_posix() for path in shared if page_names_a_game(path)] == []


def test_a_page_folder_has_only_what_the_page_loads():
    parts = re.findall(r"^  (\w+): \{", (PAGE / "games" / "parts.js").read_text(encoding="utf-8"), re.M)
    for folder in filter(Path.is_dir, (PAGE / "games").iterdir()):
        assert folder.name in PACKAGES
        scripts = {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("*.js")}
        imported = re.findall(r'from "\./([\w-]+)\.js"', "".join(scripts.values()))
        assert scripts.keys() <= {*parts, *imported}
        assert ("guide" in scripts) == (folder / "guide.toml").exists()


def test_only_the_registry_and_the_released_paths_name_a_game():
    shared = [path for path in SOURCE.rglob("*.py") if not re.search(f"games/({GAMES})/", path.as_posix())]
    assert {path.relative_to(SOURCE).as_posix() for path in shared if names_a_game(path)} == MAY_NAME_A_GAME
