import subprocess
import sys

import pytest

from labirint.dice import seed_from
from labirint.games.ring.maps.generator import generate_ring
from labirint.games.treasure.maps.generator import generate_treasure
from labirint.maps import read_map, write_map
from tests.support.map_files import RING_FILE, file_of, labirint


@pytest.fixture
def strict(tmp_path):
    path = tmp_path / "strict.toml"
    path.write_text(write_map(generate_treasure(seed_from(1))), encoding="utf-16")
    return path


def test_a_strict_map_passes(strict):
    assert labirint("check", "--strict", strict) == (0, f"{strict}: a strict map.\n", "")


def test_what_is_not_strict_is_a_warning_unless_asked():
    status, output, errors = labirint("check", RING_FILE)
    assert (status, output) == (0, f"{RING_FILE}: can be played, but is not strict.\n")
    assert "warning: The map has no Gollum. Add one." in errors
    assert labirint("check", "--strict", RING_FILE) == (1, "", errors.replace("warning:", "error:"))


def test_every_map_is_checked_whatever_became_of_the_others(strict, tmp_path):
    (bad := tmp_path / "bad.toml").write_text(file_of("treasure", "| x   z |"))
    (unfair := tmp_path / "unfair.toml").write_text(file_of("treasure", "| x | o |"))
    status, output, errors = labirint("check", "--lang", "ru", bad, tmp_path / "none", unfair, strict)
    assert status == 1
    assert ["нечестный" in line for line in output.splitlines()] == [True, False]
    assert all(words in errors for words in ("Строка 5, клетка B1", "нет выхода", "Файла «"))


@pytest.mark.parametrize(("game", "generate"), [("ring", generate_ring), ("treasure", generate_treasure)])
def test_generate_writes_the_map_of_its_seed(game, generate):
    assert labirint("generate", game, "--seed", "7") == (0, write_map(generate(seed_from(7))), "")


def test_generate_takes_a_surface_and_a_preset():
    _, output, _ = labirint("generate", "ring", "--surface", "klein", "--preset", "first")
    board = read_map(output).board
    assert board.sheet.surface == "klein"
    assert len(board.cells) < 120


@pytest.mark.parametrize(
    "arguments",
    [
        ["check"],
        ["generate", "chess"],
        ["generate", "ring", "--preset", "x"],
        ["generate", "treasure", "--surface", "torus"],
    ],
)
def test_wrong_usage(arguments):
    status, output, errors = labirint(*arguments)
    assert (status, output) == (2, "")
    assert errors
    assert "Traceback" not in errors


def test_reading_a_map_imports_nothing_slow():
    script = "import sys, labirint.maps; print({'pydantic', 'fluent', 'PIL'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_import_writes_a_draft_and_names_what_it_needs_or_takes_it_as_options(tmp_path):
    (maze := tmp_path / "maze.txt").write_text("o---o---o---o\n|     G   G |\no---o---o---o\n")
    status, draft, needs = labirint("import", maze)
    assert (status, "|     o   o |" in draft) == (0, True)
    assert all(words in needs for words in ("no entrance", "an exit at B1 already", "--entrance"))
    chosen = labirint("import", maze, "--entrance", "a1", "--exit", "C1")
    assert chosen == (0, write_map(read_map(file_of("treasure", "| x       o |"))), "")
    assert labirint("import", maze, "--exit", "D1")[::2] == (
        2,
        "The maze has no cell “D1”. Its cells go from A1 to C1.\n",
    )
