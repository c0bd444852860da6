"""Geometry: directions, compasses, glued sheets, walls, lines and distances."""

from labirint.board.board import UNREACHABLE, Board
from labirint.board.compass import COMPASSES, PLAIN, Compass
from labirint.board.directions import DIRECTIONS, Direction, E, N, S, W
from labirint.board.sheet import MAX_SIDE, NOWHERE, Sheet, Surface, cell_name, column_name, side_of

__all__ = [
    "COMPASSES",
    "DIRECTIONS",
    "MAX_SIDE",
    "NOWHERE",
    "PLAIN",
    "UNREACHABLE",
    "Board",
    "Compass",
    "Direction",
    "E",
    "N",
    "S",
    "Sheet",
    "Surface",
    "W",
    "cell_name",
    "column_name",
    "side_of",
]
