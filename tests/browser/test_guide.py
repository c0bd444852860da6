"""Wherever a player strays, the coach's directions are true."""

import random
from pathlib import Path

import pytest

import labirint
from tests.support.browser import run_module

MAPS = Path(labirint.__file__).parent / "web" / "static" / "games"
WAYS = ["north", "east", "south", "west"]
STRAYS = {
    "treasure": [*WAYS * 2, *(f"bomb {way}" for way in WAYS)],
    "ring": [*WAYS * 2, "drop ring, wait", "drop arrows, wait", "shoot east, west"],
}
LESSON = "({lessonAfter}, [game, reports]) => lessonAfter(game, reports)"


def order_for(lesson):
    way, press = lesson.get("way"), lesson.get("press")
    if press == "type":
        return f"{lesson['count']} east" if "count" in lesson else "south, east, 2 north"
    return {"bomb": f"bomb {way}", "shoot": f"shoot {way}, {way}", "throw": "throw ring", None: way}[press]


@pytest.mark.parametrize("kind", STRAYS)
def test_following_the_coach_after_any_straying_wins_unhurt(server, client, new_page, kind):
    page = new_page(server.url)
    wins = 0
    for seed in range(12):
        dice = random.Random(seed)
        game = client.make(kind, mode="solo", name="Ann", map=(MAPS / kind / "guide.toml").read_text())
        strays_at = set(dice.sample(range(14), 5))
        reports = game.reports(game.token)
        for turn in range(40):
            lesson = run_module(page, "guide/lessons.js", LESSON, [kind, reports])
            if not lesson["number"]:
                assert reports[-1]["events"][-1]["bombs"] == 0, seed
                break
            before = len(reports)
            game.order(game.token, dice.choice(STRAYS[kind]) if turn in strays_at else order_for(lesson))
            reports = game.reports(game.token)
            told = {event["type"] for report in reports[before:] for event in report["events"]}
            if turn not in strays_at and lesson["name"] != "ring-passed":
                assert not told & {"hurt", "refused", "wall"}, (seed, lesson)
            if told & {"won", "escaped"}:
                wins += 1
                break
        else:
            raise AssertionError(f"the coach goes round in circles with seed {seed}")
    assert wins >= 9
