import re
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from statistics import median

import pytest

from labirint.board import PLAIN, E, S
from labirint.games.ring.events import Died
from labirint.games.ring.levels import LEVELS
from labirint.games.ring.rules.game import RingGame
from labirint.games.steps import MOVES
from labirint.levels import level_named
from labirint.notebook import Placement, new_notebook
from labirint.text import LANGUAGES
from tests.support.ring_bots import Seat

NAMES = [level.name for level in LEVELS]
WAYS_ROUND = {
    "plane": set(),
    "cylinder": {"across"},
    "moebius": {"mirrored"},
    "torus": {"across", "down"},
    "klein": {"mirrored", "down"},
}


def seat_at(name, strength, seed=0):
    level = level_named(name)
    game = RingGame.begin(level.map, level.seed)
    game.join("A")
    return Seat(strength, game, seed=seed)


@cache
def walks(name):
    """Seven of the strong bot's: its seat, and by true cell the places where it was drawn and how."""
    played = []
    for seed in range(7):
        seat, notebook, drawn = seat_at(name, "strong", seed), new_notebook("ring"), defaultdict(dict)
        while not seat.game.world.over and notebook.seq < 300:
            drawn[seat.player.cell][notebook.place] = seat.player.compass
            notebook.read(seat.play())
        played.append((seat, drawn))
    return played


def ways_round_seen(drawn):
    """Those by which three cells or more were met again."""
    repeats = Counter(
        Placement.putting(place, other, compass.then(other_compass.inverse()))
        for places in drawn.values()
        for (place, compass), (other, other_compass) in combinations(sorted(places.items()), 2)
    )
    return {
        "mirrored" if repeat.compass != PLAIN else "across" if repeat.x else "down"
        for repeat, cells in repeats.items()
        if cells >= 3
    }


@pytest.mark.parametrize("name", NAMES)
def test_the_strong_bot_always_earns_a_star_and_usually_three(name):
    assert all(seat.game.world.winner == "A" for seat, _ in walks(name))
    stars = [level_named(name).stars(len(seat.reports)) for seat, _ in walks(name)]
    assert min(stars) >= 1
    assert median(stars) == 3


@pytest.mark.parametrize("level", [level for level in LEVELS if level.question], ids=lambda level: level.name)
def test_a_winning_walk_usually_shows_the_shape_that_is_asked_about(level):
    assert level.question.answer == level.map.board.sheet.surface
    shown = [WAYS_ROUND[level.question.answer] <= ways_round_seen(drawn) for _, drawn in walks(level.name)]
    assert sum(shown) >= 6


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_title_or_idea_names_a_shape(language):
    for level in LEVELS:
        shown = level.to_json(language)
        shapes = [
            words.split(":")[0].split()[-1]
            for words in LEVELS[0].to_json(language)["question"]["choices"].values()
        ]
        assert not re.search(rf"(?i)\b({'|'.join(shapes)})", f"{shown['title']} {shown['idea']}")


def test_the_guard_kills_whoever_walks_on_and_spares_the_wary():
    careless = seat_at("ring-guard", "weak")
    for way in (E, S, E, E):
        careless.play([MOVES[way]])
    assert careless.count(Died) == 1
    assert not any(seat.count(Died) for seat, _ in walks("ring-guard"))
