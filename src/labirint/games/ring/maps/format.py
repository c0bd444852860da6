"""What a Ring map's file holds."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any

from labirint.board import COMPASSES, Board, Compass, Direction, Sheet
from labirint.errors import Fault
from labirint.games import Json
from labirint.games.options import MAX_NUMBER
from labirint.games.ring.cell import VOLCANO
from labirint.games.ring.maps import checks
from labirint.games.ring.rules.map import BeastKind, BeastStart, Ring, RingMap, Start, Things
from labirint.maps.contents import HEADINGS
from labirint.maps.fields import Fields
from labirint.maps.map import MapFormat, Mark

ORODRUIN, ROCK = "orodruin", "rock"
_RINGS = {"true": "R", "false": "r"}
_COMPASSES = tuple(compass.name for compass in COMPASSES)
_BEAST_KEYS = {BeastKind.BEAR.value: ("compass",), BeastKind.NAZGUL.value: ("heading",)}


class RingFormat(MapFormat[RingMap]):
    keys = ("surface", "shift", "things", "beasts", "starts")
    spellings = MappingProxyType({VOLCANO: ("v",), ORODRUIN: ("o",), ROCK: ("#",)})

    def read(
        self, fields: Fields, sheet: Sheet | None, walls: set[int], marks: Mapping[int, Mark], **common: Any
    ) -> RingMap | None:
        things = _read_things(fields, sheet)
        beasts, starts = _read_beasts(fields, sheet), _read_starts(fields, sheet)
        if sheet is None:
            return None
        return RingMap(
            board=Board(sheet, walls, (cell for cell, mark in marks.items() if mark == ROCK)),
            volcanoes=frozenset(cell for cell, mark in marks.items() if mark in (VOLCANO, ORODRUIN)),
            orodruins=frozenset(cell for cell, mark in marks.items() if mark == ORODRUIN),
            things=things,
            beasts=beasts,
            starts=starts,
            **common,
        )

    def marks_of(self, labyrinth: RingMap) -> dict[int, Mark]:
        return {
            **dict.fromkeys(labyrinth.board.rocks, ROCK),
            **dict.fromkeys(labyrinth.volcanoes, VOLCANO),
            **dict.fromkeys(labyrinth.orodruins, ORODRUIN),
        }

    def lists_of(self, labyrinth: RingMap) -> dict[str, list[Json]]:
        entry = labyrinth.entry
        return {
            "things": [
                entry(
                    cell,
                    arrows=heap.arrows or None,
                    axes=heap.axes or None,
                    rings=[*map(str, heap.rings)] or None,
                )
                for cell, heap in sorted(labyrinth.things.items())
            ],
            "beasts": [
                entry(
                    beast.cell,
                    kind=str(beast.kind),
                    compass=_name(beast.compass),
                    heading=_name(beast.heading),
                )
                for beast in labyrinth.beasts
            ],
            "starts": [entry(start.cell, compass=_name(start.compass)) for start in labyrinth.starts],
        }

    def signs(self, labyrinth: RingMap, state: Json) -> Iterator[tuple[str, str]]:
        start = self.lists_of(labyrinth)
        for beast in state.get("beasts", start["beasts"]):
            yield beast["at"], beast["kind"][0].upper()
        yield from super().signs(labyrinth, state)
        for name, heap in state.get("floor", {heap["at"]: heap for heap in start["things"]}).items():
            yield from ((name, sign) for ring, sign in _RINGS.items() if ring in heap.get("rings", ()))
            yield from ((name, sign) for thing, sign in (("axes", "x"), ("arrows", "a")) if heap.get(thing))

    def unplayable_faults(self, labyrinth: RingMap, line: int = 0) -> list[Fault]:
        return [*checks.unplayable_faults(labyrinth, line)]

    def strict_faults(self, labyrinth: RingMap, recipe: object = None) -> list[Fault]:
        return [*checks.count_faults(labyrinth), *checks.layout_faults(labyrinth)]


def _read_things(fields: Fields, sheet: Sheet | None) -> dict[int, Things]:
    heaps: dict[int, Things] = {}
    for entry in fields.tables("things"):
        cell = entry.cell(sheet)
        entry.allow("at", "arrows", "axes", "rings")
        rings = tuple(map(Ring, entry.choices("rings", list(Ring))))
        things = Things(entry.number("arrows"), entry.number("axes"), rings)
        if cell is not None and things:
            heap = heaps.get(cell, Things()) + things
            if max(heap.arrows, heap.axes, len(heap.rings)) > MAX_NUMBER:
                entry.fault("map-heap", "at", most=MAX_NUMBER)
            else:
                heaps[cell] = heap
    return heaps


def _read_compass(entry: Fields) -> Compass | None:
    name = entry.choice("compass", _COMPASSES)
    return Compass.named(name) if name else None


def _read_beasts(fields: Fields, sheet: Sheet | None) -> tuple[BeastStart, ...]:
    beasts = []
    for entry in fields.tables("beasts"):
        cell = entry.cell(sheet)
        kind = entry.choice("kind", list(BeastKind)) if entry.require("kind") else None
        entry.allow("at", "kind", *(_BEAST_KEYS.get(kind, ()) if kind else ("compass", "heading")))
        compass, heading = _read_compass(entry), entry.choice("heading", HEADINGS)
        if cell is not None and kind:
            beasts.append(BeastStart(BeastKind(kind), cell, compass, Direction[heading] if heading else None))
    return tuple(beasts)


def _read_starts(fields: Fields, sheet: Sheet | None) -> tuple[Start, ...]:
    starts = []
    for entry in fields.tables("starts"):
        cell = entry.cell(sheet)
        entry.allow("at", "compass")
        compass = _read_compass(entry)
        if cell is not None:
            starts.append(Start(cell, compass))
    return tuple(starts)


def _name(pointer: Compass | Direction | None) -> str | None:
    return None if pointer is None else pointer.name
