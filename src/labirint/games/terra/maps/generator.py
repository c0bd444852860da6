"""Fair labyrinths: drawn at random until one passes the strict check."""

from dataclasses import dataclass, field
from itertools import combinations, pairwise

from labirint.board import DIRECTIONS, NOWHERE, Direction, Sheet
from labirint.dice import Dice
from labirint.errors import Fault, MapError
from labirint.games.terra.events import ARMORY, DELTA, HOSPITAL, LAND, PIT, RIVER
from labirint.games.terra.maps.checks import strict_faults
from labirint.games.terra.options import TerraOptions
from labirint.games.terra.rules.map import FALSE, TRUE, BoardWithGaps, TerraMap, Things

_TRIES = 2000
# With its delta, a river then has 3 to 5 cells.
_SHORTEST_RIVER, _LONGEST_RIVER = 2, 4


@dataclass(frozen=True, slots=True, kw_only=True)
class TerraRecipe:
    """A pair is the least and the most. `walls` is the percentage of inner sides that have one."""

    width: int = 5
    height: int = 5
    hospitals: int = 2
    armories: int = 2
    pits: tuple[int, int] = (4, 5)
    rivers: tuple[int, int] = (2, 3)
    least_land: int = 7
    false_treasures: int = 1
    open_exits: int = 3
    hidden_exits: int = 1
    walls: int = 25
    options: TerraOptions = field(default_factory=TerraOptions)


def generate_terra(seed: bytes, recipe: TerraRecipe | None = None) -> TerraMap:
    dice, recipe = Dice(seed, "terra map"), recipe or TerraRecipe()
    for _ in range(_TRIES):
        labyrinth = _draw(dice, recipe)
        if labyrinth and not any(strict_faults(labyrinth)):
            return labyrinth
    raise MapError([Fault("map-recipe")])


def _draw(dice: Dice, recipe: TerraRecipe) -> TerraMap | None:
    sheet = Sheet(recipe.width, recipe.height)
    beyond, grounds = sheet.gluing.beyond, [LAND] * sheet.size
    flows: dict[int, Direction] = {}
    if not all(_lay_river(dice, beyond, grounds, flows) for _ in range(dice.between(*recipe.rivers))):
        return None
    free = dice.shuffled(cell for cell, ground in enumerate(grounds) if ground == LAND)
    counts = {HOSPITAL: recipe.hospitals, ARMORY: recipe.armories, PIT: dice.between(*recipe.pits)}
    if len(free) - sum(counts.values()) < recipe.least_land:
        return None
    placed = {ground: [free.pop() for _ in range(count)] for ground, count in counts.items()}
    twins = (pair for ground in (HOSPITAL, ARMORY) for pair in combinations(placed[ground], 2))
    if any(other in beyond[4 * one : 4 * one + 4] for one, other in twins):
        return None
    for ground, cells in placed.items():
        for cell in cells:
            grounds[cell] = ground
    pits = {cell: number for number, cell in enumerate(placed[PIT], start=1)}
    things = {free.pop(): Things(treasures=(kind,)) for kind in (TRUE, *[FALSE] * recipe.false_treasures)}
    # A river could carry past an exit, and a treasure beside one would be no game.
    walls, hidden_exits = _build_walls(dice, recipe, beyond, flows, shut={*flows, *things})
    if len(hidden_exits) < recipe.hidden_exits:
        return None
    board = BoardWithGaps(sheet, walls)
    return TerraMap(board, tuple(grounds), flows, pits, things, hidden_exits, options=recipe.options)


def _lay_river(dice: Dice, beyond: tuple[int, ...], grounds: list[str], flows: dict[int, Direction]) -> bool:
    course = [dice.choice([cell for cell, ground in enumerate(grounds) if ground == LAND])]
    for _ in range(dice.between(_SHORTEST_RIVER, _LONGEST_RIVER)):
        around = beyond[4 * course[-1] : 4 * course[-1] + 4]
        free = [cell for cell in around if cell != NOWHERE and grounds[cell] == LAND and cell not in course]
        if not free:
            return False
        course.append(dice.choice(free))
    for cell, below in pairwise(course):
        grounds[cell], flows[cell] = RIVER, DIRECTIONS[beyond[4 * cell : 4 * cell + 4].index(below)]
    grounds[course[-1]] = DELTA
    return True


def _build_walls(
    dice: Dice, recipe: TerraRecipe, beyond: tuple[int, ...], flows: dict[int, Direction], shut: set[int]
) -> tuple[set[int], frozenset[int]]:
    """The walls, and those that are hidden exits. No exit is in a `shut` cell."""
    outer = [side for side, cell in enumerate(beyond) if cell == NOWHERE]
    inner = [side for side, cell in enumerate(beyond) if cell > side >> 2]
    dry = [
        side for side in inner if flows.get(side >> 2) != side & 3 and flows.get(beyond[side]) != side & 3 ^ 2
    ]
    by_cell = {side >> 2: side for side in dice.shuffled(outer) if side >> 2 not in shut}
    exits = [*by_cell.values()][: recipe.open_exits + recipe.hidden_exits]
    walls = {*outer, *dice.shuffled(dry)[: len(inner) * recipe.walls // 100]}
    return walls.difference(exits[: recipe.open_exits]), frozenset(exits[recipe.open_exits :])
