"""Map files for tests, and what is wrong with one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from labirint.errors import MapError
from labirint.maps import read_map
from labirint.text import LANGUAGES, explain

FORMATS = Path(__file__).parents[1] / "formats"
RING_FILE, TREASURE_FILE = FORMATS / "map-1-ring.toml", FORMATS / "map-1-treasure.toml"
RING, TREASURE = RING_FILE.read_text(encoding="utf-8"), TREASURE_FILE.read_text(encoding="utf-8")


def file_of(game, *rows, keys=""):
    """The drawing starts on line 4. One row of cells gets its edges; with more, draw them all."""
    if len(rows) == 1:
        edge = "+---" * (len(rows[0]) // 4) + "+"
        rows = (edge, *rows, edge)
    return "\n".join(["format = 1", f'game = "{game}"', "grid = '''", *rows, "'''", keys])


def summary(faults):
    """Like "no-exit 4" or "on-rock B1". Each fault must have its words in both languages."""
    found = []
    for fault in faults:
        places = [str(fault.arguments[key]) for key in ("line", "cell") if fault.arguments.get(key)]
        for language in LANGUAGES:
            words = explain(language, fault)
            assert not places or any(place in words for place in places), words
        found.append(" ".join([fault.code.removeprefix("map-"), *places]))
    return found


def refusal(source, read=read_map):
    with pytest.raises(MapError) as caught:
        read(source)
    return summary(caught.value.faults)


def labirint(*arguments):
    """The command's exit status, output and errors."""
    command = [sys.executable, "-m", "labirint", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | {"LC_ALL": "C"})
    return done.returncode, done.stdout, done.stderr
