from collections import Counter
from hashlib import sha256

import pytest

from labirint.board import Surface
from labirint.dice import seed_from
from labirint.games.ring.maps.checks import layout_faults
from labirint.games.ring.maps.generator import generate_ring
from labirint.games.ring.maps.recipe import RingRecipe
from labirint.games.ring.options import RingOptions
from labirint.games.treasure.maps.generator import generate_treasure
from labirint.games.treasure.maps.recipe import TreasureRecipe
from labirint.games.treasure.objects import Object
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.rules.terrain import Terrain
from labirint.maps import read_map, strict_faults, write_map
from tests.support.map_files import refusal

SEEDS = [seed_from(number) for number in range(200)]
FEW = {"chests": 2, "pits": 1, "stakes": 1, "river": 4, "bonuses": 1, "aids": 1, "monsters": 1}


@pytest.mark.parametrize("surface", Surface)
def test_ring_maps_are_strict(surface):
    for seed in SEEDS:
        labyrinth = read_map(write_map(generate_ring(seed, surface=surface)))
        assert labyrinth.board.sheet.surface is surface
        assert strict_faults(labyrinth) == []


def test_treasure_maps_are_standard_and_worth_the_walk():
    for seed in SEEDS:
        labyrinth = read_map(write_map(generate_treasure(seed)))
        terrain = Terrain(labyrinth)
        assert strict_faults(labyrinth) == []
        assert set(range(400)) - terrain.reachable() == set(labyrinth.cells_of(Object.ROOM))
        way = terrain.best_way(labyrinth.entrance)
        assert way.lives == 0
        assert way.moves >= 30
        assert len(set(labyrinth.flows.values())) > 1
        land = set(range(400)) - labyrinth.flows.keys()
        passages = (
            sum(cell in land and side // 4 in land for side, cell in enumerate(labyrinth.board.exits)) // 2
        )
        assert passages - len(land) > 10, "each passage beyond a tree's is a loop"


def test_the_seed_picks_surfaces_shifts_and_rocks():
    boards = [generate_ring(seed).board for seed in SEEDS[:80]]
    assert {board.sheet.surface for board in boards} == set(Surface)
    assert (
        {bool(board.rocks) for board in boards}
        == {bool(board.sheet.shift) for board in boards}
        == {True, False}
    )


@pytest.mark.parametrize(
    ("generate", "digest"), [(generate_ring, "6e7570d982eceeff"), (generate_treasure, "f5ddd9960a2b2f3d")]
)
def test_a_seed_gives_the_same_map_everywhere(generate, digest):
    files = "".join(write_map(generate(seed)) for seed in SEEDS[:10])
    assert sha256(files.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("surface", Surface)
@pytest.mark.parametrize("openness", [0, 100])
def test_a_small_ring_follows_its_recipe(surface, openness):
    recipe = RingRecipe(
        least_cells=30, most_cells=30, volcanoes=2, false_rings=1, axes=3, arrows=7, bears=0, nazguls=2,
        openness=openness, surfaces=(surface,), options=RingOptions(gollum_pace=3),
    )  # fmt: skip
    for seed in SEEDS[:15]:
        labyrinth = read_map(write_map(generate_ring(seed, recipe)))
        heaps = labyrinth.things.values()
        assert list(layout_faults(labyrinth)) == []
        assert (len(labyrinth.board.cells), len(labyrinth.volcanoes), labyrinth.options) == (
            30,
            2,
            recipe.options,
        )
        assert (sum(heap.axes for heap in heaps), sum(heap.arrows for heap in heaps)) == (3, 7)
        assert sorted(ring for heap in heaps for ring in heap.rings) == ["false", "true"]
        assert Counter(beast.kind for beast in labyrinth.beasts) == {"nazgul": 2, "gollum": 1, "cow": 1}


@pytest.mark.parametrize(
    "recipe",
    [
        TreasureRecipe(width=7, height=7, least_best_way=12, **FEW),
        TreasureRecipe(width=8, height=8, least_best_way=15, loopiness=30),
        TreasureRecipe(width=9, height=4, rooms=0, river=0, depots=0, least_best_way=0, loopiness=0),
        TreasureRecipe(
            width=12, height=9, rooms=2, depots=2, least_best_way=0, options=TreasureOptions(lives=1)
        ),
    ],
)
def test_a_small_treasure_map_follows_its_recipe(recipe):
    for seed in SEEDS[:25]:
        labyrinth = read_map(write_map(generate_treasure(seed, recipe)))
        assert strict_faults(labyrinth, recipe) == []
        assert Terrain(labyrinth).best_way(labyrinth.entrance).moves >= recipe.least_best_way


@pytest.mark.parametrize(
    ("generate", "recipe"),
    [
        (generate_treasure, TreasureRecipe(width=4, height=4)),
        (generate_treasure, TreasureRecipe(width=101)),
        (generate_treasure, TreasureRecipe(width=5, height=4, least_best_way=99, **FEW)),
        (generate_ring, RingRecipe(least_cells=9, most_cells=9, axes=9)),
        (generate_ring, RingRecipe(bears=2)),
        (generate_ring, RingRecipe(least_cells=20_000, most_cells=20_000)),
    ],
)
def test_a_recipe_that_cannot_be_met(generate, recipe):
    assert refusal(SEEDS[0], lambda seed: generate(seed, recipe)) == ["recipe"]
