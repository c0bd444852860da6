"""Ring's presets, in the order that they are offered."""

from labirint.board import Surface
from labirint.games.ring.options import RingOptions
from labirint.maps import RingRecipe
from labirint.presets.preset import Preset

_GLUED = tuple(surface for surface in Surface if surface is not Surface.PLANE)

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
    Preset("evening", "ring", _EVENING, turns=110),
    Preset("first", "ring", _FIRST, turns=50),
    Preset("classic", "ring", RingRecipe(), turns=700),
)
