"""Ring labyrinths, on any surface."""

from labirint.board import COMPASSES, MAX_SIDE, NOWHERE, Board, Sheet, Surface
from labirint.dice import Dice
from labirint.errors import Fault, MapError
from labirint.games.ring.maps.recipe import RingRecipe
from labirint.games.ring.rules.map import BeastKind, BeastStart, Ring, RingMap, Things
from labirint.maps.maze import Maze

_ATTEMPTS = 200
_LEAST_SIDE = 3
_MOST_IN_A_QUIVER = 3
_USUAL = RingRecipe()


def generate_ring(seed: bytes, recipe: RingRecipe = _USUAL, surface: Surface | None = None) -> RingMap:
    """The layout is always a strict one. Raises MapError if the recipe's things do not fit on its cells."""
    dice = Dice(seed, "ring map")
    surface = surface or dice.choice(recipe.surfaces)
    sheets = _sheets(recipe, surface)
    for _ in range(_ATTEMPTS if sheets and recipe.bears <= 1 <= recipe.volcanoes else 0):
        width, height = dice.choice(sheets)
        shift = dice.below(width) if surface is Surface.TORUS and dice.chance(75) else 0
        if labyrinth := _attempt(Sheet(width, height, surface, shift), recipe, dice):
            return labyrinth
    raise MapError([Fault("map-recipe")])


def _sheets(recipe: RingRecipe, surface: Surface) -> list[tuple[int, int]]:
    """The sizes that need few enough rocks, or else the smallest that has room."""
    sizes = [
        (width, height)
        for width in range(_LEAST_SIDE, MAX_SIDE + 1)
        for height in range(max(_LEAST_SIDE, (2 * width + 2) // 3), min(MAX_SIDE, 3 * width // 2) + 1)
        if recipe.least_cells <= min(width * height, recipe.most_cells) and surface.fits(width, height)
    ]
    fitting = [(w, h) for w, h in sizes if w * h - w * h * recipe.rocks // 100 <= recipe.most_cells]
    return fitting or sorted(sizes, key=lambda size: size[0] * size[1])[:1]


def _attempt(sheet: Sheet, recipe: RingRecipe, dice: Dice) -> RingMap | None:
    rocks = _rocks(sheet, recipe, dice)
    cells = [cell for cell in range(sheet.size) if cell not in rocks]
    volcanoes = _apart(sheet, dice.shuffled(cells))[: recipe.volcanoes]
    plain = set(cells).difference(volcanoes)
    maze = Maze(sheet, dice)
    if not plain or maze.carve(plain, dice.choice(sorted(plain))):
        return None
    for volcano in volcanoes:
        doors = dice.shuffled(maze.doors(volcano, plain))[
            : dice.between(recipe.least_doors, recipe.most_doors)
        ]
        if not sum(maze.open_unless_endless(door) for door in doors):
            return None
    maze.open_loops(plain, recipe.openness)
    board = maze.board(rocks)
    heaps, kinds = _heaps(recipe, dice), _kinds(recipe)
    if len(plain) < len(heaps) + len(kinds):
        return None
    # The true ring comes first, and lies in the half of the labyrinth that is far from Orodruin.
    distances = board.distances_avoiding(volcanoes[0], volcanoes[1:])
    far = dice.choice(sorted(plain, key=lambda cell: (distances[cell], cell))[len(plain) // 2 :])
    places = _apart(sheet, [far, *dice.shuffled(sorted(plain - {far}))])
    return RingMap(
        board=board,
        volcanoes=frozenset(volcanoes),
        orodruins=frozenset(volcanoes[:1]),
        things=dict(zip(places, heaps, strict=False)),
        beasts=tuple(
            _beast(kind, cell, board, dice) for kind, cell in zip(kinds, places[len(heaps) :], strict=False)
        ),
        options=recipe.options,
    )


def _rocks(sheet: Sheet, recipe: RingRecipe, dice: Dice) -> set[int]:
    """Rocks lie in clumps, which give the sheet a shape of its own."""
    fewest = max(0, sheet.size - recipe.most_cells)
    most = min(sheet.size - recipe.least_cells, sheet.size * recipe.rocks // 100)
    count = dice.between(fewest, max(fewest, most))
    rocks: set[int] = set()
    rock = NOWHERE
    while len(rocks) < count:
        rock = (
            sheet.gluing.beyond[4 * rock + dice.below(4)] if rock != NOWHERE and dice.chance(75) else NOWHERE
        )
        if rock == NOWHERE:
            rock = dice.below(sheet.size)
        rocks.add(rock)
    return rocks


def _apart(sheet: Sheet, cells: list[int]) -> list[int]:
    """The same cells, with those that touch an earlier one moved to the end."""
    beyond = sheet.gluing.beyond
    lone: list[int] = []
    crowded: list[int] = []
    touched: set[int] = set()
    for cell in cells:
        if cell in touched:
            crowded.append(cell)
        else:
            lone.append(cell)
            touched.update(beyond[4 * cell : 4 * cell + 4])
    return lone + crowded


def _heaps(recipe: RingRecipe, dice: Dice) -> list[Things]:
    heaps = [Things(rings=(Ring.TRUE,))]
    heaps += [Things(rings=(Ring.FALSE,))] * recipe.false_rings + [Things(axes=1)] * recipe.axes
    arrows = recipe.arrows
    while arrows > 0:
        heaps.append(Things(arrows=min(arrows, dice.between(1, _MOST_IN_A_QUIVER))))
        arrows -= heaps[-1].arrows
    return heaps


def _kinds(recipe: RingRecipe) -> list[BeastKind]:
    counts = (recipe.bears, recipe.nazguls, recipe.gollums, recipe.cows)
    return [kind for kind, count in zip(BeastKind, counts, strict=True) for _ in range(count)]


def _beast(kind: BeastKind, cell: int, board: Board, dice: Dice) -> BeastStart:
    if kind is BeastKind.BEAR:
        return BeastStart(kind, cell, compass=dice.choice(COMPASSES))
    if kind is BeastKind.NAZGUL:
        return BeastStart(kind, cell, heading=dice.choice(board.open_sides(cell)))
    return BeastStart(kind, cell)
