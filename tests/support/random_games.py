"""Small, crowded, seeded labyrinths and careless players, so that every rule comes into play soon."""

from labirint.board import DIRECTIONS, NOWHERE, Board, Sheet, Surface, side_of
from labirint.dice import Dice, seed_from
from labirint.games.ring.options import RingOptions
from labirint.games.ring.rules.map import BeastKind, BeastStart, Ring, RingMap, Things
from labirint.games.ring.steps import THROW, Drop
from labirint.games.steps import MOVES, WAIT, Move
from labirint.games.treasure.objects import Item, Monster, Object
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.steps import BOMBS

_SCATTERED = [kind for kind in Object if kind not in (Object.ENTRANCE, Object.EXIT, Object.RIVER)]


def dice_for(seed):
    return Dice(seed_from(seed), "test")


def random_walls(dice, sheet):
    return [side for side in range(4 * sheet.size) if dice.chance(12)]


def random_ring_map(dice):
    """The smallest have fewer cells than inhabitants."""
    surface = dice.choice(list(Surface))
    width = dice.choice([2, 4])
    sheet = Sheet(width, width, surface, dice.below(width) if surface is Surface.TORUS else 0)
    orodruin, volcano, *plain = dice.shuffled(range(sheet.size))
    things = {}
    for thing in (Things(rings=(Ring.TRUE,)), Things(2, 1), *[Things(0, 1, (Ring.FALSE,))] * 2):
        cell = dice.choice(plain)
        things[cell] = things.get(cell, Things()) + thing
    return RingMap(
        Board(sheet, random_walls(dice, sheet)),
        volcanoes=frozenset({orodruin, volcano}),
        orodruins=frozenset({orodruin}),
        things=things,
        beasts=tuple(BeastStart(kind, dice.choice(plain)) for kind in BeastKind if dice.chance(70)),
        options=RingOptions(
            gollum_pace=dice.between(1, 4), compass_on_landing=dice.choice(["keep", "random"])
        ),
    )


def random_ring_step(dice):
    if dice.chance(60):
        return dice.choice(MOVES)
    attack = Move(*(dice.choice([*ways, *DIRECTIONS]) for ways in ((), (None,), (None, False))))
    drop = dice.choice([Drop(arrows=2), Drop(arrows="all"), Drop(axe=True), Drop(ring=True)])
    return dice.choice([attack, attack, THROW, THROW, WAIT, drop])


def random_treasure_map(dice, width=5, height=4):
    sheet = Sheet(width, height)
    board = Board(sheet, random_walls(dice, sheet))
    start, goal, mouth, *rest = dice.shuffled(range(sheet.size))
    objects = {start: Object.ENTRANCE, goal: Object.EXIT, mouth: Object.MOUTH}
    flows, cell = {}, mouth
    for _ in range(3):
        if ways := [w for w in DIRECTIONS if board.exits[side_of(cell, w)] not in (NOWHERE, *objects)]:
            way = dice.choice(ways)
            cell = board.exits[side_of(cell, way)]
            objects[cell], flows[cell] = Object.RIVER, way.opposite
    objects |= {cell: dice.choice(_SCATTERED) for cell in rest if cell not in objects and dice.chance(55)}
    return TreasureMap(
        board,
        objects,
        flows,
        holds={cell: dice.choice(list(Item)) for cell, kind in objects.items() if kind is Object.CHEST},
        monsters={
            cell: Monster(None, dice.below(3), dice.below(4), dice.below(2))
            for cell, kind in objects.items()
            if kind is Object.MONSTER
        },
        options=TreasureOptions(lives=9, bombs=5, monsters_bite=dice.choice(["always", "once"])),
    )


def random_treasure_step(dice):
    return dice.choice(BOMBS if dice.chance(15) else MOVES)
