"""A file that holds a maze's drawing and no keys."""

from collections.abc import Sequence

from labirint.board import E, N, S, W, side_of
from labirint.maps.document import Document
from labirint.maps.drawing import Drawing
from labirint.maps.foreign import find_maze
from labirint.maps.limits import FORMAT
from labirint.maps.map import Mark, game_for_bare_mazes
from labirint.maps.pastes import has_keys, unwrapped


def bare_document(text: str) -> Document | None:
    text = unwrapped(text)
    if has_keys(text) or not (maze := find_maze(text)):
        return None
    grid, line = maze
    return Document({"format": FORMAT, "game": game_for_bare_mazes(), "grid": grid}, {(): line}, line)


def add_doors_at_gaps(drawing: Drawing, doors: Sequence[Mark]) -> None:
    """Gaps in the outer wall, in reading order, are the doors that are not marked, if they are as many."""
    width, size = drawing.width, drawing.width * drawing.height
    edges = {
        N: range(width),
        S: range(size - width, size),
        W: range(0, size, width),
        E: range(width - 1, size, width),
    }
    gaps = {cell for way, cells in edges.items() for cell in cells if side_of(cell, way) not in drawing.walls}
    free = sorted(gaps - drawing.marks.keys())
    missing = [door for door in doors if door not in drawing.marks.values()]
    if len(free) == len(missing):
        drawing.marks.update(zip(free, missing, strict=True))
