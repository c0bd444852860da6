"""Two games that differ only in what a player has not perceived give that player the same reports."""

from dataclasses import replace

import pytest

from labirint.board import COMPASSES, DIRECTIONS, Board, Sheet, Surface, side_of
from labirint.dice import seed_from
from labirint.games.program import Order
from labirint.games.ring.rules.game import RingGame
from labirint.games.ring.rules.map import BeastKind, BeastStart, Ring, RingMap, Start, Things
from labirint.games.steps import MOVES
from labirint.games.treasure.objects import Item, Object
from labirint.games.treasure.rules.run import Run
from tests.support.diagrams import ring, treasure
from tests.support.random_games import dice_for, random_treasure_map, random_treasure_step, random_walls


@pytest.mark.parametrize(
    ("order", "one", "other"),
    [
        pytest.param("e, e, w", "| A   true   . |", "| A   false   . |", id="which ring is true"),
        pytest.param("e, e, w", "| A   true   o |", "| A   true   v |", id="which volcano is Orodruin"),
        pytest.param("e, shoot e, e", "| A   v   . |", "| A | axe |", id="a volcano or a wall"),
        pytest.param("e, e", "| A   true   false |", "| A   true   . |", id="a second ring"),
        pytest.param("e, e", "| A   axe   axe |", "| A   axe   . |", id="a second axe"),
        pytest.param("e, n, w", "| A   . |", "| .   A:SW |", id="how the compass lies"),
        pytest.param("n, n", "| A | cow |", "| nazgul | A | gollum |", id="which beasts are near"),
        pytest.param("n, n", "| A   .   B |", "| C   B   A   .   bear |", id="who is seen, and where"),
        pytest.param("shoot e, n", "| A | . | bear   B |", "| A | . |", id="whom the bear killed"),
    ],
)
def test_a_ring_player_is_not_told(order, one, other):
    def reports(diagram):
        game = ring(diagram).play(rounds=0, A=order)
        return [game.play().reports["A"] for _ in range(3)]

    assert reports(one) == reports(other)


def test_a_ring_player_is_not_told_of_a_bearer_passing_through():
    haunted = ring("| A   B |").give("B", ring="true").play(A="north", B="west")
    assert haunted.reports["A"] == ring("| A   . |").play(A="north").reports["A"]


def test_a_ring_player_is_not_told_what_killed_them():
    one, other = (ring(f"| A   {foe}   . |").play(A="east").reports["A"] for foe in ("nazgul", "gollum"))
    assert one.events[:2] == other.events[:2]
    assert one.events[1].to_json() == {"type": "died"}


def redraw_walls(dice, board, seen_cells):
    """Other walls everywhere but round the cells that were seen."""
    seen = {side_of(cell, direction) for cell in seen_cells for direction in DIRECTIONS}
    seen |= set(map(board.sheet.facing_side, seen))
    return [*(set(board.walls) & seen), *(set(random_walls(dice, board.sheet)) - seen)]


def walk_ring(labyrinth, seed, steps):
    game = RingGame.begin(labyrinth, seed_from(seed))
    player = game.join("A")
    game.order("A", Order(steps))
    return [(game.play_round()["A"], player.cell) for _ in steps]


@pytest.mark.parametrize("surface", Surface)
def test_ring_reports_do_not_depend_on_the_rest_of_the_sheet_or_on_the_seed(surface):
    for seed in range(15):
        dice, sheet = dice_for(seed), Sheet(8, 8, surface)
        start, *others = dice.shuffled(range(sheet.size))
        labyrinth = RingMap(
            Board(sheet, random_walls(dice, sheet)),
            volcanoes=frozenset(others[:6]),
            things={cell: Things(1, 1, (Ring.FALSE,)) for cell in others[6:14]},
            starts=(Start(start, dice.choice(COMPASSES)),),
        )
        steps = tuple(dice.choice(MOVES) for _ in range(20))
        told = walk_ring(labyrinth, seed, steps)

        visited = {start, *(cell for _, cell in told)}
        near = {cell for at in visited for cell in (at, *labyrinth.board.beyond[4 * at : 4 * at + 4])}
        den, hoard, volcano, *_ = dice.shuffled(set(others) - near)
        cage = [side_of(den, direction) for direction in DIRECTIONS]
        disguised = replace(
            labyrinth,
            board=Board(sheet, [*redraw_walls(dice, labyrinth.board, visited), *cage]),
            volcanoes=(labyrinth.volcanoes & near) | {volcano},
            orodruins=labyrinth.volcanoes & near,
            things={c: Things(1, 1, (Ring.TRUE,)) for c in (hoard, *visited.intersection(labyrinth.things))},
            beasts=tuple(BeastStart(kind, den) for kind in BeastKind),
        )
        assert walk_ring(disguised, seed + 1, steps) == told


def walk_treasure(labyrinth, steps):
    """The reports until the walker gains a further sense, and the cells stood in and aimed at."""
    run = Run(labyrinth)
    reports, stood, aimed = [run.first_report()], {run.cell}, set()
    for step in steps:
        aimed.add(labyrinth.board.beyond[side_of(run.cell, step.direction)])
        report = run.step(step)
        if any(run.kit[item] for item in (Item.LANTERN, Item.COMPASS, Item.THREAD)):
            break
        reports.append(report)
        stood.add(run.cell)
        if run.outcome:
            break
    return reports, stood, aimed


def test_treasure_reports_do_not_depend_on_the_rest_of_the_sheet():
    for seed in range(100):
        dice = dice_for(seed)
        labyrinth = random_treasure_map(dice, width=8, height=8)
        steps = [random_treasure_step(dice) for _ in range(25)]
        reports, stood, aimed = walk_treasure(labyrinth, steps)

        river = {*labyrinth.flows}
        kept = stood | aimed | river | {*labyrinth.mouths.values(), *labyrinth.depots}
        free = dice.shuffled(set(labyrinth.board.cells) - kept)
        objects = {cell: kind for cell, kind in labyrinth.objects.items() if cell in kept}
        objects |= {cell: dice.choice([Object.MONSTER, Object.CHEST, Object.PIT]) for cell in free[1:15]}
        if labyrinth.exit not in kept:
            objects[free[0]] = Object.EXIT
        board = Board(labyrinth.board.sheet, redraw_walls(dice, labyrinth.board, stood | river))
        disguised = replace(labyrinth, board=board, objects=objects, holds=labyrinth.items)
        assert walk_treasure(disguised, steps)[0] == reports, seed


def test_a_walker_is_not_told_how_far_the_river_went_or_which_way():
    short = treasure("| x   >   ~   o |")
    long = treasure(
        """
        | x   v | .   . |
          -   .   -   -
        | . | >   ~   o |
        """
    )
    short.walk("east")
    long.walk("east")
    assert short.reports == long.reports


def test_a_walker_is_not_told_that_a_wall_is_the_outer_one_without_a_bomb():
    at_the_edge, inside = treasure("| x   o |"), treasure("| tr | x   o |")
    at_the_edge.walk("west")
    inside.walk("west")
    assert at_the_edge.reports == inside.reports
