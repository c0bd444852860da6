"""Treasure on paper."""

from collections.abc import Iterator
from types import MappingProxyType

from labirint.games.treasure.maps.standard import best_way_cells, depot_block
from labirint.games.treasure.objects import RARE_ITEMS, Object
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.terrain import Terrain
from labirint.render.page import (
    GOLD,
    GREEN,
    INK,
    PALE_GOLD,
    PALE_GREEN,
    PALE_WATER,
    RED,
    WATER,
    arrowhead,
    path,
)
from labirint.render.pictures import Entry, Pictures, Tallies, title_of
from labirint.render.plan import Plan, draw_dots
from labirint.text import say

_TINTS = {
    Object.ENTRANCE: PALE_GREEN,
    Object.EXIT: PALE_GREEN,
    Object.ROOM: PALE_GOLD,
    Object.DEPOT: PALE_GOLD,
}
_MOST_OF_A_NAME = 40
# The entrance may be in any corner, so a standard labyrinth can reach 19 cells from it each way.
_STANDARD_SQUARES = 39
_LARGE_SQUARES = 23


class TreasurePictures(Pictures[TreasureMap]):
    colours = MappingProxyType(
        {
            GREEN: ("entrance", "exit", "aid"),
            GOLD: ("room", "chest", "bonus", "depot"),
            RED: ("pit", "stakes", "monster", "life", "suspect", "hazard", *(f"sign-{n}" for n in "1234")),
            WATER: ("river", "mouth"),
        }
    )
    first_icon = Object.ENTRANCE

    def draw(self, plan: Plan, labyrinth: TreasureMap) -> None:
        page, size = plan.page, plan.size
        for cell, kind in labyrinth.objects.items():
            if kind in _TINTS:
                plan.tint(cell, _TINTS[kind])
        plan.rule()
        flows = labyrinth.flows.items()
        page.stroke(
            "".join(path(plan.middle(c), plan.middle(c, flow, size)) for c, flow in flows),
            PALE_WATER,
            0.8 * size,
        )
        arrows = (
            path(plan.middle(cell, flow, -size / 5), tip := plan.middle(cell, flow, size / 5))
            + arrowhead(*tip, *flow.offset, size / 7)
            for cell, flow in flows
        )
        page.stroke("".join(arrows), WATER, size / 20)
        draw_dots(
            page, (plan.middle(c) for c in best_way_cells(labyrinth) if c not in labyrinth.objects), size
        )
        drawn = set(labyrinth.flows)
        for depot in sorted(set(labyrinth.depots.values()), key=min):
            if depot == depot_block(min(depot), labyrinth.board.sheet.width)[0]:
                x, y = plan.middle(min(depot))
                page.icon(Object.DEPOT, x + size / 2, y + size / 2, 1.35 * size, GOLD)
                drawn |= depot
        for cell in sorted(labyrinth.objects.keys() - drawn):
            kind = labyrinth.objects[cell]
            page.icon(kind, *plan.middle(cell), 0.74 * size, self.colour_of(kind))

    def legend(self, language: str, labyrinth: TreasureMap) -> Iterator[Entry]:
        name_of = labyrinth.board.sheet.name_of
        for kind in Object:
            if not (cells := labyrinth.cells_of(kind)):
                continue
            places = []
            if kind is Object.MONSTER:
                places = [f"{name_of(cell)}: {_monster_note(language, labyrinth, cell)}" for cell in cells]
            elif cells[0] in labyrinth.items:
                places = [
                    f"{name_of(cell)}: {say(language, f'name-{labyrinth.items[cell]}')}" for cell in cells
                ]
            elif kind in (Object.ENTRANCE, Object.EXIT, Object.MOUTH):
                places = [name_of(cell) for cell in cells]
            about = say(language, f"paper-about-{kind}", bite=labyrinth.options.monsters_bite)
            yield Entry(kind, self.colour_of(kind), title_of(language, kind), about, places)
        if way := Terrain(labyrinth).best_way(labyrinth.entrance):
            yield Entry("", INK, say(language, "paper-best-way", moves=way.moves))

    def tallies(self, labyrinth: TreasureMap) -> Tallies:
        options = labyrinth.options
        stocks = [
            ("life", "lives", options.lives),
            ("bomb", "bombs", options.bombs),
            ("ladder", "ladders", options.ladders),
            ("chest", "treasures", 0),
        ]
        return Tallies("moves", stocks, RARE_ITEMS)

    def squares_across(self, labyrinth: TreasureMap) -> int:
        """A small labyrinth is for small hands."""
        sheet = labyrinth.board.sheet
        return _LARGE_SQUARES if 2 * max(sheet.width, sheet.height) <= _LARGE_SQUARES else _STANDARD_SQUARES


PICTURES = TreasurePictures()


def _monster_note(language: str, labyrinth: TreasureMap, cell: int) -> str:
    monster = labyrinth.monster_at(cell)
    tolls = {"lives": monster.lives, "moves": monster.moves, "bombs": monster.bombs}
    notes = [say(language, f"paper-toll-{toll}", count=count) for toll, count in tolls.items() if count]
    name = [monster.name[:_MOST_OF_A_NAME]] if monster.name else []
    return ", ".join(name + (notes or [say(language, "paper-toll-none")]))
