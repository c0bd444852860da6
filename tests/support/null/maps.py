from dataclasses import dataclass
from types import MappingProxyType

from labirint.board import Board
from labirint.maps.map import Map, MapFormat


@dataclass(frozen=True)
class NullMap(Map):
    game = "null"
    flags: frozenset[int]


class NullFormat(MapFormat):
    spellings = MappingProxyType({"flag": ("f",)})

    def read(self, fields, sheet, walls, marks, **common):
        return sheet and NullMap(Board(sheet, walls), frozenset(marks), **common)

    def marks_of(self, labyrinth):
        return dict.fromkeys(labyrinth.flags, "flag")


FORMAT = NullFormat()
