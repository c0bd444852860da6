"""Which stretches of a sheet's edges are glued to which, for whoever draws the sheet."""

from typing import NamedTuple

from labirint.board import PLAIN, Compass, Direction, E, N, S, Sheet, W, side_of


class Stretch(NamedTuple):
    """The `side` of each of these neighbouring cells at an edge of the sheet."""

    side: Direction
    cells: list[int]


class Seam(NamedTuple):
    """The n-th cell of `one` is glued to the n-th of `other`. `twist` acts on what crosses from `one`."""

    one: Stretch
    other: Stretch
    twist: Compass


def seams_of(sheet: Sheet) -> list[Seam]:
    width, size = sheet.width, sheet.size
    edges = {
        W: range(0, size, width),
        E: range(width - 1, size, width),
        N: range(width),
        S: range(size - width, size),
    }
    seams: list[Seam] = []
    listed: set[int] = set()
    for direction, cells in edges.items():
        seam = None
        for cell in cells:
            side = side_of(cell, direction)
            facing = sheet.facing_side(side)
            if facing is None or side in listed:
                seam = None
                continue
            listed.add(facing)
            beyond, far_side = facing // 4, Direction(facing % 4)
            twist = sheet.gluing.twists.get(side, PLAIN)
            # Along a seam the far side moves as the twisted direction of travel does.
            east, south = twist[S if direction in (W, E) else E].offset
            if seam is None or beyond != seam.other.cells[-1] + east + south * width:
                seam = Seam(Stretch(direction, []), Stretch(far_side, []), twist)
                seams.append(seam)
            seam.one.cells.append(cell)
            seam.other.cells.append(beyond)
    return seams
