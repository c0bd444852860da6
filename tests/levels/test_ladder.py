from dataclasses import replace

import pytest

from labirint.bots import bot_class
from labirint.bots.arena.match import play_bots
from labirint.dice import seed_from
from labirint.errors import GameError
from labirint.games.registry import all_games, folder_of, game_named
from labirint.levels import ladder, level_named
from labirint.text import LANGUAGES

LADDER = ladder()
NAMES = [level.name for level in LADDER]


def stars(name, strength, **options):
    """Of a few runs of a bot. Where the game has dice, they are the level's own."""
    level = level_named(name)
    labyrinth = replace(level.map, options=level.map.options.changed(options))
    seeds = map(seed_from, range(5)) if game_named(level.game).walks_alone else [level.seed]
    seats = [bot_class(level.game, one) for one in (strength, *level.bots)]
    runs = (play_bots(labyrinth, seats, seed, level.turns[0])[0] for seed in seeds)
    return [level.stars(run.length) if run.won else 0 for run in runs]


def test_every_level_has_a_name_a_place_and_a_map_of_its_own():
    assert len(set(NAMES)) == len({level.place for level in LADDER}) == len(LADDER)
    files = [path for game in all_games() for path in (folder_of(game.name) / "levels").glob("*.toml")]
    assert sorted(path.stem for path in files) == sorted(NAMES)
    with pytest.raises(GameError, match="level-unknown"):
        level_named("../compass")


@pytest.mark.parametrize("name", NAMES)
def test_a_level_has_its_words_and_the_strong_bot_earns_its_stars(name):
    level = level_named(name)
    assert level.map.game == level.game
    assert level.turns[0] > level.turns[1] > level.turns[2]
    assert len({level.to_json(language)["idea"] for language in LANGUAGES}) == len(LANGUAGES)
    assert min(stars(name, "strong")) >= (3 if game_named(level.game).walks_alone else 1)


@pytest.mark.parametrize(
    ("name", "strength", "options"),
    [
        ("compass", "weak", {}),
        ("short-cut", "strong", {"bombs": 0}),
        ("signs", "strong", {"signs": False}),
        ("guard", "weak", {}),
        ("treasure-room", "medium", {}),
        ("proof", "strong", {"signs": False}),
        ("all-together", "weak", {}),
    ],
)
def test_a_bot_that_lacks_a_levels_idea_earns_one_star_at_most(name, strength, options):
    assert max(stars(name, strength, **options)) <= 1
