"""A Terra map in the editor."""

from labirint.board import cell_name
from labirint.editor import Editor
from labirint.games import Json
from labirint.games.terra.events import ARMORY, HOSPITAL
from labirint.games.terra.rules.map import FALSE, TRUE, TerraMap


class TerraEditor(Editor[TerraMap]):
    def blank(self, width: int, height: int) -> Json:
        """A whole outer wall, since a gap in it is an exit."""

        def outer_sides(x: int, y: int) -> str:
            return "N" * (y == 0) + "E" * (x == width - 1) + "S" * (y == height - 1) + "W" * (x == 0)

        return {"walls": {cell_name(x, y): outer_sides(x, y) for x in range(width) for y in range(height)}}

    def guidance(self, terms: str) -> Json:
        return {"wanted": dict.fromkeys((HOSPITAL, ARMORY, TRUE, FALSE), 1) | {"exit": 2}}


EDITOR = TerraEditor()
