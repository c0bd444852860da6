"""Finishing a half-drawn Treasure labyrinth."""

from dataclasses import replace

import pytest

from labirint.board import Board, Sheet
from labirint.dice import Dice, seed_from
from labirint.errors import MapError
from labirint.games.treasure.maps.generator import complete_draft, generate_treasure
from labirint.games.treasure.maps.recipe import TreasureRecipe
from labirint.games.treasure.objects import Object
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.terrain import Terrain
from labirint.maps import draft_from_json, draft_of, map_of, read_draft, strict_faults
from labirint.maps.maze import Maze
from tests.support.map_files import RING, refusal, summary
from tests.support.random_games import dice_for, random_treasure_map

SEED = seed_from(1)


def draft(**drawn):
    return draft_from_json({"game": "treasure", "width": 20, "height": 20, **drawn})


def river(**flows):
    return {"marks": dict.fromkeys(flows, "river"), "flows": flows}


def finished(unfinished, seed=SEED, recipe=TreasureRecipe()):  # noqa: B008 - frozen
    """The result, once it is shown to be standard and to have all the drawn objects."""
    labyrinth, drawn = complete_draft(unfinished, seed, recipe), unfinished.labyrinth
    assert strict_faults(map_of(draft_of(labyrinth)), recipe) == []
    for part in ("objects", "flows", "holds", "monsters"):
        assert getattr(drawn, part).items() <= getattr(labyrinth, part).items()
    return labyrinth


def opened(before, after):
    return set(before.board.walls) - set(after.board.walls)


def test_a_blank_sheet_becomes_a_whole_labyrinth():
    labyrinth = finished(draft(title="Mine"))
    assert labyrinth.title == "Mine"
    assert len(Terrain(labyrinth).reachable()) == 399


def test_a_standard_map_is_left_alone():
    labyrinth = generate_treasure(SEED)
    assert finished(draft_of(labyrinth)) == labyrinth


def test_objects_on_an_open_field_get_walls():
    whole = generate_treasure(SEED)
    [room] = whole.cells_of(Object.ROOM)
    bare = replace(whole, board=Board(whole.board.sheet, range(4 * room, 4 * room + 4)))
    assert len(finished(draft_of(bare)).board.walls) > 500


@pytest.mark.parametrize(
    "drawn",
    [
        {"marks": {"A1": "entrance", "B1": "exit", "T20": "room", "K9": "depot", "L10": "depot"}},
        {"marks": {"A1": "mouth"}},
        {
            "marks": {"E5": "monster", "F9": "chest"},
            "cells": [{"at": "E5", "name": "Thief"}, {"at": "F9", "holds": "thread"}],
        },
        {"rules": {"lives": 50}},
        river(E5="E", F5="S"),
        river(E5="E", H6="S"),
        {"marks": {"E5": "river", "H8": "mouth"}, "flows": {"E5": "N"}},
        {"marks": {"E5": "river", "F5": "mouth"}, "flows": {"E5": "E"}},
    ],
)
def test_what_is_drawn_is_kept(drawn):
    for seed in range(3):
        finished(draft(**drawn), seed_from(seed))


@pytest.mark.parametrize("seed", range(8))
def test_the_missing_half_is_drawn_and_the_other_is_kept(seed):
    whole = generate_treasure(seed_from(seed))
    walls = [side for side in whole.board.walls if side < 4 * 200]
    objects = {cell: kind for cell, kind in whole.objects.items() if cell < 200}
    flows = {cell: flow for cell, flow in whole.flows.items() if cell < 200}
    half = TreasureMap(Board(whole.board.sheet, walls), objects, flows)
    labyrinth = finished(draft_of(half))
    assert not opened(half, labyrinth)
    assert len({side for side in labyrinth.board.walls if side < 4 * 160} - set(walls)) <= 40
    assert len([side for side in labyrinth.board.walls if side >= 4 * 200]) > 250


@pytest.mark.parametrize("seed", range(3))
def test_a_maze_with_no_room_for_a_depot_loses_few_walls(seed):
    maze = Maze(Sheet(20, 20), Dice(seed_from(seed), "test"))
    maze.carve(range(400), 0)
    drawn = TreasureMap(maze.board(), {})
    labyrinth = finished(draft_of(drawn))
    assert 0 < len(opened(drawn, labyrinth)) // 2 <= 15
    assert len(Terrain(labyrinth).reachable()) > 380


@pytest.mark.parametrize(
    ("drawn", "faults"),
    [
        ({"width": 19}, ["strict-size"]),
        ({"marks": {"A1": "exit", "B1": "exit"}}, ["strict-too-many B1"]),
        ({"marks": {"A1": "monster"}, "cells": [{"at": "A1", "lives": 9}]}, ["strict-monster A1"]),
        ({"marks": {"A1": "entrance", "E5": "chest"}, "walls": {"E5": "NESW"}}, ["finish-walled-off E5"]),
        ({"marks": {"A1": "entrance"}, "walls": {"A1": "NESW"}}, ["finish-walled-off A1"]),
        (river(A1="N"), ["river-wall A1"]),
        (river(A1="E", B1="W"), ["river-circle B1"]),
        (river(A1="E", C1="W"), ["strict-river-fork B1"]),
        ({"marks": {"A1": "river", "B1": "pit"}, "flows": {"A1": "E"}}, ["finish-river-blocked A1"]),
        (river(A1="E", T20="W"), ["finish-failed", "finish-no-room"]),
        ({"marks": {"A1": "depot", "T20": "depot"}}, ["finish-failed", "finish-no-room"]),
    ],
)
def test_it_says_why_it_cannot(drawn, faults):
    assert refusal(draft(**drawn), lambda unfinished: complete_draft(unfinished, SEED)) == faults


def test_ring_is_not_finished():
    assert refusal(read_draft(RING), lambda unfinished: complete_draft(unfinished, SEED)) == ["finish-ring"]


def test_any_scribble_is_finished_or_explained():
    recipe = TreasureRecipe(width=7, height=7, river=5, least_best_way=0)
    done = 0
    for seed in range(40):
        dice = dice_for(seed)
        scribble = random_treasure_map(dice, 7, 7)
        objects = {cell: kind for cell, kind in scribble.objects.items() if dice.chance(20)}
        flows = {cell: flow for cell, flow in scribble.flows.items() if cell in objects}
        try:
            finished(draft_of(TreasureMap(scribble.board, objects, flows)), recipe=recipe)
            done += 1
        except MapError as error:
            assert summary(error.faults)  # noqa: PT017 - either outcome is right
    assert done >= 20
