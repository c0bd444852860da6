from statistics import median

import pytest

from labirint.board import Surface
from labirint.bots import bot_class
from labirint.bots.arena.match import play_bots
from labirint.dice import seed_from
from labirint.games.ring.options import RingOptions
from labirint.games.ring.rules.map import BeastKind, Ring
from labirint.maps import strict_faults
from labirint.presets import make_map, presets_of
from labirint.text import LANGUAGES, say

RING = presets_of("ring")
SEEDS = [seed_from(number) for number in range(40)]


def test_a_party_is_offered_first():
    assert list(RING) == ["party", "evening", "first", "classic"]


def test_classic_is_the_game_as_written():
    labyrinth = make_map("ring", "classic", SEEDS[0])
    assert (labyrinth.options, strict_faults(labyrinth)) == (RingOptions(), [])


def test_an_evening_has_every_beast_a_glued_surface_and_a_wrong_volcano():
    labyrinths = [make_map("ring", "evening", seed) for seed in SEEDS]
    assert {labyrinth.board.sheet.surface for labyrinth in labyrinths} == set(Surface) - {Surface.PLANE}
    for labyrinth in labyrinths:
        assert {beast.kind for beast in labyrinth.beasts} == set(BeastKind)
        assert labyrinth.volcanoes > labyrinth.orodruins


def test_a_first_game_plays_no_tricks():
    for labyrinth in (make_map("ring", "first", seed) for seed in SEEDS):
        assert labyrinth.board.sheet.surface is Surface.PLANE
        assert labyrinth.volcanoes == labyrinth.orodruins
        assert [ring for things in labyrinth.things.values() for ring in things.rings] == [Ring.TRUE]
        assert [beast.kind for beast in labyrinth.beasts] == [BeastKind.NAZGUL, BeastKind.COW]


@pytest.mark.parametrize("name", RING)
@pytest.mark.parametrize("surface", Surface)
def test_an_organiser_can_have_any_preset_on_any_surface(name, surface):
    assert {make_map("ring", name, seed, surface).board.sheet.surface for seed in SEEDS[:5]} == {surface}


@pytest.mark.parametrize(("name", "players"), [("evening", 4), ("first", 1)])
def test_a_short_preset_takes_about_as_long_as_it_says(name, players):
    """A rough check on a few games. `benchmarks.ring_bots` makes the close one."""
    seats = [bot_class("ring", "medium")] * players
    results = [play_bots(make_map("ring", name, seed), seats, seed, 300)[0] for seed in SEEDS[:25]]
    assert 2 / 3 < median(result.length for result in results) / RING[name].turns < 3 / 2


def test_a_party_ends_by_the_round_that_players_are_told():
    limit = RING["party"].options.round_limit
    assert all(str(limit) in say(language, "preset-party-about") for language in LANGUAGES)
    seats = [bot_class("ring", "weak")] * 2
    for seed in SEEDS[:3]:
        assert play_bots(make_map("ring", "party", seed), seats, seed, 2 * limit)[0].length <= limit


def test_a_preset_says_how_its_labyrinth_differs():
    assert RING["evening"].describe_changes("en") == [
        "About 50 cells",
        "Some edges are always glued",
        "More dead ends",
        "Volcanoes are open on more sides",
        "Volcanoes: 2 instead of 3",
        "False rings: 1 instead of 2",
        "Axes: 6 instead of 2",
    ]
    assert {"Края не склеены", "Медведей: 0 вместо 1"} <= set(RING["first"].describe_changes("ru"))
