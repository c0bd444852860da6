"""Treasure's presets, in the order that they are offered."""

from dataclasses import dataclass, field

from labirint.board import Surface
from labirint.dice import seed_from
from labirint.errors import Fault, MapError
from labirint.games.treasure.maps.generator import generate_treasure
from labirint.games.treasure.maps.recipe import TreasureRecipe
from labirint.games.treasure.objects import Item, Monster
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.par import par
from labirint.games.treasure.rules.map import TreasureMap
from labirint.presets import Preset
from labirint.text import say

_COUNTS = ("rooms", "chests", "pits", "stakes", "river", "bonuses", "aids", "monsters", "depots")
# A third or more of the labyrinths are in a preset's band, so these never run out.
_ATTEMPTS = 200


@dataclass(frozen=True)
class TreasurePreset(Preset):
    """`turns` are moves. With `par`, only a labyrinth whose par is in that range will do."""

    recipe: TreasureRecipe = field(default_factory=TreasureRecipe)
    par: range | None = None

    def make(self, seed: bytes, surface: Surface | None = None) -> TreasureMap:
        if self.par is None:
            return generate_treasure(seed, self.recipe)
        for attempt in range(_ATTEMPTS):
            labyrinth = generate_treasure(seed_from(f"{seed.hex()} {attempt}"), self.recipe)
            if par(labyrinth) in self.par:
                return labyrinth
        raise MapError([Fault("map-recipe")])

    def describe_changes(self, language: str) -> list[str]:
        size, usual = (
            say(language, "preset-size", width=recipe.width, height=recipe.height)
            for recipe in (self.recipe, TreasureRecipe())
        )
        band = [say(language, "preset-par", least=self.par[0], most=self.par[-1])] if self.par else []
        return [size] * (size != usual) + self.describe_counts(language, _COUNTS) + band


# Loops give more ways to the exit and shorter ways back, so most labyrinths of each recipe are in its band.
_EASY = TreasureRecipe(loopiness=10)
_HARD = TreasureRecipe(loopiness=2, least_best_way=70)
_KIDS = TreasureRecipe(
    width=8,
    height=8,
    pits=1,
    stakes=1,
    river=3,
    aids=1,
    monsters=1,
    depots=0,
    loopiness=12,
    least_best_way=12,
    least_blasted_way=10,
)
# No river and no depot, since no sign warns of them. Most bombs are found on the way, so a detour may pay.
_DAILY = TreasureRecipe(
    width=11,
    height=11,
    chests=6,
    chest_items=(Item.BOMB,),
    bonuses=4,
    loot_on_the_way=True,
    pits=3,
    stakes=3,
    river=0,
    aids=1,
    monsters=6,
    characters=(Monster(moves=3),),
    depots=0,
    loopiness=30,
    least_best_way=20,
    least_blasted_way=14,
    needs_no_guess=True,
    options=TreasureOptions(lives=3, bombs=1, ladders=0, monsters_bite="once", compass=True, signs=True),
)

PRESETS = (
    TreasurePreset("normal", 200, par=range(140, 231)),
    TreasurePreset("easy", 130, _EASY, par=range(30, 121)),
    TreasurePreset("hard", 320, _HARD, par=range(260, 1001)),
    TreasurePreset("kids", 50, _KIDS),
    TreasurePreset("standard", 190, is_default=True),
    TreasurePreset("daily", 40, _DAILY),
)
