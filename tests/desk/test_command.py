"""`labirint host` as a process, fed by a pipe."""

import json
import subprocess
import sys
from io import BufferedReader, BytesIO

import pytest

from labirint.cli.desk.pipe import piped_lines
from tests.support.desks import Referee, corridor

MAP = corridor("treasure", "x       o")


@pytest.fixture
def host(tmp_path):
    (tmp_path / "map.toml").write_text(MAP)
    return [sys.executable, "-m", "labirint", "host", str(tmp_path / "map.toml"), "--lang", "en"]


def run(command, lines=b""):
    done = subprocess.run(command, input=lines, capture_output=True, timeout=120)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def answers_to(folder, data):
    referee = Referee(folder, MAP)
    return [referee.json(line)[0] for line in piped_lines(BufferedReader(BytesIO(data)))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    data = f"\ufeffАня: восток{newline}аня:\u00a0запад".encode(encoding)
    assert answers_to(tmp_path, data) == [{"player": "Аня", "accepted": [{"move": way}]} for way in "EW"]


@pytest.mark.parametrize("garbage", [b"\xff\xfe junk", "Аня: юг".encode("cp1251"), b"Ann\xd0: e"])
def test_undecodable_bytes_spoil_only_their_line(tmp_path, garbage):
    refused, taken = answers_to(tmp_path, garbage + b"\nBob: e\n")
    assert "UTF-8" in refused["error"]
    assert taken["accepted"] == [{"move": "E"}]


@pytest.mark.parametrize("filling", [b"n", b" "])
def test_an_endless_line_is_refused_whole(tmp_path, filling):
    refused, taken = answers_to(tmp_path, b"Ann: e" + filling * 1_000_000 + b"w\nBob: e\n")
    assert "too long" in refused["error"]
    assert taken["player"] == "Bob"


def test_an_answer_comes_at_once_and_outlives_a_kill(host, tmp_path):
    command = [*host, "--json", "--save", str(tmp_path / "game")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as desk:
        desk.stdin.write(b"Ann: e\n")
        desk.stdin.flush()
        assert json.loads(desk.stdout.readline())["accepted"] == [{"move": "E"}]
        status, _, complaint = run(command)
        desk.kill()
    assert status == 1
    assert "another desk" in complaint
    status, answer, _ = run(command, b"/state\n/quit\nAnn: e\n")
    assert [line.get("state", {}).get("players") for line in map(json.loads, answer.splitlines())] == [
        {"Ann": {"at": "B1", "lives": 5, "bombs": 3, "ladders": 1, "moves": 1, "outcome": None}},
        None,
    ]
    assert status == 0


def test_a_first_order_loads_nothing_heavy(host):
    _, _, imports = run([host[0], "-X", "importtime", *host[1:], "--json"], "Аня: иду на восток\n".encode())
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in imports.splitlines()}
    assert "labirint" in loaded
    assert not loaded & {"snowballstemmer", "prompt_toolkit", "fluent", "rich", "asyncio"}


@pytest.mark.parametrize(
    ("more", "status", "cause"),
    [(["--json", "--bbcode"], 2, "--bbcode"), (["--save", "no/such/folder/game"], 1, "no/such/folder")],
)
def test_a_desk_that_cannot_open_says_why(host, more, status, cause):
    code, answer, complaint = run([*host, *more])
    assert (code, answer) == (status, "")
    assert cause in complaint
    assert "Traceback" not in complaint
