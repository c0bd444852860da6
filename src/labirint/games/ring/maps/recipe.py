"""What the generator is asked to make. The defaults make a strict map."""

from dataclasses import dataclass, field

from labirint.board import Surface
from labirint.games.ring.options import RingOptions


@dataclass(frozen=True, slots=True, kw_only=True)
class RingRecipe:
    """`volcanoes` counts Orodruin too, and `arrows` those that lie about. There is always one true ring.

    A volcano's doors are its open sides; it may get fewer where it has too few neighbours.
    `openness` is the percentage taken away of the walls that a labyrinth with no loops would have.
    `rocks` is the most that may be rock, as a percentage of the sheet, unless the surface needs more.
    """

    least_cells: int = 120
    most_cells: int = 130
    volcanoes: int = 3
    least_doors: int = 1
    most_doors: int = 3
    false_rings: int = 2
    axes: int = 2
    arrows: int = 10
    bears: int = 1
    nazguls: int = 1
    gollums: int = 1
    cows: int = 1
    openness: int = 30
    rocks: int = 10
    surfaces: tuple[Surface, ...] = tuple(Surface)
    options: RingOptions = field(default_factory=RingOptions)
