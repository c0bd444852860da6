"""Ring's presets, in the order that they are offered."""

from labirint.board import Surface
from labirint.games.ring.options import RingOptions
from labirint.maps import RingRecipe
from labirint.presets.preset import Preset

_GLUED = tuple(surface for surface in Surface if surface is not Surface.PLANE)

_EVENING = RingRecipe(
    least_cells=60,
    most_cells=64,
    volcanoes=2,
    false_rings=1,
    axes=4,
    surfaces=_GLUED,
    options=RingOptions(nazgul_pace=2, gollum_pace=3, gollum_hunts="bearers"),
)
_FIRST = RingRecipe(
    least_cells=16,
    most_cells=16,
    volcanoes=1,
    false_rings=0,
    axes=1,
    arrows=2,
    bears=0,
    nazguls=1,
    gollums=0,
    surfaces=(Surface.PLANE,),
    options=RingOptions(nazgul_pace=4),
)

PRESETS = (
    Preset("evening", "ring", _EVENING, turns=150),
    Preset("first", "ring", _FIRST, turns=50),
    Preset("classic", "ring", RingRecipe(), turns=700),
)
