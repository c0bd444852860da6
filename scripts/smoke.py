"""Plays through an installed or bundled labirint, from outside and with the standard library alone.

python scripts/smoke.py dist/labirint
python scripts/smoke.py python -m labirint
"""

import base64
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

MAZE = "o---o---o---o\n| S       G |\no---o---o---o\n"
SECONDS = 180


def run(program: list[str], *arguments: str | Path, typed: str = "") -> str:
    print("labirint", *map(ascii, map(str, arguments)), flush=True)
    output = subprocess.check_output([*program, *arguments], input=typed.encode(), timeout=SECONDS)
    return output.decode()


def use_commands(program: list[str], folder: Path) -> None:
    maze, cave = folder / "лабиринт.txt", folder / "пещера.toml"
    maze.write_text(MAZE, encoding="utf-16")
    assert "serve" in run(program, "--help")
    assert 'game = "treasure"' in run(program, "import", maze)
    assert "2 хода" in run(program, "play", maze, "--lang", "ru", typed="восток\nвосток\n")
    cave.write_bytes(run(program, "generate", "treasure", "--preset", "kids").encode())
    for name, start in (("лист.png", b"\x89PNG"), ("лист.pdf", b"%PDF")):
        run(program, "render", cave, "-o", folder / name, "--lang", "ru")
        assert (folder / name).read_bytes().startswith(start)
    run(program, "booklet", "ring", "--count", "1", "-o", folder / "сборник.pdf")
    wrong = subprocess.run([*program, "serve", "--port", "x", "--lang", "ru"], capture_output=True)
    assert (wrong.returncode, "нужно число" in wrong.stderr.decode()) == (2, True), wrong


def play_over_http(site: str) -> bytes:
    """The finished game's record."""
    opener = build_opener(ProxyHandler({}))

    def ask(path: str, body: object = None, token: str = "", status: int = 200) -> bytes:
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        request = Request(site + path, None if body is None else json.dumps(body).encode(), headers)
        try:
            answer = opener.open(request, timeout=SECONDS)
        except HTTPError as refusal:
            answer = refusal
        content: bytes = answer.read()
        assert answer.status == status, (path, answer.status, content)
        return content

    for path in re.findall(r'(?:src|href)="(/[^"]+)"', ask("/").decode()):
        ask(path)
    ask("/openapi.json")
    two_goals = base64.b64encode(MAZE.replace("    G", "G   G").encode()).decode()
    draft = json.loads(ask("/api/maps/read", {"file": two_goals}))
    assert (draft["playable"], draft["draft"]["marks"]["B1"]) == (False, "exit")
    ask("/api/rules/ring?lang=ru")
    made = json.loads(ask("/api/games", {"game": "ring", "name": "Пётр", "bots": ["weak"]}, status=201))
    ask(f"/api/games/{made['id']}/players", {"name": "Петр"}, status=409)
    solo = {"game": "treasure", "mode": "solo", "name": "Аня", "map": MAZE}
    made = json.loads(ask("/api/games", solo, status=201))
    game = f"/api/games/{made['id']}"
    ask(f"{game}/orders", {"text": "два шага на восток"}, made["token"])
    assert json.loads(ask(game))["results"][0]["outcome"] == "escaped"
    return ask(f"{game}/record")


def use_server(program: list[str], folder: Path) -> None:
    print("labirint 'serve'", flush=True)
    serve = [*program, "serve", "--port", "0", "--db", str(folder / "игры.db")]
    own_group = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(serve, **pipes, creationflags=own_group, start_new_session=True) as server:
        try:
            assert server.stdout
            record = play_over_http(server.stdout.readline().decode().split()[-1])
        finally:
            # As Ctrl+C does: to the server, its workers and its launcher.
            if server.poll() is None and sys.platform == "win32":
                server.send_signal(signal.CTRL_BREAK_EVENT)
            elif server.poll() is None:
                os.killpg(server.pid, signal.SIGINT)
            complaints = server.communicate(timeout=SECONDS)[1].decode()
            print(complaints, end="", file=sys.stderr)
    assert (server.returncode, "Traceback" in complaints) == (0, False)
    (folder / "запись.jsonl").write_bytes(record)
    run(program, "verify", folder / "запись.jsonl")


if __name__ == "__main__":
    os.environ.pop("LABIRINT_TELEGRAM_TOKEN", None)
    with tempfile.TemporaryDirectory(prefix="игра ") as name:
        use_commands(sys.argv[1:], Path(name))
        use_server(sys.argv[1:], Path(name))
    print("It plays.")
