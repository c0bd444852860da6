"""A Treasure map in the editor, and the terms of a duel."""

from collections import Counter
from dataclasses import replace
from math import isqrt

from labirint.editor import Editor, Verdict
from labirint.games import Json
from labirint.games.treasure.maps.generator import complete_draft
from labirint.games.treasure.maps.recipe import DEPOT_CELLS, TreasureRecipe
from labirint.games.treasure.maps.standard import best_way_cells
from labirint.games.treasure.objects import DEFAULT_ITEMS, Object
from labirint.games.treasure.par import par
from labirint.games.treasure.presets import PRESETS
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.terrain import Terrain
from labirint.games.treasure.table.duel import faults_on_terms
from labirint.maps import unfair_faults
from labirint.maps.draft import Draft
from labirint.presets import preset_named
from labirint.table.setup import Terms

# The bot's runs through a larger labyrinth are too long to make at every stroke.
_MOST_CELLS_FOR_PAR = 900
_OPEN_TERMS = ("standard", "any")


class TreasureEditor(Editor[TreasureMap]):
    def guidance(self, terms: str) -> Json:
        agreed, recipe = self._terms(terms)
        counts = {Object.ENTRANCE: 1, Object.EXIT: 1} if agreed.name == "any" else recipe.counts
        return {"wanted": {kind.value: count for kind, count in counts.items()}, "usual_items": DEFAULT_ITEMS}

    def judge(self, drawn: TreasureMap, terms: str) -> Verdict:
        faults = faults_on_terms(drawn, self._terms(terms)[0])
        return Verdict(playable=True, fits=not faults, faults=faults, best_way=_best_way(drawn))

    def difficulty(self, drawn: TreasureMap) -> Json:
        """The `par` and its `level`, of a fair labyrinth that is small enough."""
        if drawn.board.sheet.size > _MOST_CELLS_FOR_PAR or unfair_faults(drawn):
            return {}
        moves = par(drawn)
        return {"par": moves, "level": None if moves is None else _level(drawn, moves)}

    def finish(self, drawn: TreasureMap, terms: str, seed: bytes) -> TreasureMap:
        agreed, recipe = self._terms(terms)
        return complete_draft(
            Draft(drawn), seed, recipe if agreed.name == "standard" else _recipe_around(drawn)
        )

    def duel_terms(self, terms: Terms, preset: str | None) -> tuple[Terms, str | None]:
        """A smaller preset is terms of its own."""
        chosen = preset if terms.name in _OPEN_TERMS else terms.name
        recipe, standard = preset_named(TreasureMap.game, chosen).recipe, TreasureRecipe()
        if terms.name == "any":
            return terms, chosen
        if (recipe.width, recipe.height) == (standard.width, standard.height):
            return replace(terms, name="standard"), chosen
        return replace(terms, name=str(chosen), largest=(recipe.width, recipe.height)), chosen

    def _terms(self, name: str) -> tuple[Terms, TreasureRecipe]:
        terms, preset = self.duel_terms(Terms(name), None)
        return terms, preset_named(TreasureMap.game, preset).recipe


EDITOR = TreasureEditor()


def _best_way(drawn: TreasureMap) -> Json | None:
    way = Terrain(drawn).best_way(drawn.entrance)
    return way and {"cells": [*map(drawn.board.sheet.name_of, best_way_cells(drawn))], **way._asdict()}


def _level(drawn: TreasureMap, moves: int) -> str | None:
    """Of the presets of this size that are told apart by par, the nearest."""
    sheet = drawn.board.sheet
    distances = {}
    for preset in PRESETS:
        recipe, band = preset.recipe, preset.par
        if band and recipe.width * recipe.height == sheet.size:
            distances[preset.name] = max(band[0] - moves, moves - band[-1])
    return min(distances, key=distances.__getitem__, default=None)


def _recipe_around(drawn: TreasureMap) -> TreasureRecipe:
    """Where counts are free: those of the preset nearest in size, raised to take in all that is drawn."""
    sheet = drawn.board.sheet
    recipes = [preset.recipe for preset in PRESETS if not preset.options.differences()]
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
