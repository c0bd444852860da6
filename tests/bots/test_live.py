"""`labirint bot` and `labirint arena --save`, against a real server."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import PATIENCE, Server, ok, run_labirint, wait_until

EXAMPLES = Path(__file__).parents[2] / "examples"
ARENAS = {
    "treasure": "--preset daily --games 2 --bot strong",
    "ring": "--preset first --games 2 --versus --players 2 --bot strong --bot weak --rounds 400",
    "terra": "--games 2 --versus --players 2 --bot strong --bot weak",
}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A database, and by game what the arena printed when it saved there."""
    database = tmp_path_factory.mktemp("arena") / "games.db"
    common = ("--seed", "saved", "--jobs", 1, "--json", "--save", database)
    printed = {game: run_labirint("arena", game, *own.split(), *common) for game, own in ARENAS.items()}
    assert [done.stderr for done in printed.values()] == [""] * len(ARENAS)
    return database, {game: json.loads(done.stdout) for game, done in printed.items()}


@pytest.fixture(scope="module")
def server(saved):
    with Server(saved[0].parent, db=saved[0]) as running:
        yield running


@pytest.fixture
def client(server):
    with server.client() as opened:
        yield opened


@pytest.fixture
def start_bot(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    started = []

    def start(game_id, *arguments, address=server.url):
        command = [sys.executable, "-m", "labirint", "bot", address, game_id, *arguments, "--lang", "en"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, cwd=EXAMPLES, encoding="utf-8", **pipes))
        return started[-1]

    yield start
    for bot in started:
        bot.kill()
        bot.communicate()


@pytest.mark.parametrize("game", ARENAS)
def test_a_saved_game_is_the_one_that_was_counted_and_anyone_may_replay_it(saved, client, game):
    printed, lengths, wins = saved[1][game], [], 0
    for one in printed["saved"]:
        path = one["replay"].replace("/g/", "/api/games/").removesuffix("/replay")
        view = ok(client.get(path))
        assert ok(client.get(f"{path}/labyrinths/0/replay"))["whole"]
        assert {player["bot"] for player in view["players"]} == set(one["bots"])
        lengths.append(view["results"][0]["moves"] if game == "treasure" else view["round"])
        wins += (view["winner"] or "").startswith("strong")
    strong = printed["bots"][0]
    assert (sum(lengths) / 2, wins / 2) == (strong["mean"]["value"], strong["won"]["value"])


def test_an_own_bot_draws_a_labyrinth_and_walks_a_duel(client, start_bot):
    duel = client.make("treasure", mode="duel", preset="kids", name="Ann")
    grid = "+---+---+---+\n| x       o |\n+---+---+---+"
    ok(duel.post("/labyrinth", duel.token, map=f"format = 1\ngame = 'treasure'\ngrid = '''\n{grid}\n'''"))
    printed, errors = start_bot(duel.id, "wanderer:Wanderer").communicate(timeout=PATIENCE)
    (result,) = duel.view(duel.token)["results"]
    assert (result["name"], result["bot"], result["moves"], errors) == ("Wanderer", "own", 2, "")
    assert "2 moves" in printed


def test_a_bot_that_has_stopped_sleeps_as_a_person_does_and_can_be_started_again(client, start_bot):
    game = client.make("ring", preset="first", start_players=2)
    ann, bot = game.join("Ann"), start_bot(game.id, "weak", "--name", "Robot")
    token = re.search(r"--token=(\S+)", bot.stdout.readline())[1]
    game.order(ann, "wait")
    wait_until(lambda: game.view(ann)["round"] == 1)
    wait_until(lambda: game.view(token)["you"]["program"])
    bot.kill()
    game.order(ann, "2 wait")
    wait_until(lambda: game.view(ann)["round"] == 2)
    assert game.view(ann)["waiting_for"] == ["Robot"]
    game.command("sleep", name="Robot")
    wait_until(lambda: game.view(ann)["round"] == 3)
    assert [(one["bot"], one["asleep"]) for one in game.view(ann)["players"]] == [
        (None, False),
        ("own", True),
    ]

    again = start_bot(game.id, "weak", f"--token={token}")
    wait_until(lambda: not game.view(token)["you"]["asleep"])
    game.command("end")
    assert again.wait(PATIENCE) == 0


def test_a_bot_names_no_start_and_plays_its_turns_to_the_end(client, start_bot):
    game = client.make("terra", mode="group", bots=["weak"], start_players=2)
    bot = start_bot(game.id, "strong")
    assert (bot.communicate(timeout=PATIENCE)[1], bot.returncode) == ("", 0)
    assert game.view(game.host)["round"] > 1


def test_a_slip_is_explained_and_takes_no_seat(client, start_bot):
    race = client.make("treasure", preset="kids")
    slips = {
        "no class “Nobody”": start_bot(race.id, "wanderer:Nobody"),
        "not a server’s address": start_bot(race.id, "weak", address="localhost"),
        "The server has refused": start_bot("nosuchgame", "weak"),
        "not a seat’s": start_bot(race.id, "weak", f"--token={race.host}"),
    }
    for words, bot in slips.items():
        errors = bot.communicate(timeout=PATIENCE)[1]
        assert (words in errors, "Traceback" in errors, bot.returncode > 0) == (True, False, True), errors
    assert race.view(race.host)["players"] == []
