"""What a Treasure map's file holds."""

from collections.abc import Mapping
from typing import Any

from labirint.board import Board, Direction, Sheet
from labirint.errors import Fault
from labirint.games import Json
from labirint.games.treasure.maps import playable, standard
from labirint.games.treasure.maps.recipe import TreasureRecipe
from labirint.games.treasure.objects import SPELLINGS, Item, Monster, Object
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.terrain import Terrain
from labirint.maps.fields import Fields
from labirint.maps.map import MapFormat, Mark

_MONSTER_KEYS = ("name", "lives", "moves", "bombs")


class TreasureFormat(MapFormat[TreasureMap]):
    keys = ("cells",)
    spellings = SPELLINGS
    ambiguous = ("В", "в")
    doors = (Object.ENTRANCE, Object.EXIT)

    def read(
        self, fields: Fields, sheet: Sheet | None, walls: set[int], marks: Mapping[int, Mark], **common: Any
    ) -> TreasureMap | None:
        holds, monsters = _read_cells(fields, sheet)
        flows = {cell: mark for cell, mark in marks.items() if isinstance(mark, Direction)}
        objects = {cell: Object.RIVER if cell in flows else Object(str(marks[cell])) for cell in marks}
        if sheet is None:
            return None
        return TreasureMap(Board(sheet, walls), objects, flows, holds, monsters, **common)

    def marks_of(self, labyrinth: TreasureMap) -> dict[int, Mark]:
        return {**labyrinth.objects, **labyrinth.flows}

    def lists_of(self, labyrinth: TreasureMap) -> dict[str, list[Json]]:
        cells = sorted({*labyrinth.holds, *labyrinth.monsters})
        return {"cells": [labyrinth.entry(cell, **_said_of(labyrinth, cell)) for cell in cells]}

    def worked_out(self, labyrinth: TreasureMap) -> Json:
        name_of = labyrinth.board.sheet.name_of
        return {"items": {name_of(cell): str(item) for cell, item in sorted(labyrinth.items.items())}}

    def unplayable_faults(self, labyrinth: TreasureMap, line: int = 0) -> list[Fault]:
        return playable.unplayable_faults(labyrinth, line)

    def unfair_faults(self, labyrinth: TreasureMap) -> list[Fault]:
        return [*standard.fairness_faults(Terrain(labyrinth))]

    def strict_faults(self, labyrinth: TreasureMap, recipe: TreasureRecipe | None = None) -> list[Fault]:
        return standard.unstandard_faults(labyrinth, recipe or TreasureRecipe())


def _read_cells(fields: Fields, sheet: Sheet | None) -> tuple[dict[int, Item], dict[int, Monster]]:
    holds: dict[int, Item] = {}
    monsters: dict[int, Monster] = {}
    usual = Monster()
    for entry in fields.tables("cells"):
        cell = entry.cell(sheet)
        entry.allow("at", "holds", *_MONSTER_KEYS)
        item = entry.choice("holds", list(Item))
        numbers = (entry.number(key, getattr(usual, key)) for key in _MONSTER_KEYS[1:])
        monster = Monster(entry.text("name") or None, *numbers)
        if cell in holds or cell in monsters:
            entry.fault("map-cell-twice", "at")
        elif cell is not None:
            if item:
                holds[cell] = Item(item)
            if not entry.values.keys().isdisjoint(_MONSTER_KEYS):
                monsters[cell] = monster
    return holds, monsters


def _said_of(labyrinth: TreasureMap, cell: int) -> Json:
    said: Json = {"holds": str(labyrinth.holds[cell])} if cell in labyrinth.holds else {}
    if monster := labyrinth.monsters.get(cell):
        said |= {key: getattr(monster, key) for key in _MONSTER_KEYS}
    return said
