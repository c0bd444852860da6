"""Random labyrinths walked at random, with the truth kept beside the notebook."""

from dataclasses import dataclass, field

from labirint.board import COMPASSES, DIRECTIONS, NOWHERE, PLAIN, Board, Sheet, Surface
from labirint.dice import Dice, seed_from
from labirint.games.program import Order
from labirint.games.ring.options import RingOptions
from labirint.games.ring.rules.game import RingGame
from labirint.games.ring.rules.map import BeastKind, BeastStart, Ring, RingMap, Start, Things
from labirint.games.ring.steps import THROW, Drop
from labirint.games.steps import MOVES, WAIT, Move
from labirint.games.treasure.objects import Item, Monster, Object
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.run import Run
from labirint.games.treasure.steps import BOMBS
from labirint.notebook import Notebook, Placement, new_notebook


@dataclass
class Walk:
    """`anchors` has, for each scrap, the true cell of its origin and the true compass there."""

    map: object
    notebook: Notebook
    reports: list = field(default_factory=list)
    anchors: list = field(default_factory=list)

    def read(self, report, cell, compass=PLAIN):
        self.reports.append(report)
        self.notebook.read(report)
        if len(self.anchors) < len(self.notebook.scraps):
            self.anchors.append((cell, compass))

    def unroll(self, number):
        """By place of a scrap: its true cell and the compass there, the same by every way to it."""
        board, scrap = self.map.board, self.notebook.scraps[number]
        truth = {(0, 0): self.anchors[number]}
        queue = [(0, 0)]
        for x, y in queue:
            cell, compass = truth[x, y]
            for direction in DIRECTIONS:
                if scrap.cells[x, y].sides[direction].is_open:
                    side = 4 * cell + compass[direction]
                    there = (x + direction.offset[0], y + direction.offset[1])
                    reached = (board.beyond[side], compass.then(board.twists.get(side, PLAIN)))
                    if there not in truth:
                        queue.append(there)
                    assert truth.setdefault(there, reached) == reached
        assert truth.keys() == scrap.cells.keys()
        return truth

    def true_placements(self, laid, base):
        """Every way to lay one scrap on another that puts some cell on itself."""
        under = {}
        for place, (cell, compass) in self.unroll(base).items():
            under.setdefault(cell, []).append((place, compass))
        return {
            Placement.putting(place, onto, compass.then(base_compass.inverse()))
            for place, (cell, compass) in self.unroll(laid).items()
            for onto, base_compass in under.get(cell, ())
        }


def random_ring_map(dice, surface, compass, sides=(1, 6)):
    width, height = dice.between(*sides), dice.between(max(2, sides[0]), sides[1])
    height += surface is Surface.PILLOW and height % 2
    width = height if surface is Surface.TRIANGLE else width
    sheet = Sheet(width, height, surface, dice.below(width) if surface is Surface.TORUS else 0)
    cells = dice.shuffled(range(sheet.size))
    rocks = [cells.pop() for _ in range(sheet.size // 15)]
    volcanoes = [cells.pop() for _ in range(len(cells) // 5)]
    walls = [side for side in range(4 * sheet.size) if dice.chance(12)]
    rings = (Ring.TRUE, Ring.FALSE, Ring.FALSE, Ring.FALSE)
    return RingMap(
        Board(sheet, walls, rocks),
        volcanoes=frozenset(volcanoes),
        orodruins=frozenset(volcanoes[:1]),
        things={dice.choice(cells): Things(3, 1, (ring,)) for ring in rings},
        beasts=tuple(BeastStart(kind, dice.choice(cells)) for kind in BeastKind if dice.chance(50)),
        starts=(Start(cells[0], compass),),
        options=RingOptions(gollum_pace=9, nazgul_pace=5, compass_on_landing=dice.choice(("keep", "random"))),
    )


def random_ring_turn(dice):
    if dice.chance(4):
        return (WAIT,)
    shoot = dice.choice(DIRECTIONS) if dice.chance(15) else None
    move = Move(dice.choice(DIRECTIONS), shoot, dice.choice((None, None, False, *DIRECTIONS)))
    drop = (Drop(arrows=1, ring=True),)
    return (THROW,) * dice.chance(25) + drop * dice.chance(4) + (move,) + drop * dice.chance(4)


def walk_ring(seed, surface, compass=COMPASSES[0], rounds=200, after_round=None, sides=(1, 6)):
    dice = Dice(seed_from(seed), "walk")
    walk = Walk(random_ring_map(dice, surface, compass, sides), new_notebook("ring"))
    game = RingGame.begin(walk.map, seed_from(seed))
    ann, _ = game.join("Ann"), game.join("Bob")
    walk.anchors.append((ann.cell, ann.compass))
    while game.world.round < rounds and not game.world.over:
        for name in game.players:
            game.order(name, Order(random_ring_turn(dice)))
        walk.read(game.play_round()["Ann"], ann.cell, ann.compass)
        if after_round and ann.cell != NOWHERE:
            after_round(walk, ann)
    return walk


def random_treasure_map(dice):
    sheet = Sheet(dice.between(6, 8), dice.between(6, 8))
    # Two streams with a mouth each, and a depot, in the corners.
    last = sheet.size - 1
    flows = {0: DIRECTIONS[1], 1: DIRECTIONS[1], last: DIRECTIONS[3]}
    objects = dict.fromkeys(flows, Object.RIVER) | {2: Object.MOUTH, last - 1: Object.MOUTH}
    objects |= {sheet.cell_at(sheet.width - 1 - x, y): Object.DEPOT for x in (0, 1) for y in (0, 1)}
    free = dice.shuffled(cell for cell in range(sheet.size) if cell not in objects)
    fixed = (Object.RIVER, Object.MOUTH, Object.DEPOT)
    for kind in (*(kind for kind in Object if kind not in fixed), Object.BONUS, Object.CHEST, Object.MONSTER):
        objects[free.pop()] = kind
    sheet_sides = [side for side in range(4 * sheet.size) if side & 3 in (1, 2) and dice.chance(28)]
    walls = [side for side in sheet_sides if side not in (1, 5, 4 * (last - 1) + 1)]
    loot = [cell for cell, kind in objects.items() if kind in (Object.CHEST, Object.BONUS)]
    monster = next(cell for cell, kind in objects.items() if kind is Object.MONSTER)
    return TreasureMap(
        Board(sheet, walls),
        objects,
        flows,
        holds=dict(zip(loot, (Item.LANTERN, Item.COMPASS, Item.SHIELD, Item.THREAD), strict=True)),
        monsters={monster: Monster("Thief", 1, 1, 1)},
        options=TreasureOptions(lives=40, bombs=25, monsters_bite=dice.choice(("always", "once"))),
    )


def walk_treasure(seed, steps=300, after_step=None):
    dice = Dice(seed_from(seed), "walk")
    walk = Walk(random_treasure_map(dice), new_notebook("treasure"))
    run = Run(walk.map)
    walk.read(run.first_report(), run.cell)
    while run.round < steps and not run.outcome:
        step = dice.choice(BOMBS if dice.chance(8) else MOVES)
        # Most walks should be long ones.
        if run.terrain.exits[4 * run.cell + step.direction] == walk.map.exit and dice.chance(95):
            continue
        walk.read(run.step(step), run.cell)
        if after_step:
            after_step(walk, run)
    return walk
