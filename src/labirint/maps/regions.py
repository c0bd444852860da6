"""Which cells can be walked to from which."""

from collections.abc import Sequence

from labirint.board import Board


def take_region(exits: Sequence[int], first: int, cells: set[int]) -> list[int]:
    """Takes out of `cells` those that can be walked to from `first` without leaving them."""
    cells.discard(first)
    region = [first]
    for cell in region:
        for neighbour in exits[4 * cell : 4 * cell + 4]:
            if neighbour in cells:
                cells.remove(neighbour)
                region.append(neighbour)
    return region


def regions_of(board: Board, cells: set[int]) -> list[list[int]]:
    unseen = set(cells)
    return [take_region(board.exits, first, unseen) for first in sorted(cells) if first in unseen]
