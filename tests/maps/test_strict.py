from dataclasses import replace

import pytest

from labirint.board import NOWHERE, Board, Sheet, Surface
from labirint.dice import seed_from
from labirint.games.ring.maps.checks import layout_faults
from labirint.games.ring.maps.generator import generate_ring
from labirint.games.ring.options import RingOptions
from labirint.games.ring.rules.map import Ring, Things
from labirint.games.treasure.maps.recipe import TreasureRecipe
from labirint.games.treasure.maps.standard import best_way_cells
from labirint.games.treasure.rules.terrain import Terrain
from labirint.maps import read_map, strict_faults, unfair_faults
from tests.support.map_files import file_of, summary
from tests.support.random_games import dice_for, random_treasure_map, random_walls

SMALL = TreasureRecipe(width=5, height=3, chests=1, pits=0, stakes=0, river=2, bonuses=0, aids=0, monsters=1)
EDGE = "+---+---+---+---+---+"
ROWS = (
    EDGE,
    "| x   d   d     |tr |",
    "+   +   +   +   +---+",
    "|     d   d       c |",
    "+   +---+---+   +   +",
    "| >   >   ~   m   o |",
    EDGE,
)


def small_faults(changes=(), keys=""):
    rows = [dict(changes).get(number, row) for number, row in enumerate(ROWS)]
    return summary(strict_faults(read_map(file_of("treasure", *rows, keys=keys)), SMALL))


@pytest.mark.parametrize(
    ("changes", "faults"),
    [
        ({}, []),
        ({1: "| x   d   d   p |tr |"}, ["strict-too-many D1"]),
        ({3: "|     d   d         |"}, ["strict-too-few"]),
        ({1: "| x   d   d      tr |"}, ["strict-room-open E1"]),
        ({3: "|     d   d     | c |"}, ["strict-chest-far E2"]),
        (
            {
                1: "| x   d   d |   |tr |",
                2: "+   +   +   +---+---+",
                3: "|     d   d   c   o |",
                5: "| >   >   ~   m     |",
            },
            ["strict-room-far E1"],
        ),
        ({4: "+   +   +---+   +   +", 5: "| >   ~   <   m   o |"}, ["strict-river-fork B3"]),
        ({2: "+   +---+   +   +---+"}, ["strict-depot-wall B1"]),
        ({3: "|         d   d   c |"}, ["strict-depot-shape B1"]),
    ],
)
def test_a_treasure_map_against_a_recipe(changes, faults):
    assert small_faults(changes) == faults


@pytest.mark.parametrize(
    ("keys", "faults"),
    [
        ('cells = [{ at = "D3", lives = 2, moves = 3, bombs = 1 }]', []),
        ('cells = [{ at = "D3", lives = 3 }]', ["strict-monster D3"]),
        ('cells = [{ at = "D3", moves = 4 }]', ["strict-monster D3"]),
        ('cells = [{ at = "D3", bombs = 2 }]', ["strict-monster D3"]),
        ("rules = { lives = 6 }", ["strict-option"]),
    ],
)
def test_standard_monsters_and_options(keys, faults):
    assert small_faults(keys=keys) == faults


def test_the_standard_is_20_by_20_with_every_object():
    faults = strict_faults(read_map(file_of("treasure", "| x   o |")))
    assert summary(faults) == ["strict-size"] + ["strict-too-few"] * 10
    assert {fault.arguments["object"]: fault.arguments["wanted"] for fault in faults[1:]} == {
        "room": 1, "chest": 3, "pit": 2, "stakes": 2, "river": 11,
        "mouth": 1, "bonus": 2, "aid": 2, "monster": 3, "depot": 4,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("row", "faults"),
    [
        ("| x   m   m   o |", []),
        ("| x   m   m   *   o |", ["unfair-deadly-entrance A1"]),
        ("| x | o |", ["unfair-no-way-entrance A1"]),
        ("| o   x   >   ~ |", ["unfair-no-way-mouth D1"]),
        ("| x   o   m   m   m   ~ |", ["unfair-deadly-mouth F1"]),
    ],
)
def test_fairness(row, faults):
    assert summary(unfair_faults(read_map(file_of("treasure", row)))) == faults


def test_a_fair_labyrinth_has_a_way_out_from_every_cell_in_reach():
    maps = [random_treasure_map(dice_for(seed)) for seed in range(300)]
    fair = [Terrain(labyrinth) for labyrinth in maps if not unfair_faults(labyrinth)]
    assert 50 < len(fair) < len(maps)
    assert all(terrain.best_way(cell) is not None for terrain in fair for cell in terrain.reachable())


def test_the_best_way_follows_the_river():
    assert best_way_cells(read_map(file_of("treasure", "| x   >   >   ~   o |"))) == [0, 1, 2, 3, 4]
    assert best_way_cells(read_map(file_of("treasure", "| x | o |"))) == []


def test_what_a_bare_ring_map_lacks():
    faults = strict_faults(read_map(file_of("ring", "|   |")))
    assert summary(faults) == ["strict-cells"] + ["strict-lacks"] * 9


def test_a_strict_ring_map_has_one_orodruin_one_true_ring_and_the_usual_options():
    labyrinth = generate_ring(seed_from(1))
    cell = labyrinth.plain_cells[0]
    spoilt = replace(
        labyrinth,
        orodruins=frozenset(sorted(labyrinth.volcanoes)[:2]),
        things={cell: Things(axes=1, rings=(Ring.TRUE, Ring.TRUE, Ring.FALSE))},
        options=RingOptions(bear_can_end=True),
    )
    codes = [fault.split()[0] for fault in summary(strict_faults(spoilt))]
    assert codes == ["strict-option", "strict-second-orodruin", "strict-second-true-ring"]


@pytest.mark.parametrize(
    ("row", "faults"),
    [
        ("|         v     |", ["strict-cut-off D1"]),
        ("|     v   o |", ["strict-volcano-shut C1"]),
        ("      v      ", ["strict-line A1"]),
    ],
)
def test_a_ring_layout(row, faults):
    assert summary(layout_faults(read_map(file_of("ring", row, keys='surface = "cylinder"')))) == faults


@pytest.mark.parametrize("surface", Surface)
def test_closed_lines_are_found_exactly_where_the_board_has_them(surface):
    blank = read_map(file_of("ring", "|   |"))
    for seed in range(60):
        sheet = Sheet(4, 4, surface, seed % 4 if surface is Surface.TORUS else 0)
        board = Board(sheet, random_walls(dice_for(seed), sheet))
        endless = any(ends_in_no_wall(board, side) for side in range(4 * sheet.size))
        faults = layout_faults(replace(blank, board=board))
        assert any(fault.code == "map-strict-line" for fault in faults) == endless


def ends_in_no_wall(board, side):
    for _ in board.exits:
        if board.exits[side] == NOWHERE:
            return False
        side = board.sheet.facing_side(side) ^ 2
    return True
