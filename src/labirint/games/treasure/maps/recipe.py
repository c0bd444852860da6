"""What the generator is asked to make. The defaults make a standard map."""

from dataclasses import dataclass, field

from labirint.games.treasure.objects import Item, Monster, Object
from labirint.games.treasure.options import TreasureOptions

DEPOT_CELLS = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class TreasureRecipe:
    """`river` is its length without the mouth, or 0 for none. `least_best_way` is in moves.

    `loopiness` is the percentage taken away of the walls that a labyrinth with no loops would have.
    The monsters take their `characters` in turn. Nothing warns a walker of one, so with three that each took
    two lives, even perfect play would often perish by luck.

    `least_blasted_way` is in moves too, for a walker with any number of bombs. With `needs_no_guess`,
    the signs prove a whole way out safe. If there are `chest_items`, the chests hold them in turn.
    With `loot_on_the_way`, chests and bonuses lie in corridors, where a short run meets them too.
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
    least_blasted_way: int = 0
    needs_no_guess: bool = False
    loot_on_the_way: bool = False
    chest_items: tuple[Item, ...] = ()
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
