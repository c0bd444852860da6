"""Ring's presets, in the order that they are offered."""

from labirint.board import Surface
from labirint.games.ring.maps.generator import generate_ring
from labirint.games.ring.maps.recipe import RingRecipe
from labirint.games.ring.options import RingOptions
from labirint.games.ring.rules.map import RingMap
from labirint.presets import Preset
from labirint.text import say

_GLUED = tuple(surface for surface in Surface if surface is not Surface.PLANE)

_COUNTS = ("volcanoes", "false_rings", "axes", "arrows", "bears", "nazguls", "gollums", "cows")


class RingPreset(Preset):
    """`turns` are rounds."""

    recipe: RingRecipe

    def make(self, seed: bytes, surface: Surface | None = None) -> RingMap:
        return generate_ring(seed, self.recipe, surface)

    def describe_changes(self, language: str) -> list[str]:
        recipe, usual = self.recipe, RingRecipe()
        cells, usual_cells = ((one.least_cells + one.most_cells) // 2 for one in (recipe, usual))
        changes = {
            "preset-cells": cells != usual_cells,
            "preset-never-glued": recipe.surfaces == (Surface.PLANE,),
            "preset-always-glued": Surface.PLANE not in recipe.surfaces,
            "preset-fewer-loops": recipe.openness < usual.openness,
            "preset-more-doors": recipe.least_doors > usual.least_doors,
        }
        layout = [
            say(language, message, cells=cells) for message, is_changed in changes.items() if is_changed
        ]
        return layout + self.describe_counts(language, _COUNTS)


# A bearer's life is short, so volcanoes are easy to enter. On a small sheet the bear is the worst killer, and
# few loops hold it back.
_EVENING = RingRecipe(
    least_cells=48,
    most_cells=52,
    volcanoes=2,
    least_doors=3,
    most_doors=4,
    false_rings=1,
    axes=6,
    openness=10,
    surfaces=_GLUED,
    options=RingOptions(nazgul_pace=3, gollum_pace=4, gollum_hunts="bearers"),
)
# Many rings to fetch make one lucky find count for little. The bear kills without warning and the cow raises
# false alarms, so both stay away.
_PARTY = RingRecipe(
    least_cells=30,
    most_cells=36,
    volcanoes=2,
    least_doors=3,
    most_doors=4,
    false_rings=5,
    axes=2,
    arrows=6,
    bears=0,
    cows=0,
    surfaces=_GLUED,
    options=RingOptions(
        nazgul_pace=3,
        gollum_pace=4,
        gollum_hunts="bearers",
        points_to_win=8,
        round_limit=120,
        landing="home",
        keen_sight=True,
        chronicle=True,
    ),
)
_FIRST = RingRecipe(
    least_cells=25,
    most_cells=25,
    volcanoes=1,
    least_doors=3,
    most_doors=4,
    false_rings=0,
    arrows=2,
    bears=0,
    nazguls=1,
    gollums=0,
    surfaces=(Surface.PLANE,),
    options=RingOptions(nazgul_pace=4),
)

PRESETS = (
    RingPreset("party", 80, _PARTY),
    RingPreset("evening", 110, _EVENING),
    RingPreset("first", 50, _FIRST),
    RingPreset("classic", 700, RingRecipe(), is_default=True),
)
