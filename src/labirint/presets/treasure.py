"""Treasure's presets, in the order that they are offered."""

from labirint.maps import TreasureRecipe
from labirint.presets.preset import Preset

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
)

PRESETS = (
    Preset("normal", "treasure", TreasureRecipe(), turns=200, par=range(140, 231)),
    Preset("easy", "treasure", _EASY, turns=130, par=range(30, 121)),
    Preset("hard", "treasure", _HARD, turns=320, par=range(260, 1001)),
    Preset("kids", "treasure", _KIDS, turns=50),
    Preset("standard", "treasure", TreasureRecipe(), turns=190),
)
