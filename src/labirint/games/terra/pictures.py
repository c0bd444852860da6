"""Terra on paper."""

from collections.abc import Iterator
from types import MappingProxyType

from labirint.board import DIRECTIONS
from labirint.games.terra.events import ARMORY, DELTA, HOSPITAL, LAND, PIT, RIVER
from labirint.games.terra.rules.map import FALSE, TRUE, TerraMap
from labirint.render.page import (
    GOLD,
    GREEN,
    INK,
    PALE_GOLD,
    PALE_WATER,
    RED,
    SOFT_INK,
    WATER,
    arrowhead,
    path,
)
from labirint.render.pictures import Entry, Pictures, Tallies, title_of
from labirint.render.plan import Plan
from labirint.text import say

_GEM_COLOURS = {TRUE: GOLD, FALSE: SOFT_INK}


class TerraPictures(Pictures[TerraMap]):
    colours = MappingProxyType({GOLD: ("gem",), RED: (HOSPITAL,), WATER: (RIVER, DELTA)})
    roster = MappingProxyType(
        {"player": 40, "cells": 66, "bullets": 20, "grenades": 22, "gem": 19, "wound": 19}
    )

    def draw(self, plan: Plan, labyrinth: TerraMap) -> None:
        for cell, ground in enumerate(labyrinth.grounds):
            if ground in (RIVER, DELTA):
                plan.tint(cell, PALE_WATER)
            elif cell in labyrinth.things and TRUE in labyrinth.things[cell].treasures:
                plan.tint(cell, PALE_GOLD)
        plan.rule()
        for cell in range(len(labyrinth.grounds)):
            if icons := self._icons_in(labyrinth, cell):
                plan.draw_crowd(cell, icons)
        for cell, number in labyrinth.pits.items():
            x, y = plan.middle(cell)
            plan.page.badge(str(number), x - 0.3 * plan.size, y - 0.3 * plan.size, 0.3 * plan.size, INK)
        for cell, flow in labyrinth.flows.items():
            tail, tip = (plan.middle(cell, flow, reach * plan.size) for reach in (-0.28, 0.28))
            plan.page.stroke(
                path(tail, tip) + arrowhead(*tip, *flow.offset, plan.size / 7), WATER, plan.size / 20
            )
        for sides, colour in ((labyrinth.board.gaps, GREEN), (labyrinth.hidden_exits, RED)):
            for side in sorted(sides):
                way = DIRECTIONS[side & 3]
                tip = plan.middle(side >> 2, way, 0.46 * plan.size)
                plan.page.stroke(arrowhead(*tip, *way.offset, plan.size / 9), colour, plan.size / 22)

    def _icons_in(self, labyrinth: TerraMap, cell: int) -> list[tuple[str, str]]:
        ground = labyrinth.grounds[cell]
        icons = [] if ground in (LAND, RIVER) else [(ground, self.colour_of(ground))]
        if heap := labyrinth.things.get(cell):
            icons += [("gem", colour) for kind, colour in _GEM_COLOURS.items() if kind in heap.treasures]
            icons += [
                (name, INK) for name, count in (("bullet", heap.bullets), ("grenade", heap.grenades)) if count
            ]
        return icons + [("player", INK)] * any(start.cell == cell for start in labyrinth.starts)

    def tallies(self, labyrinth: TerraMap) -> Tallies:
        options = labyrinth.options
        return Tallies(
            "moves",
            [("bullet", "bullets", options.bullets), ("grenade", "grenades", options.grenades)],
            ("gem",),
        )

    def legend(self, language: str, labyrinth: TerraMap) -> list[Entry]:
        return [entry for entry in self._entries(language, labyrinth) if entry.places]

    def _entries(self, language: str, labyrinth: TerraMap) -> Iterator[Entry]:
        name_of, heaps = labyrinth.board.sheet.name_of, sorted(labyrinth.things.items())
        for ground in (HOSPITAL, ARMORY, PIT, RIVER, DELTA):
            cells = sorted(labyrinth.cells_of(ground), key=lambda cell: labyrinth.pits.get(cell, 0))
            about = say(language, f"paper-terra-{ground}")
            yield Entry(
                ground, self.colour_of(ground), title_of(language, ground), about, [*map(name_of, cells)]
            )
        for kind, colour in _GEM_COLOURS.items():
            places = [name_of(cell) for cell, heap in heaps if kind in heap.treasures]
            yield Entry("gem", colour, title_of(language, f"gem-{kind}"), places=places)
        for place, icon in enumerate(("bullet", "grenade")):
            places = [f"{name_of(cell)}\xa0×{heap[place]}" for cell, heap in heaps if heap[place]]
            yield Entry(icon, INK, say(language, f"paper-{icon}s"), places=places)
        for name, colour, sides in (
            ("open", GREEN, labyrinth.board.gaps),
            ("hidden", RED, labyrinth.hidden_exits),
        ):
            places = [f"{name_of(side >> 2)}\xa0{'↑→↓←'[side & 3]}" for side in sorted(sides)]
            yield Entry("exit", colour, say(language, f"paper-terra-{name}-exits"), places=places)
        places = [name_of(start.cell) for start in labyrinth.starts]
        yield Entry("player", INK, say(language, "paper-terra-starts"), places=places)

    def squares_across(self, labyrinth: TerraMap) -> int:
        """Room for the sheet, whose size is public, and for scraps around it."""
        return max(21, labyrinth.board.sheet.width + 2)


PICTURES = TerraPictures()
