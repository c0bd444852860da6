"""What a host has to know of each thing on a map, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from labirint.board import PLAIN, Compass
from labirint.games.ring.map import BeastKind, BeastStart, Ring, RingMap
from labirint.games.treasure.map import TreasureMap
from labirint.games.treasure.objects import Object
from labirint.games.treasure.terrain import Terrain
from labirint.maps import Map
from labirint.maps.seams import seams_of
from labirint.render.page import GOLD, INK
from labirint.render.plan import FALSE_RING, SEAM_COLOURS, colour_of
from labirint.text import say

_MOST_OF_A_NAME = 40


class Entry(NamedTuple):
    """`icon` is an icon's name, a seam's number, or empty for dots. `places` are notes on cells."""

    icon: str
    colour: str
    title: str
    about: str = ""
    places: Sequence[str] = ()


def legend_of(language: str, labyrinth: Map) -> list[Entry]:
    if isinstance(labyrinth, TreasureMap):
        return list(_treasure_entries(language, labyrinth))
    entries = (entry for entry in _ring_entries(language, labyrinth) if entry.places)
    return [*entries, *_seam_entries(language, labyrinth)]


def title_of(language: str, name: str) -> str:
    title = say(language, f"name-{name}")
    return title[:1].upper() + title[1:]


def _treasure_entries(language: str, labyrinth: TreasureMap) -> Iterator[Entry]:
    name_of = labyrinth.board.sheet.name_of
    for kind in Object:
        if not (cells := labyrinth.cells_of(kind)):
            continue
        places = []
        if kind is Object.MONSTER:
            places = [f"{name_of(cell)}: {_monster_note(language, labyrinth, cell)}" for cell in cells]
        elif cells[0] in labyrinth.items:
            places = [f"{name_of(cell)}: {say(language, f'name-{labyrinth.items[cell]}')}" for cell in cells]
        elif kind in (Object.ENTRANCE, Object.EXIT, Object.MOUTH):
            places = [name_of(cell) for cell in cells]
        about = say(language, f"paper-about-{kind}", bite=labyrinth.options.monsters_bite)
        yield Entry(kind, colour_of(kind), title_of(language, kind), about, places)
    if way := Terrain(labyrinth).best_way(labyrinth.entrance):
        yield Entry("", INK, say(language, "paper-best-way", moves=way.moves))


def _monster_note(language: str, labyrinth: TreasureMap, cell: int) -> str:
    monster = labyrinth.monster_at(cell)
    tolls = {"lives": monster.lives, "moves": monster.moves, "bombs": monster.bombs}
    notes = [say(language, f"paper-toll-{toll}", count=count) for toll, count in tolls.items() if count]
    name = [monster.name[:_MOST_OF_A_NAME]] if monster.name else []
    return ", ".join(name + (notes or [say(language, "paper-toll-none")]))


def _ring_entries(language: str, labyrinth: RingMap) -> Iterator[Entry]:
    name_of = labyrinth.board.sheet.name_of
    heaps = sorted(labyrinth.things.items())

    def counted(counts: list[tuple[int, int]]) -> list[str]:
        return [name_of(cell) + f"\xa0×{count}" * (count > 1) for cell, count in counts if count]

    for name, cells in (
        ("orodruin", labyrinth.orodruins),
        ("volcano", labyrinth.volcanoes - labyrinth.orodruins),
    ):
        yield Entry(name, colour_of(name), title_of(language, name), places=[*map(name_of, sorted(cells))])
    for ring, colour in ((Ring.TRUE, GOLD), (Ring.FALSE, FALSE_RING)):
        places = counted([(cell, heap.rings.count(ring)) for cell, heap in heaps])
        yield Entry("ring", colour, title_of(language, f"ring-{ring}"), places=places)
    yield Entry(
        "axe", INK, title_of(language, "axe"), places=counted([(cell, heap.axes) for cell, heap in heaps])
    )
    places = counted([(cell, heap.arrows) for cell, heap in heaps])
    yield Entry("arrow", INK, say(language, "paper-arrows"), places=places)
    for kind in BeastKind:
        places = [
            name_of(beast.cell) + _beast_note(language, beast)
            for beast in labyrinth.beasts
            if beast.kind is kind
        ]
        yield Entry(kind, colour_of(kind), title_of(language, kind), places=places)
    places = [name_of(start.cell) + _compass_note(language, start.compass) for start in labyrinth.starts]
    yield Entry("player", INK, say(language, "paper-starts"), places=places)
    if labyrinth.board.rocks:
        yield Entry(
            "rock", colour_of("rock"), title_of(language, "rock"), places=[say(language, "paper-about-rock")]
        )


def _beast_note(language: str, beast: BeastStart) -> str:
    if beast.heading is not None:
        return ": " + say(language, "paper-heading", way=say(language, "paper-way", side=beast.heading.name))
    return _compass_note(language, beast.compass)


def _compass_note(language: str, compass: Compass | None) -> str:
    if compass is None:
        return ""
    north, east = (say(language, "paper-way", side=side.name) for side in (compass.north, compass.east))
    return ": " + say(language, "paper-compass", north=north, east=east)


def _seam_entries(language: str, labyrinth: RingMap) -> Iterator[Entry]:
    for number, seam in enumerate(seams_of(labyrinth.board.sheet)):
        about = say(language, "paper-seam-about", number=number + 1)
        if seam.twist != PLAIN:
            about += " " + say(language, "paper-seam-twist", twist=seam.twist.name)
        colour = SEAM_COLOURS[number % len(SEAM_COLOURS)]
        yield Entry(str(number + 1), colour, say(language, "paper-seam", number=number + 1), about)
