"""What a map says beside its drawing. A file and a draft's JSON say it in the same keys."""

from collections.abc import Mapping
from typing import TypeAlias, TypeVar

from labirint.board import COMPASSES, DIRECTIONS, Board, Compass, Direction, Sheet, Surface
from labirint.errors import GameError
from labirint.games import Json
from labirint.games.options import MAX_NUMBER, Options
from labirint.games.ring.map import BeastKind, BeastStart, Ring, RingMap, Start, Things
from labirint.games.ring.options import RingOptions
from labirint.games.treasure.map import TreasureMap
from labirint.games.treasure.objects import Item, Monster, Object
from labirint.games.treasure.options import TreasureOptions
from labirint.maps.fields import Fields
from labirint.maps.limits import FORMAT
from labirint.maps.marks import ORODRUIN, ROCK, VOLCANO, Mark

Map: TypeAlias = RingMap | TreasureMap
SomeOptions = TypeVar("SomeOptions", bound=Options)

COMMON_KEYS = ("format", "game", "title", "author", "rules")
GAME_KEYS = {"ring": ("surface", "shift", "things", "beasts", "starts"), "treasure": ("cells",)}
HEADINGS = tuple(direction.name for direction in DIRECTIONS)
_COMPASSES = tuple(compass.name for compass in COMPASSES)
_BEAST_KEYS = {BeastKind.BEAR.value: ("compass",), BeastKind.NAZGUL.value: ("heading",)}
_MONSTER_KEYS = ("name", "lives", "moves", "bombs")


def read_game(fields: Fields, *own_keys: str) -> str | None:
    """Also checks the format, and that there is no key but the game's and `own_keys`."""
    version = fields.values.get("format")
    if type(version) is int and version > FORMAT:
        fields.fault("map-format-newer", "format", known=FORMAT)
    elif type(version) is not int or version != FORMAT:
        fields.fault("map-format", "format", known=FORMAT)
    game = fields.choice("game", GAME_KEYS) if fields.require("game") else None
    game_keys = GAME_KEYS[game] if game else [key for keys in GAME_KEYS.values() for key in keys]
    fields.allow(*dict.fromkeys((*COMMON_KEYS, *own_keys, *game_keys)))
    return game


def read_sheet(fields: Fields, game: str | None, width: int, height: int) -> Sheet | None:
    """None if the size is not known."""
    surface, shift = Surface.PLANE, 0
    if game != "treasure":
        name = fields.choice("surface", list(Surface))
        surface, shift = Surface(name or surface), fields.number("shift")
        if shift and surface is not Surface.TORUS:
            fields.fault("map-shift", "shift")
            shift = 0
    if width and not surface.fits(width, height):
        fields.fault(f"map-surface-{surface}", "surface", width=width, height=height)
        surface = Surface.PLANE
    return Sheet(width, height, surface, shift) if width else None


def read_contents(
    fields: Fields, game: str, sheet: Sheet | None, walls: set[int], marks: Mapping[int, Mark]
) -> Map | None:
    """None without a sheet; the faults that need none are noted all the same."""
    title, author = fields.text("title"), fields.text("author")
    if game == "treasure":
        options = _read_options(fields, TreasureOptions())
        holds, monsters = _read_cells(fields, sheet)
        flows = {cell: mark for cell, mark in marks.items() if isinstance(mark, Direction)}
        objects = {cell: Object.RIVER if cell in flows else Object(str(marks[cell])) for cell in marks}
        if sheet is None:
            return None
        return TreasureMap(Board(sheet, walls), objects, flows, holds, monsters, options, title, author)
    ring_options = _read_options(fields, RingOptions())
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
        options=ring_options,
        title=title,
        author=author,
    )


def _read_options(fields: Fields, options: SomeOptions) -> SomeOptions:
    rules = fields.table("rules")
    known = options.describe()
    rules.allow(*known)
    for name, value in rules.values.items():
        if name not in known:
            continue
        try:
            if "choices" not in known[name]:
                options = options.changed({name: value})
            elif choice := rules.choice(name, known[name]["choices"]):
                options = options.changed({name: choice})
        except GameError as error:
            limits = {key: limit for key, limit in error.arguments.items() if key != "option"}
            rules.fault("map-number" if "least" in limits else "map-choice", name, **limits)
    return options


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


def marks_of(labyrinth: Map) -> dict[int, Mark]:
    if isinstance(labyrinth, TreasureMap):
        return {**labyrinth.objects, **labyrinth.flows}
    return {
        **dict.fromkeys(labyrinth.board.rocks, ROCK),
        **dict.fromkeys(labyrinth.volcanoes, VOLCANO),
        **dict.fromkeys(labyrinth.orodruins, ORODRUIN),
    }


def lists_of(labyrinth: Map) -> dict[str, list[Json]]:
    """The map's `things`, `beasts` and `starts`, or its `cells`."""
    name_of = labyrinth.board.sheet.name_of

    def entry(cell: int, **values: object) -> Json:
        return {"at": name_of(cell), **{key: value for key, value in values.items() if value is not None}}

    if isinstance(labyrinth, TreasureMap):
        cells = sorted({*labyrinth.holds, *labyrinth.monsters})
        return {"cells": [entry(cell, **_said_of(labyrinth, cell)) for cell in cells]}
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
                beast.cell, kind=str(beast.kind), compass=_name(beast.compass), heading=_name(beast.heading)
            )
            for beast in labyrinth.beasts
        ],
        "starts": [entry(start.cell, compass=_name(start.compass)) for start in labyrinth.starts],
    }


def _name(pointer: Compass | Direction | None) -> str | None:
    return None if pointer is None else pointer.name


def _said_of(labyrinth: TreasureMap, cell: int) -> Json:
    said: Json = {"holds": str(labyrinth.holds[cell])} if cell in labyrinth.holds else {}
    if monster := labyrinth.monsters.get(cell):
        said |= {key: getattr(monster, key) for key in _MONSTER_KEYS}
    return said
