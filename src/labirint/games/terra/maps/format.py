"""What a Terra map's file holds."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any

from labirint.board import DIRECTIONS, Direction, E, N, S, Sheet, W, side_of
from labirint.errors import Fault
from labirint.games import Json
from labirint.games.terra.events import ARMORY, DELTA, HOSPITAL, LAND, PIT, RIVER
from labirint.games.terra.maps import checks
from labirint.games.terra.rules.map import FALSE, TREASURES, TRUE, BoardWithGaps, Handicap, TerraMap, Things
from labirint.maps.contents import HEADINGS
from labirint.maps.fields import Fields
from labirint.maps.map import MapFormat, Mark

_PITS: dict[Mark, int] = {f"{PIT}{number}": number for number in range(1, 10)}
_SPELLINGS: dict[Mark, tuple[str, ...]] = {
    HOSPITAL: ("h", "б"),
    ARMORY: ("a", "а"),
    **{mark: (str(number),) for mark, number in _PITS.items()},
    N: ("^", "↑"),
    E: (">", "→"),
    S: ("v", "↓"),
    W: ("<", "←"),
    DELTA: ("~",),
}
# A digit in a drawing of the state is a player, so a pit's number gets a letter before it.
_PIT_SIGN = "p"


class TerraFormat(MapFormat[TerraMap]):
    keys = ("things", "hidden_exits", "starts")
    spellings = MappingProxyType(_SPELLINGS)

    def read(
        self, fields: Fields, sheet: Sheet | None, walls: set[int], marks: Mapping[int, Mark], **common: Any
    ) -> TerraMap | None:
        things, hidden_exits = _read_things(fields, sheet), _read_hidden_exits(fields, sheet)
        starts = tuple(_read_starts(fields, sheet))
        if sheet is None:
            return None
        flows = {cell: mark for cell, mark in marks.items() if isinstance(mark, Direction)}
        pits = {cell: _PITS[mark] for cell, mark in marks.items() if mark in _PITS}
        grounds = tuple(
            RIVER if cell in flows else PIT if cell in pits else str(marks.get(cell, LAND))
            for cell in range(sheet.size)
        )
        return TerraMap(
            BoardWithGaps(sheet, walls), grounds, flows, pits, things, hidden_exits, starts, **common
        )

    def marks_of(self, labyrinth: TerraMap) -> dict[int, Mark]:
        return {
            **{cell: ground for cell, ground in enumerate(labyrinth.grounds) if ground != LAND},
            **{cell: f"{PIT}{number}" for cell, number in labyrinth.pits.items()},
            **labyrinth.flows,
        }

    def lists_of(self, labyrinth: TerraMap) -> dict[str, list[Json]]:
        entry = labyrinth.entry
        return {
            "things": [
                entry(
                    cell, bullets=bullets or None, grenades=grenades or None, treasures=[*treasures] or None
                )
                for cell, (bullets, grenades, treasures) in sorted(labyrinth.things.items())
            ],
            "hidden_exits": [
                entry(side >> 2, side=DIRECTIONS[side & 3].name) for side in sorted(labyrinth.hidden_exits)
            ],
            "starts": [
                entry(cell, bullets=bullets, grenades=grenades, wounded=wounded or None, treasure=treasure)
                for cell, bullets, grenades, wounded, treasure in labyrinth.starts
            ],
        }

    def signs(self, labyrinth: TerraMap, state: Json) -> Iterator[tuple[str, str]]:
        for name, sign in super().signs(labyrinth, state):
            yield name, _PIT_SIGN * sign.isdigit() + sign
        at_first = {heap["at"]: heap for heap in self.lists_of(labyrinth)["things"]}
        for name, heap in state.get("floor", at_first).items():
            lying = heap.get("treasures", ())
            yield from ((name, sign) for kind, sign in ((TRUE, "T"), (FALSE, "t")) if kind in lying)
            yield from ((name, thing[0]) for thing in ("bullets", "grenades") if heap.get(thing))

    def unplayable_faults(self, labyrinth: TerraMap, line: int = 0) -> list[Fault]:
        return [*checks.unplayable_faults(labyrinth, line)]

    def strict_faults(self, labyrinth: TerraMap, recipe: object = None) -> list[Fault]:
        return [*checks.strict_faults(labyrinth)]


def _read_things(fields: Fields, sheet: Sheet | None) -> dict[int, Things]:
    heaps: dict[int, Things] = {}
    for entry in fields.tables("things"):
        cell = entry.cell(sheet)
        entry.allow("at", "bullets", "grenades", "treasures")
        treasures = tuple(entry.choices("treasures", TREASURES))
        heap = Things(entry.number("bullets"), entry.number("grenades"), treasures)
        if cell in heaps:
            entry.fault("map-cell-twice", "at")
        elif cell is not None:
            heaps[cell] = heap
    return {cell: heap for cell, heap in heaps.items() if any(heap)}


def _read_hidden_exits(fields: Fields, sheet: Sheet | None) -> frozenset[int]:
    sides = set()
    for entry in fields.tables("hidden_exits"):
        cell = entry.cell(sheet)
        entry.allow("at", "side")
        side = entry.choice("side", HEADINGS) if entry.require("side") else None
        if cell is not None and side:
            sides.add(side_of(cell, Direction[side]))
    return frozenset(sides)


def _read_starts(fields: Fields, sheet: Sheet | None) -> Iterator[Handicap]:
    for entry in fields.tables("starts"):
        cell = entry.cell(sheet)
        entry.allow("at", "bullets", "grenades", "wounded", "treasure")
        bullets, grenades = (
            entry.number(key) if key in entry.values else None for key in ("bullets", "grenades")
        )
        wounded = entry.values.get("wounded", False)
        if not isinstance(wounded, bool):
            entry.fault("map-terra-switch", "wounded")
        treasure = entry.choice("treasure", TREASURES)
        if cell is not None:
            yield Handicap(cell, bullets, grenades, wounded is True, treasure)
