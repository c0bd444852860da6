"""A draft in the editor: a blank one, how it stands on a duel's terms, and finishing it. All long work."""

from collections import Counter
from dataclasses import replace
from math import isqrt
from typing import NamedTuple

from labirint.board import Surface
from labirint.errors import Fault, GameError, MapError
from labirint.games import Json
from labirint.games.ring.map import BeastKind, Ring
from labirint.games.treasure.map import TreasureMap
from labirint.games.treasure.objects import Object
from labirint.games.treasure.terrain import Terrain
from labirint.hosting.labyrinths import terms_named
from labirint.maps import (
    Draft,
    RingRecipe,
    TreasureRecipe,
    best_way_cells,
    complete_draft,
    draft_from_json,
    draft_of,
    map_of,
    strict_faults,
    unfair_faults,
)
from labirint.maps.marks import ORODRUIN, VOLCANO
from labirint.maps.recipes import DEPOT_CELLS
from labirint.presets import par, preset_named, presets_of
from labirint.table import Terms
from labirint.table.duel import faults_on_terms

# The bot's runs through a larger labyrinth are too long to make at every stroke.
_MOST_CELLS_FOR_PAR = 900
_WANTED_IN_RING = dict.fromkeys((ORODRUIN, VOLCANO, *Ring, "axe", *BeastKind), 1)


class Verdict(NamedTuple):
    """A Ring map `fits` if it plays and can be won; its `faults` then say why it is not strict."""

    playable: bool
    fits: bool
    faults: list[Fault]
    wanted: Json
    best_way: Json | None = None


def blank_draft(game: str, preset: str | None, surface: Surface | None) -> Draft:
    recipe = preset_named(game, preset).recipe
    shape: Json = {"game": game, "rules": recipe.options.differences()}
    if isinstance(recipe, RingRecipe):
        surface = surface or Surface.PLANE
        width, height = _ring_sheet(recipe, surface)
        return draft_from_json(shape | {"width": width, "height": height, "surface": surface.value})
    if surface not in (None, Surface.PLANE):
        raise GameError("preset-no-surface")
    return draft_from_json(shape | {"width": recipe.width, "height": recipe.height})


def _ring_sheet(recipe: RingRecipe, surface: Surface) -> tuple[int, int]:
    """The smallest sheet, square or nearly so, that has enough cells."""
    side = isqrt(recipe.least_cells)
    sizes = ((height + extra, height) for height in range(side - 1, side + 3) for extra in range(3))
    fitting = (size for size in sizes if size[0] * size[1] >= recipe.least_cells and surface.fits(*size))
    return min(fitting, key=lambda size: size[0] * size[1])


def judge_draft(draft: Draft, terms_name: str) -> Verdict:
    drawn = draft.labyrinth
    wanted: Json = _WANTED_IN_RING
    if isinstance(drawn, TreasureMap):
        terms, recipe = _terms(terms_name)
        doors = {Object.ENTRANCE: 1, Object.EXIT: 1}
        wanted = {
            kind.value: count for kind, count in (doors if terms.name == "any" else recipe.counts).items()
        }
    try:
        map_of(draft)
    except MapError as error:
        return Verdict(playable=False, fits=False, faults=list(error.faults), wanted=wanted)
    if not isinstance(drawn, TreasureMap):
        has_true_ring = any(Ring.TRUE in heap.rings for heap in drawn.things.values())
        can_be_won = has_true_ring and bool(drawn.orodruins)
        return Verdict(playable=True, fits=can_be_won, faults=strict_faults(drawn), wanted=wanted)
    faults = faults_on_terms(drawn, terms)
    return Verdict(playable=True, fits=not faults, faults=faults, wanted=wanted, best_way=_best_way(drawn))


def _terms(name: str) -> tuple[Terms, TreasureRecipe]:
    terms, preset = terms_named(TreasureMap.game, Terms(name), None)
    recipe = preset_named(TreasureMap.game, preset).recipe
    assert isinstance(recipe, TreasureRecipe)
    return terms, recipe


def _best_way(drawn: TreasureMap) -> Json | None:
    way = Terrain(drawn).best_way(drawn.entrance)
    return way and {"cells": [*map(drawn.board.sheet.name_of, best_way_cells(drawn))], **way._asdict()}


def measure_draft(draft: Draft) -> Json:
    """The `par` and its `level`, if the draft is a fair Treasure labyrinth that is small enough."""
    drawn = map_of(draft)
    if (
        not isinstance(drawn, TreasureMap)
        or drawn.board.sheet.size > _MOST_CELLS_FOR_PAR
        or unfair_faults(drawn)
    ):
        return {}
    moves = par(drawn)
    return {"par": moves, "level": None if moves is None else _level(drawn, moves)}


def _level(drawn: TreasureMap, moves: int) -> str | None:
    """Of the presets of this size that are told apart by par, the nearest."""
    sheet = drawn.board.sheet
    distances = {}
    for name, preset in presets_of(drawn.game).items():
        recipe, band = preset.recipe, preset.par
        if band and isinstance(recipe, TreasureRecipe) and recipe.width * recipe.height == sheet.size:
            distances[name] = max(band[0] - moves, moves - band[-1])
    return min(distances, key=distances.__getitem__, default=None)


def finish_draft(draft: Draft, terms_name: str, seed: bytes) -> Draft:
    terms, recipe = _terms(terms_name)
    if isinstance(draft.labyrinth, TreasureMap) and terms.name != "standard":
        recipe = _recipe_around(draft.labyrinth)
    return draft_of(complete_draft(draft, seed, recipe))


def _recipe_around(drawn: TreasureMap) -> TreasureRecipe:
    """Where counts are free: those of the preset nearest in size, raised to take in all that is drawn."""
    sheet = drawn.board.sheet
    recipes = [_terms(name)[1] for name in presets_of(drawn.game)]
    usual = min(recipes, key=lambda recipe: abs(isqrt(recipe.width * recipe.height) - isqrt(sheet.size)))
    counts = Counter(usual.counts) | Counter(drawn.objects.values())
    return replace(
        usual,
        width=sheet.width,
        height=sheet.height,
        options=drawn.options,
        rooms=counts[Object.ROOM],
        chests=counts[Object.CHEST],
        pits=counts[Object.PIT],
        stakes=counts[Object.STAKES],
        river=len(drawn.flows)
        if drawn.flows and drawn.cells_of(Object.MOUTH)
        else max(counts[Object.RIVER], counts[Object.MOUTH]),
        bonuses=counts[Object.BONUS],
        aids=counts[Object.AID],
        monsters=counts[Object.MONSTER],
        depots=-(-counts[Object.DEPOT] // DEPOT_CELLS),
    )
