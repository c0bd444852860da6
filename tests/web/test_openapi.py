import subprocess
import sys

import pytest

from tests.support.server import Server
from tests.support.tables import CELLS, CORRIDOR

_SETTINGS = """
[parameters]
game_id = "{game_id}"
"""


@pytest.mark.parametrize("who", ["a Ring player", "a Ring referee", "a duellist"])
def test_schemathesis_finds_no_server_error(who, tmp_path):
    with Server(tmp_path) as server, server.client() as client:
        if who == "a duellist":
            game = client.make("treasure", mode="duel", terms="any", map=CORRIDOR, name="Ann")
        else:
            game = client.make("ring", map=CELLS, autopilot=True, start_players=1)
            game.token = game.join("Ann")
        (tmp_path / "schemathesis.toml").write_text(_SETTINGS.format(game_id=game.id))
        token = game.host if who == "a Ring referee" else game.token
        arguments = [
            *("run", f"{server.url}/openapi.json", "--header", f"Authorization: Bearer {token}"),
            *("--checks", "not_a_server_error", "--phases", "fuzzing", "--max-examples", "20"),
            *("--generation-deterministic", "--suppress-health-check", "all", "--request-timeout", "60"),
            # A stream never ends. The routes that take no token need trying only once.
            *("--exclude-path-regex", "/stream$" if who == "a Ring player" else r"/stream$|^(?!.*game_id)"),
        ]
        command = [
            sys.executable,
            "-c",
            "from schemathesis.cli import schemathesis; schemathesis()",
            *arguments,
        ]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout[-6000:] + done.stderr + server.output
        assert "Traceback" not in server.output
