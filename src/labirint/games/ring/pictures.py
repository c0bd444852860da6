"""Ring on paper."""

from collections import defaultdict
from collections.abc import Iterator
from types import MappingProxyType

from labirint.board import PLAIN, Compass
from labirint.games.ring.rules.map import BeastKind, BeastStart, Ring, RingMap
from labirint.maps.seams import seams_of
from labirint.render.page import GOLD, INK, PALE_GOLD, PALE_RED, RED, SOFT_INK, STONE
from labirint.render.pictures import Entry, Pictures, Tallies, title_of
from labirint.render.plan import SEAM_COLOURS, Plan
from labirint.text import say

FALSE_RING = "#7d879e"


class RingPictures(Pictures[RingMap]):
    colours = MappingProxyType(
        {GOLD: ("ring",), RED: ("orodruin", "bear", "nazgul", "gollum"), SOFT_INK: ("rock",)}
    )
    warnings = ("volcano", "paw")
    roster = MappingProxyType({"player": 40, "compass": 24, "cells": 62, "arrows": 26, "axe": 17, "ring": 17})

    def draw(self, plan: Plan, labyrinth: RingMap) -> None:
        icons: dict[int, list[tuple[str, str]]] = defaultdict(list)
        for cell in sorted(labyrinth.board.rocks):
            plan.tint(cell, STONE)
            icons[cell].append(("rock", SOFT_INK))
        for cell in sorted(labyrinth.volcanoes):
            plan.tint(cell, PALE_RED)
            icons[cell].append(("orodruin", RED) if cell in labyrinth.orodruins else ("volcano", INK))
        plan.rule()
        for start in labyrinth.starts:
            icons[start.cell].append(("player", INK))
        for beast in labyrinth.beasts:
            icons[beast.cell].append((beast.kind, self.colour_of(beast.kind)))
        for cell, heap in labyrinth.things.items():
            if Ring.TRUE in heap.rings:
                plan.tint(cell, PALE_GOLD)
            icons[cell] += [
                ("ring", GOLD if ring is Ring.TRUE else FALSE_RING) for ring in Ring if ring in heap.rings
            ]
            icons[cell] += [
                (name, INK) for name, count in (("axe", heap.axes), ("arrow", heap.arrows)) if count
            ]
        for cell, crowd in icons.items():
            plan.draw_crowd(cell, list(dict.fromkeys(crowd)))

    def tallies(self, labyrinth: RingMap) -> Tallies:
        stocks = [("arrow", "arrows", labyrinth.options.arrows), ("grave", "deaths", 0)]
        return Tallies("rounds", stocks, ("axe", "ring"))

    def legend(self, language: str, labyrinth: RingMap) -> list[Entry]:
        entries = (entry for entry in self._entries(language, labyrinth) if entry.places)
        return [*entries, *_seam_entries(language, labyrinth)]

    def _entries(self, language: str, labyrinth: RingMap) -> Iterator[Entry]:
        name_of = labyrinth.board.sheet.name_of
        heaps = sorted(labyrinth.things.items())

        def counted(counts: list[tuple[int, int]]) -> list[str]:
            return [name_of(cell) + f"\xa0×{count}" * (count > 1) for cell, count in counts if count]

        for name, cells in (
            ("orodruin", labyrinth.orodruins),
            ("volcano", labyrinth.volcanoes - labyrinth.orodruins),
        ):
            yield Entry(
                name, self.colour_of(name), title_of(language, name), places=[*map(name_of, sorted(cells))]
            )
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
            yield Entry(kind, self.colour_of(kind), title_of(language, kind), places=places)
        places = [name_of(start.cell) + _compass_note(language, start.compass) for start in labyrinth.starts]
        yield Entry("player", INK, say(language, "paper-starts"), places=places)
        if labyrinth.board.rocks:
            yield Entry(
                "rock",
                self.colour_of("rock"),
                title_of(language, "rock"),
                places=[say(language, "paper-about-rock")],
            )


PICTURES = RingPictures()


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
