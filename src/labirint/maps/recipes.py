"""What a generator is asked to make. The defaults make strict maps."""

from dataclasses import dataclass, field

from labirint.board import Surface
from labirint.games.ring.options import RingOptions
from labirint.games.treasure.objects import Monster, Object
from labirint.games.treasure.options import TreasureOptions

DEPOT_CELLS = 4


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


@dataclass(frozen=True, slots=True, kw_only=True)
class TreasureRecipe:
    """`river` is its length without the mouth, or 0 for none. `least_best_way` is in moves.

    `loopiness` is the percentage taken away of the walls that a labyrinth with no loops would have.
    The monsters take their `characters` in turn. Nothing warns a walker of one, so with three that each took
    two lives, even perfect play would often perish by luck.
    """

    width: int = 20
    height: int = 20
    rooms: int = 1
    chests: int = 3
    pits: int = 2
    stakes: int = 2
    river: int = 11
    bonuses: int = 2
    aids: int = 2
    monsters: int = 3
    characters: tuple[Monster, ...] = (
        Monster(),
        Monster(lives=1, moves=2),
        Monster(lives=0, moves=1, bombs=1),
    )
    depots: int = 1
    loopiness: int = 6
    least_best_way: int = 30
    options: TreasureOptions = field(default_factory=TreasureOptions)

    @property
    def counts(self) -> dict[Object, int]:
        """How many cells each object takes."""
        return {
            Object.ENTRANCE: 1,
            Object.EXIT: 1,
            Object.ROOM: self.rooms,
            Object.CHEST: self.chests,
            Object.PIT: self.pits,
            Object.STAKES: self.stakes,
            Object.RIVER: self.river,
            Object.MOUTH: min(self.river, 1),
            Object.BONUS: self.bonuses,
            Object.AID: self.aids,
            Object.MONSTER: self.monsters,
            Object.DEPOT: DEPOT_CELLS * self.depots,
        }
