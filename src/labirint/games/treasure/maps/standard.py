"""Treasure's fair and standard labyrinths."""

from collections import Counter
from collections.abc import Iterator

from labirint.board import NOWHERE, E, N, S, W, side_of
from labirint.errors import Fault
from labirint.games.treasure.maps.recipe import DEPOT_CELLS, TreasureRecipe
from labirint.games.treasure.objects import Monster, Object
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.terrain import Terrain
from labirint.maps.map import option_faults

_WORST_MONSTER = Monster(lives=2, moves=3, bombs=1)


def best_way_cells(labyrinth: TreasureMap) -> list[int]:
    """The cells of a best way from the entrance to the exit, the river's too; empty if there is none."""
    terrain = Terrain(labyrinth)
    if terrain.best_way(labyrinth.entrance) is None:
        return []
    way = [labyrinth.entrance]
    while (cell := way[-1]) != labyrinth.exit:
        direction = labyrinth.flows[cell] if cell in labyrinth.flows else terrain.best_sides(cell)[0]
        way.append(labyrinth.board.exits[side_of(cell, direction)])
    return way


def unstandard_faults(labyrinth: TreasureMap, recipe: TreasureRecipe) -> list[Fault]:
    terrain = Terrain(labyrinth)
    return [
        *fairness_faults(terrain),
        *term_faults(labyrinth, recipe),
        *option_faults(labyrinth.options, recipe.options),
        *count_faults(labyrinth, recipe),
        *_treasure_faults(terrain),
        *fork_faults(labyrinth),
        *_depot_faults(labyrinth),
    ]


def fairness_faults(terrain: Terrain) -> Iterator[Fault]:
    labyrinth = terrain.map
    lives = labyrinth.options.lives
    for kind in (Object.ENTRANCE, Object.MOUTH):
        for cell in labyrinth.cells_of(kind):
            way = terrain.best_way(cell)
            if way is None:
                yield labyrinth.fault_at(cell, f"map-unfair-no-way-{kind}")
            elif way.lives >= lives:
                yield labyrinth.fault_at(cell, f"map-unfair-deadly-{kind}", lost=way.lives, lives=lives)
    # Walking can be undone, except down the river. So a walker who set out with a way to the exit can lose it
    # only at a mouth, and every mouth has just been checked: that is the second rule of fairness.


def term_faults(labyrinth: TreasureMap, recipe: TreasureRecipe) -> Iterator[Fault]:
    sheet = labyrinth.board.sheet
    if (sheet.width, sheet.height) != (recipe.width, recipe.height):
        yield Fault(
            "map-strict-size",
            width=sheet.width,
            height=sheet.height,
            wanted_width=recipe.width,
            wanted_height=recipe.height,
        )
    worst = _WORST_MONSTER
    for cell, monster in sorted(labyrinth.monsters.items()):
        if monster.lives > worst.lives or monster.moves > worst.moves or monster.bombs > worst.bombs:
            limits = {"lives": worst.lives, "moves": worst.moves, "bombs": worst.bombs}
            yield labyrinth.fault_at(cell, "map-strict-monster", **limits)


def count_faults(labyrinth: TreasureMap, recipe: TreasureRecipe) -> Iterator[Fault]:
    for kind, wanted in recipe.counts.items():
        cells = labyrinth.cells_of(kind)
        if len(cells) < wanted:
            yield Fault("map-strict-too-few", object=kind.value, count=len(cells), wanted=wanted)
        elif len(cells) > wanted:
            yield labyrinth.fault_at(
                cells[-1],
                "map-strict-too-many",
                object=kind.value,
                count=len(cells),
                wanted=wanted,
            )


def _treasure_faults(terrain: Terrain) -> Iterator[Fault]:
    labyrinth, board = terrain.map, terrain.map.board
    reached = terrain.reachable()
    footholds = reached - {labyrinth.exit, *labyrinth.flows}
    for room in labyrinth.cells_of(Object.ROOM):
        if board.open_sides(room):
            yield labyrinth.fault_at(room, "map-strict-room-open")
        if footholds.isdisjoint(board.beyond[4 * room : 4 * room + 4]):
            yield labyrinth.fault_at(room, "map-strict-room-far")
    for chest in labyrinth.cells_of(Object.CHEST):
        if chest not in reached:
            yield labyrinth.fault_at(chest, "map-strict-chest-far")


def fork_faults(labyrinth: TreasureMap) -> Iterator[Fault]:
    """With one mouth that every cell flows to, a river with no fork is one line."""
    fed = Counter(labyrinth.board.beyond[side_of(cell, flow)] for cell, flow in labyrinth.flows.items())
    for cell, feeders in sorted(fed.items()):
        if feeders > 1 and cell != NOWHERE:
            yield labyrinth.fault_at(cell, "map-strict-river-fork")


def depot_block(corner: int, width: int) -> tuple[frozenset[int], list[int]]:
    """The cells of the depot with this north-west corner, and the sides inside it."""
    far = corner + width + 1
    inside = [side_of(corner, E), side_of(corner, S), side_of(far, W), side_of(far, N)]
    return frozenset({corner, corner + 1, far - 1, far}), inside


def _depot_faults(labyrinth: TreasureMap) -> Iterator[Fault]:
    board = labyrinth.board
    for depot in sorted(set(labyrinth.depots.values()), key=min):
        cells, inside = depot_block(min(depot), board.sheet.width)
        if len(depot) != DEPOT_CELLS or depot != cells or board.beyond[inside[0]] == NOWHERE:
            yield labyrinth.fault_at(min(depot), "map-strict-depot-shape")
        elif any(board.exits[side] == NOWHERE for side in inside):
            yield labyrinth.fault_at(min(depot), "map-strict-depot-wall")
