"""The strong Ring bot's atlas, against plain arithmetic and against the true sheet."""

from dataclasses import replace

import pytest

from labirint.board import COMPASSES, Compass, Surface
from labirint.dice import seed_from
from labirint.games.ring.bots.atlas import BIT, SPAN, Atlas
from labirint.games.ring.bots.folding import Folding
from labirint.games.ring.bots.marks import NO, YES, Marks, carry
from labirint.games.ring.maps.generator import generate_ring
from labirint.games.ring.maps.recipe import RingRecipe
from labirint.games.ring.rules.game import RingGame
from labirint.notebook import Placement
from tests.support.random_games import dice_for
from tests.support.ring_bots import Seat

FOLDINGS = {
    "plane": ((), None),
    "cylinder": ((Placement(y=-7),), None),
    "shifted torus": ((Placement(x=-6), Placement(x=2, y=5)), 30),
    "klein": ((Placement(Compass.named("SE"), 6, 4), Placement(y=5)), 30),
    "triangle": (
        (
            Placement(Compass.named("ES"), 5, -6),
            Placement(Compass.named("WN"), -6, 5).inverse(),
            Placement(Compass.named("ES"), 5, 6),
        ),
        36,
    ),
}


def random_marks(dice, count, reach):
    points = ((dice.between(-reach, reach), dice.between(-reach, reach)) for _ in range(count))
    return Marks({(x, y): dice.choice((YES, NO)) for x, y in points if (x + y) % 2})


@pytest.mark.parametrize(("repeats", "cells"), FOLDINGS.values(), ids=FOLDINGS)
def test_a_folding_sends_repeats_to_one_home_and_counts_the_cells(repeats, cells):
    folding = Folding(repeats)
    points = [(x, y) for x in range(-30, 30, 2) for y in range(-30, 30, 2)]
    homes = [folding.home(point) for point in points]
    for repeat in repeats:
        assert [folding.home(point) for point in carry(repeat, points)] == homes
    assert folding.cells == cells
    assert cells in (None, len(set(homes)))
    same = {point for point, home in zip(points, homes, strict=True) if home == folding.home((2, 4))}
    assert set(folding.copies((2, 4), 30)) == same


@pytest.mark.parametrize("compass", COMPASSES, ids=lambda compass: compass.name)
def test_the_search_in_lanes_finds_the_best_placement_that_trying_each_finds(compass):
    dice = dice_for(compass.name)
    atlas, scrap = Atlas(Folding()), random_marks(dice, 30, 6)
    atlas.lay(random_marks(dice, 700, 2 * SPAN), Placement())
    atlas.lay(scrap, Placement(compass, 3, -SPAN), votes=2)
    matches, _ = atlas.matches(list(scrap.walkable.items()), (0, 0), compass, BIT)
    everywhere = [Placement(compass, x, y) for x in range(-SPAN, SPAN) for y in range(-SPAN, SPAN)]
    assert max(matches).evidence == max(atlas.evidence(scrap, placement) for placement in everywhere)
    assert all(evidence == atlas.evidence(scrap, placement) for evidence, placement in matches)


def test_a_lifted_scrap_leaves_no_trace():
    dice = dice_for(0)
    first, second = random_marks(dice, 80, 6), random_marks(dice, 80, 6)
    atlas, untouched = Atlas(Folding()), Atlas(Folding())
    for one in (atlas, untouched):
        one.lay(first, Placement())
    atlas.lay(second, Placement(x=1))
    atlas.lift(second, Placement(x=1))
    search = list(first.walkable.items())[:6], (0, 0), COMPASSES[0], BIT
    assert atlas.tallies == untouched.tallies
    assert atlas.matches(*search) == untouched.matches(*search)


@pytest.mark.parametrize("surface", Surface)
def test_the_strong_bot_finds_how_the_sheet_repeats(surface):
    recipe = RingRecipe(least_cells=48, most_cells=50, bears=0, nazguls=0, gollums=0, cows=0, openness=60)
    labyrinth = replace(generate_ring(seed_from(7), recipe, surface), things={})
    game = RingGame.begin(labyrinth, seed_from(7))
    game.join("A")
    seat = Seat("strong", game)
    seat.play_until_over(700)
    folding = seat.bot.memory.atlas.folding
    is_closed = surface not in (Surface.PLANE, Surface.CYLINDER, Surface.MOEBIUS)
    assert bool(folding.repeats) == (surface is not Surface.PLANE)
    assert folding.cells == (labyrinth.board.sheet.size if is_closed else None)
