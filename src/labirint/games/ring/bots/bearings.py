"""Where on the atlas a scrap most likely lies, and how sure that is."""

from itertools import islice
from math import log2
from typing import NamedTuple

from labirint.board import COMPASSES, Compass
from labirint.games.ring.bots.atlas import BIT, NEARBY, Atlas, compare, odds
from labirint.games.ring.bots.marks import YES, Marks, Point, is_cell
from labirint.games.ring.options import RingOptions
from labirint.notebook import Place, Placement

USUAL_CELLS = 125
_MOST_COMPARED = 40
# A wrong guess is soon refuted by following it, so even a poor one is worth having.
LEAST_CHANCE = 0.1
# Scraps seldom overlap in every mark, so a search that needs them to is not made.
_UNLIKELY_TO_LACK = 2 * BIT
# However full the atlas looks, the scrap may lie off it.
_OFF_THE_ATLAS = 0.05


class Guess(NamedTuple):
    chance: float
    placement: Placement


def compass_chances(options: RingOptions) -> dict[Compass, float]:
    """How one life may lie on another, before anything is known of the surface.

    A compass that is kept is turned only by glued edges, and none of those mirrors it along a diagonal.
    """
    if options.compass_on_landing == "random":
        return dict.fromkeys(COMPASSES, 1 / len(COMPASSES))
    chances = {"NE": 0.6, "SW": 0.14, "NW": 0.1, "SE": 0.1, "ES": 0.03, "WN": 0.03}
    return {Compass.named(name): chance for name, chance in chances.items()}


def guesses(atlas: Atlas, marks: Marks, place: Place, compasses: dict[Compass, float]) -> list[Guess]:
    """The likeliest placements of the scrap by its latest marks around `place`, best first."""
    if not atlas.walkable:
        return []
    nearby = _marks_near(marks, place)
    cells = atlas.folding.cells or USUAL_CELLS
    # Each cell has three points: its own, and half of each of its four sides.
    total = off_the_atlas = cells * max(_OFF_THE_ATLAS, 1 - len(atlas.walkable) / (3 * cells))
    most_evidence = sum(compare(point, mark, mark) for point, mark in nearby)
    weighed = []
    turns = atlas.folding.turns
    for compass in compasses:
        prior = sum(compasses.get(compass.then(turn), 0) for turn in turns) / len(turns)
        # A placement is worth a look if it could have this share of all the chances.
        least = round(BIT * log2(LEAST_CHANCE * off_the_atlas / prior))
        if least + _UNLIKELY_TO_LACK > most_evidence:
            continue
        matches, rest = atlas.matches(nearby, place, compass, max(least, BIT))
        weighed += [(prior * odds(match.evidence), match.placement) for match in matches]
        total += prior * rest
    total += sum(weight for weight, _ in weighed)
    return [Guess(weight / total, placement) for weight, placement in sorted(weighed, reverse=True)]


def _marks_near(marks: Marks, place: Place) -> list[tuple[Point, int]]:
    """That a cell is plain says next to nothing, so those marks are left out."""
    middle_x, middle_y = 2 * place[0], 2 * place[1]
    near = (
        (point, mark)
        for point, mark in islice(reversed(marks.walkable.items()), 8 * _MOST_COMPARED)
        if abs(point[0] - middle_x) <= 2 * NEARBY >= abs(point[1] - middle_y)
        and not (mark == YES and is_cell(point))
    )
    return list(islice(near, _MOST_COMPARED))
