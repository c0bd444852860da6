"""A Ring map in the editor."""

from math import isqrt

from labirint.board import Surface
from labirint.editor import Editor, Verdict
from labirint.errors import Fault, MapError
from labirint.games import Json
from labirint.games.ring.cell import VOLCANO
from labirint.games.ring.maps.format import ORODRUIN
from labirint.games.ring.rules.map import BeastKind, Ring, RingMap
from labirint.maps import strict_faults
from labirint.presets import Preset

_WANTED = dict.fromkeys((ORODRUIN, VOLCANO, *Ring, "axe", *BeastKind), 1)


class RingEditor(Editor[RingMap]):
    def blank_size(self, preset: Preset, surface: Surface) -> tuple[int, int]:
        """The smallest sheet, square or nearly so, that has enough cells."""
        cells = preset.recipe.least_cells
        side = isqrt(cells)
        sizes = ((height + extra, height) for height in range(side - 1, side + 3) for extra in range(3))
        fitting = (size for size in sizes if size[0] * size[1] >= cells and surface.fits(*size))
        return min(fitting, key=lambda size: size[0] * size[1])

    def guidance(self, terms: str) -> Json:
        return {"wanted": _WANTED}

    def judge(self, drawn: RingMap, terms: str) -> Verdict:
        """It fits if it can be won."""
        has_true_ring = any(Ring.TRUE in heap.rings for heap in drawn.things.values())
        return Verdict(
            playable=True, fits=has_true_ring and bool(drawn.orodruins), faults=strict_faults(drawn)
        )

    def finish(self, drawn: RingMap, terms: str, seed: bytes) -> RingMap:
        raise MapError([Fault("map-finish-ring")])


EDITOR = RingEditor()
