"""Everything that the notebook holds as certain is true, and a true placement never clashes."""

from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labirint.board import COMPASSES, DIRECTIONS, NOWHERE, Surface
from labirint.games.steps import MOVES
from labirint.games.treasure.objects import Object
from labirint.notebook import UNMOVED, Side, fit, foresee, route
from labirint.notebook.advice import may_be_a_repeat
from labirint.notebook.collage import Binder
from labirint.notebook.layer import Layer, Merge
from tests.support.walks import walk_ring, walk_treasure

seeds = st.integers(0, 10**9)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def assert_true_of_ring(labyrinth, scrap, truth):
    for place, (cell, compass) in truth.items():
        known = scrap.cells[place]
        assert known.on in (None, "volcano" if cell in labyrinth.volcanoes else "empty")
        assert known.thrown is None or cell in labyrinth.volcanoes
        assert known.thrown != ("died" if cell in labyrinth.orodruins else "won")
        for direction, side in zip(compass, known.sides, strict=True):
            opens_to = labyrinth.board.exits[4 * cell + direction]
            assert {
                Side.UNKNOWN: True,
                Side.OPEN: opens_to != NOWHERE,
                Side.WALL: opens_to == NOWHERE,
                Side.BLOCKED: opens_to == NOWHERE or opens_to in labyrinth.volcanoes,
            }[side]


@pytest.mark.parametrize("compass", COMPASSES, ids=lambda compass: compass.name)
@pytest.mark.parametrize("surface", Surface)
@seeded(4)
@given(seed=seeds)
def test_all_that_a_ring_scrap_holds_is_true(surface, compass, seed):
    def assert_in_place(walk, player):
        truth = walk.unroll(walk.notebook.scrap.number)
        assert truth[walk.notebook.place] == (player.cell, player.compass)

    walk = walk_ring(f"{seed}{compass.name}", surface, compass, after_round=assert_in_place)
    for scrap in walk.notebook.scraps:
        assert_true_of_ring(walk.map, scrap, walk.unroll(scrap.number))


def assert_true_placements_fit(walk):
    scraps = sorted(walk.notebook.scraps, key=lambda scrap: -len(scrap.cells))[:6]
    for base, laid in combinations_with_replacement(scraps, 2):
        blasts = walk.notebook.blasts_between({base.number, laid.number})
        for placement in walk.true_placements(laid.number, base.number):
            assert fit(base, laid, placement, blasts).clash == []
            assert fit(laid, base, placement.inverse(), blasts).clash == []
            assert laid is not base or placement == UNMOVED or may_be_a_repeat(placement)


@pytest.mark.parametrize("surface", Surface)
@seeded(12)
@given(seed=seeds, compass=st.sampled_from(COMPASSES))
def test_a_true_placement_never_clashes_in_ring(surface, seed, compass):
    assert_true_placements_fit(walk_ring(seed, surface, compass))


def true_merges(walk):
    merges = []
    for laid, base in zip(walk.notebook.scraps[1:], walk.notebook.scraps, strict=False):
        for compass, x, y in sorted(walk.true_placements(laid.number, base.number))[:1]:
            merges.append(Merge(scrap=laid.number, onto=base.number, compass=compass.name, x=x, y=y))
    return Layer(merges=merges)


@pytest.mark.parametrize("surface", Surface)
@seeded(8)
@given(seed=seeds, compass=st.sampled_from(COMPASSES))
def test_truly_merged_scraps_hold_only_what_is_true(surface, seed, compass):
    walk = walk_ring(seed, surface, compass)
    for number, collage in Binder(walk.notebook).collages(true_merges(walk)).items():
        assert not collage.clash
        walk.notebook.scraps[number] = collage.scrap
        assert_true_of_ring(walk.map, collage.scrap, walk.unroll(number))


def assert_true_of_treasure(walk, run):
    notebook, terrain = walk.notebook, run.terrain
    truth = walk.unroll(notebook.scrap.number)
    assert truth[notebook.place][0] == run.cell
    for place, (cell, _) in truth.items():
        known = notebook.scrap.cells[place]
        assert known.on in (None, terrain.objects.get(cell, "empty"))
        assert known.destroyed in (None, walk.map.objects.get(cell))
        assert not known.spent or cell in terrain.spent
        assert known.item in (None, walk.map.items.get(cell, "bomb"))
        for direction, side in zip(DIRECTIONS, known.sides, strict=True):
            number = 4 * cell + direction
            assert {
                Side.UNKNOWN: True,
                Side.OPEN: terrain.exits[number] != NOWHERE,
                Side.WALL: terrain.exits[number] == NOWHERE,
                Side.BLASTED: terrain.exits[number] != NOWHERE == walk.map.board.exits[number],
                Side.OUTER: walk.map.board.beyond[number] == NOWHERE,
            }[side]
    assert run.outcome or Side.UNKNOWN not in notebook.cell.sides


@seeded(30)
@given(seed=seeds)
def test_all_that_the_current_treasure_scrap_holds_is_true(seed):
    walk_treasure(seed, after_step=assert_true_of_treasure)


@seeded(60)
@given(seed=seeds)
def test_a_true_placement_never_clashes_in_treasure_whatever_was_blown_up(seed):
    walk = walk_treasure(seed, steps=600)
    assert_true_placements_fit(walk)
    assert not any(collage.clash for collage in Binder(walk.notebook).collages(true_merges(walk)).values())


@seeded(20)
@given(seed=seeds)
def test_a_route_leads_where_it_says_and_never_through_the_river(seed):
    notebook = walk_treasure(seed, steps=120).notebook
    for goal in notebook.scrap.cells:
        if (moves := route(notebook, goal)) is not None:
            path = foresee(notebook, [MOVES[direction] for direction in moves])
            assert (len(path), path[-1]) == (len(moves) + 1, goal)
            assert Object.RIVER not in [notebook.scrap.cells[place].on for place in path[:-1]]
        else:
            assert not notebook.scrap.cells[goal].visits


def test_the_random_walks_meet_every_kind_of_fact():
    walks = [walk_ring(seed, Surface.KLEIN) for seed in range(12)] + [
        walk_treasure(seed) for seed in range(12)
    ]
    scraps = [scrap for walk in walks for scrap in walk.notebook.scraps]
    cells = [cell for scrap in scraps for cell in scrap.cells.values()]
    assert {scrap.began for scrap in scraps} == {"start", "river", "death", "ring"}
    assert {side for cell in cells for side in cell.sides} == set(Side)
    assert {getattr(cell, "thrown", None) for cell in cells} >= {"destroyed", "died"}
    assert {cell.on for cell in cells} >= {None, "volcano", "depot", "monster", "river"}
    assert any(cell.on != cell.first_on for cell in cells)
