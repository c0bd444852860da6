from dataclasses import replace

import pytest

from labirint.board import Board, Sheet, Surface
from labirint.bots import STRENGTHS
from labirint.dice import seed_from
from labirint.errors import GameError
from labirint.games.catalogue import GAMES
from labirint.games.ring.maps.generator import generate_ring
from labirint.games.treasure.maps.generator import generate_treasure
from labirint.games.treasure.objects import Object
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.par import par
from labirint.games.treasure.rules.map import TreasureMap
from labirint.maps import strict_faults, unfair_faults
from labirint.presets import make_map, preset_named, presets_of
from labirint.text import LANGUAGES, explain, say
from tests.support.diagrams import treasure

SEED = seed_from("presets")
TREASURE = presets_of("treasure")


def test_with_no_preset_a_map_is_the_plain_generators():
    assert [preset_named(game, None).name for game in GAMES] == ["classic", "standard", "standard"]
    assert make_map("ring", None, SEED, Surface.KLEIN) == generate_ring(SEED, surface=Surface.KLEIN)
    assert make_map("treasure", None, SEED) == generate_treasure(SEED)


@pytest.mark.parametrize("name", ["easy", "normal", "hard"])
def test_a_difficulty_is_standard_and_in_its_band(name):
    first, again, other = (make_map("treasure", name, seed) for seed in (SEED, SEED, seed_from(name)))
    assert first == again != other
    for labyrinth in (first, other):
        assert strict_faults(labyrinth) == []
        assert par(labyrinth) in TREASURE[name].par


def test_the_bands_do_not_meet():
    easy, normal, hard = (TREASURE[name].par for name in ("easy", "normal", "hard"))
    assert easy.stop < normal.start < normal.stop < hard.start


def test_a_labyrinth_for_children_is_small_and_fair():
    for number in range(30):
        labyrinth = make_map("treasure", "kids", seed_from(number))
        assert labyrinth.board.sheet.size == 64
        assert unfair_faults(labyrinth) == []


def test_par_counts_moves_and_is_none_without_an_escape():
    assert par(treasure("| x   p   p   o |").run.map) == 5
    assert par(treasure("| x   m   o |", lives=2).run.map) is None
    assert par(replace(treasure("| x   . | o |").run.map, options=TreasureOptions(bombs=0))) is None


def test_par_gives_up_on_a_walk_that_is_too_long():
    field = TreasureMap(Board(Sheet(100, 100)), {0: Object.ENTRANCE, 5050: Object.EXIT})
    assert par(field) is None


def test_a_preset_says_what_it_changes():
    assert TREASURE["standard"].describe_changes("en") == []
    assert TREASURE["normal"].describe_changes("en") == ["Par from 140 to 230 moves"]
    assert {"Поле 8 на 8", "Монстров: 1 вместо 3"} <= set(TREASURE["kids"].describe_changes("ru"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_preset_and_strength_has_its_words(language):
    titles = [say(language, f"preset-bot-{strength}") for strength in STRENGTHS]
    for game in GAMES:
        for preset in presets_of(game).values():
            titles += [say(language, f"preset-{preset.name}{part}", game=game) for part in ("", "-about")]
            assert bool(preset.describe_changes(language)) == (not preset.is_default)
    assert len(set(titles)) == len(titles)


@pytest.mark.parametrize(
    ("preset", "surface", "message"),
    [
        ("evening", None, "normal, easy, hard, kids, standard"),
        (None, Surface.TORUS, "Only Ring has surfaces"),
    ],
)
def test_what_treasure_does_not_have_is_refused(preset, surface, message):
    with pytest.raises(GameError) as refusal:
        make_map("treasure", preset, SEED, surface)
    assert message in explain("en", refusal.value)
