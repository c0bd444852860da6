"""Terra's presets, in the order that they are offered."""

from labirint.board import Surface
from labirint.games.terra.maps.generator import TerraRecipe, generate_terra
from labirint.games.terra.rules.map import TerraMap
from labirint.presets import Preset
from labirint.text import say


class TerraPreset(Preset):
    """`turns` are rounds."""

    recipe: TerraRecipe

    def make(self, seed: bytes, surface: Surface | None = None) -> TerraMap:
        return generate_terra(seed, self.recipe)

    def describe_changes(self, language: str) -> list[str]:
        recipe = self.recipe
        if self.is_default:
            return []
        size = say(language, "preset-terra-size", width=recipe.width, height=recipe.height)
        return [
            size,
            *self.describe_counts(language, ("hospitals", "armories", "false_treasures", "open_exits")),
        ]


_SMALL = TerraRecipe(
    width=4, height=4, hospitals=1, armories=1, pits=(2, 3), rivers=(1, 1), least_land=6, open_exits=2
)
_LARGE = TerraRecipe(
    width=7,
    height=7,
    hospitals=3,
    armories=3,
    pits=(6, 8),
    rivers=(3, 4),
    least_land=18,
    false_treasures=3,
    open_exits=4,
    hidden_exits=2,
)

PRESETS = (
    TerraPreset("standard", 40, TerraRecipe(), is_default=True),
    TerraPreset("small", 25, _SMALL),
    TerraPreset("large", 80, _LARGE),
)
