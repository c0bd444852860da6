"""Treasure's presets, in the order that they are offered."""

from labirint.maps import TreasureRecipe
from labirint.presets.preset import Preset

PRESETS = (Preset("standard", "treasure", TreasureRecipe(), turns=300),)
