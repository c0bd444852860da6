import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"


@pytest.mark.parametrize("name", ["wanderer.py", "http_bot.py"])
def test_the_docs_show_the_example_as_it_is(name):
    assert (EXAMPLES / name).read_text("utf-8") in (ROOT / "docs/programmers/bots.md").read_text("utf-8")


def test_the_python_bot_escapes_in_the_arena():
    arguments = "arena treasure --bot wanderer:Wanderer --preset kids --games 20 --seed 1 --jobs 1 --json"
    output = subprocess.check_output([sys.executable, "-m", "labirint", *arguments.split()], cwd=EXAMPLES)
    assert json.loads(output)["bots"][0]["won"]["value"] >= 0.7


def test_the_http_bot_escapes_from_a_race(tmp_path):
    grid = "+---+---+---+---+\n| x   >   ~   * |\n+---+---+   +---+\n| o             |\n+---+---+---+---+"
    drawn = f"format = 1\ngame = 'treasure'\nrules = {{ lives = 50 }}\ngrid = '''\n{grid}\n'''"
    with Server(tmp_path) as server, server.client() as client:
        game = client.make("treasure", map=drawn)
        command = [sys.executable, "-I", "-S", EXAMPLES / "http_bot.py", server.url, game.id, "Robot"]
        first, again = (
            subprocess.run(command, capture_output=True, env=os.environ | {"no_proxy": "*"}, check=False)
            for _ in range(2)
        )
        assert (first.returncode, first.stderr) == (0, b"")
        assert game.state()["players"]["Robot"]["outcome"] == "escaped"
        assert again.returncode == 1
        assert b"Robot" in again.stderr
        assert b"Traceback" not in again.stderr
