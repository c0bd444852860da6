import json
import subprocess
import sys
from functools import partial

import pytest

from labirint.bots.arena.estimates import Estimate, mean_of, median_of, share_of
from labirint.bots.arena.result import Result
from labirint.bots.arena.series import Series
from labirint.bots.arena.standings import Standing, standing
from labirint.cli.arena import print_standings
from labirint.presets import make_map

KIDS = ("treasure", "--preset", "kids", "--seed", "1", "--games", "4")
OWN_BOT = """
from labirint.board import N
from labirint.games.steps import *

class Bot:
    def __init__(self, options, dice): pass
    def observe(self, report): print("noise")
    def order(self): {}
"""


def arena(*arguments, cwd=None, lang="en"):
    command = [sys.executable, "-P", "-m", "labirint", "arena", "--lang", lang, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=cwd, check=False)


def with_own_bot(folder, order, *arguments):
    (folder / "mine.py").write_text(OWN_BOT.format(order))
    return arena(*arguments, "--bot", "mine:Bot", "--rounds", "5", cwd=folder)


def test_the_intervals_match_the_textbook():
    assert share_of(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert share_of(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert mean_of([8, 10, 12, 14]) == pytest.approx((11, 8.47, 13.53), abs=0.01)
    assert median_of(range(1, 101)) == (50.5, 40, 61)
    assert mean_of([3]) is median_of([3]) is None


def test_dying_early_makes_no_treasure_run_short():
    results = [Result(True, 100, 0), Result(True, 300, 0), Result(False, 5, 1), Result(False, 800, 0)]
    row = standing("treasure", "bot", results)
    assert (row.won.value, row.mean.value, row.median.value, row.deaths.value) == (0.5, 400, 300, 0.25)


def test_in_versus_the_bots_share_the_seats_and_one_wins():
    maps = partial(make_map, "ring", "first")
    played = list(Series(maps, ["strong", "weak"], 4, "versus", 3000, players=3, versus=True).play())
    assert [[result.seats for result in game] for game in played] == [[1, 2], [2, 1], [1, 2], [2, 1]]
    assert all(sum(result.won for result in game) == 1 for game in played)


def test_the_figures_do_not_depend_on_the_jobs():
    alone, together = (arena(*KIDS, "--json", "--jobs", jobs) for jobs in "12")
    assert (alone.stdout, alone.stderr) == (together.stdout, "")
    figures = json.loads(alone.stdout)
    assert [row["bot"] for row in figures["bots"]] == ["weak", "medium", "strong"]
    mean = figures["bots"][2]["mean"]
    assert mean["low"] < mean["value"] < mean["high"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_long_games_row_fits_one_line_of_a_narrow_terminal(language, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "80")
    rounds = Estimate(1464, 1201, 1733)
    rows = [
        Standing("medium", Estimate(1, 0.96, 1), rounds, rounds, Estimate(120.25, 101.1, 139.4)),
        Standing("strong", Estimate(1, 0.96, 1), rounds, rounds, Estimate(0.25, 0.1, 0.4)),
    ]
    print_standings(language, "ring", "classic", Series(make_map, [], 100, "seed", 3000), rows)
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "medium 100 (96–100) 1464 (1201–1733) 1464 (1201–1733) 120 (101–139)" in lines
    assert "strong 100 (96–100) 1464 (1201–1733) 1464 (1201–1733) 0.25 (0.10–0.40)" in lines


def test_the_table_is_in_the_chosen_language():
    ring = ("ring", "--preset", "first", "--players", "1", "--games", "2", "--bot", "strong", "--jobs", "1")
    table = arena(*ring, "--seed", "[red]", lang="ru").stdout
    assert "«Кольцо», вариант first, 2 игры, зерно [red]" in table
    assert "100 (34–100)" in table


def test_what_an_own_bot_prints_stays_out_of_the_figures(tmp_path):
    done = with_own_bot(tmp_path, "return [Move(N)]", *KIDS, "--json", "--jobs", "2")
    assert json.loads(done.stdout)["bots"][0]["won"]["value"] == 0
    assert "noise" in done.stderr


@pytest.mark.parametrize(
    ("order", "jobs", "message"),
    [
        ("1 / 0", "2", "mine:Bot raised ZeroDivisionError: division by zero ({folder}/mine.py:8)"),
        ("return Move(N)", "1", "must return a list"),
        ("return [Move('N')]", "1", "no step of this game. The steps are Move, Bomb"),
        ("return [Move(N, shoot=N)]", "1", "no step of this game"),
        ("import os; os._exit(3)", "2", "has died"),
    ],
)
def test_a_faulty_bot_gets_a_message(tmp_path, order, jobs, message):
    done = with_own_bot(tmp_path, order, *KIDS, "--jobs", jobs)
    assert (done.returncode, done.stdout) == (1, "")
    assert message.format(folder=tmp_path) in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("treasure", "--bot", "mighty"), "There is no bot “mighty”"),
        (("treasure", "--bot", "../up:Bot"), "name your own as module:Class"),
        (("treasure", "--bot", "nowhere:Bot"), "There is no module “nowhere”"),
        (("treasure", "--bot", "json:Bot"), "has no class “Bot”"),
        (("treasure", "--bot", "json:JSONDecoder"), "has no method observe()"),
        (("treasure", "--surface", "torus"), "--surface is for Ring only"),
        (("ring", "--preset", "kids"), "evening, first, classic"),
        (("ring", "--versus", "--players", "2"), "more bots (3) than seats (2)"),
    ],
)
def test_wrong_usage_names_its_cause(arguments, message):
    done = arena(*arguments)
    assert done.returncode == 2
    assert message in done.stderr
