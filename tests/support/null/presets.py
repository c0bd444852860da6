from labirint.board import Board, Sheet
from labirint.dice import Dice
from labirint.presets import Preset
from tests.support.null.maps import NullMap


class Field(Preset):
    def make(self, seed, surface=None):
        return NullMap(Board(Sheet(4, 4)), frozenset({Dice(seed, "flag").between(10, 15)}))


PRESETS = [Field("field", turns=20, is_default=True)]
