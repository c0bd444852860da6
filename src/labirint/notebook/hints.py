"""Looking for the placements of one scrap on another that fit."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import nlargest
from typing import NamedTuple

from labirint.board import PLAIN, Compass
from labirint.notebook.cell import EMPTY, Cell, Side
from labirint.notebook.fit import LANDMARK_WEIGHT, OPEN_WEIGHT, WALL_WEIGHT, Fit, fit
from labirint.notebook.placement import UNMOVED, Place, Placement
from labirint.notebook.scrap import Scrap

# Every pair of cells votes on the offset that would put one on the other. Past this many pairs, only the
# cells that say most vote. The favourites are then compared in full.
MOST_PAIRS = 400_000
_FAVOURITES_A_RESULT = 4
_VETO = -1_000_000
_LEAST_SCORE = 3


class _Look(NamedTuple):
    """A cell in brief. Its sides are bit masks by direction."""

    open: int
    walls: int
    blocked: int
    on: str | None

    @staticmethod
    def of(cell: Cell, compass: Compass) -> "_Look":
        masks = [0] * len(Side)
        for direction, side in zip(compass, cell.sides, strict=True):
            masks[side] |= 1 << direction
        return _Look(masks[Side.OPEN], masks[Side.WALL] | masks[Side.OUTER], masks[Side.BLOCKED], cell.on)

    def vote(self, other: "_Look", *, may_differ: bool) -> int:
        contents_differ = self.on is not None and other.on is not None and self.on != other.on
        if contents_differ or self.open & other.walls or self.walls & other.open:
            return -LANDMARK_WEIGHT if may_differ else _VETO
        return (
            OPEN_WEIGHT * (self.open & other.open).bit_count()
            + WALL_WEIGHT * ((self.walls | self.blocked) & (other.walls | other.blocked)).bit_count()
            + LANDMARK_WEIGHT * (self.on == other.on and self.on not in (None, EMPTY))
            - LANDMARK_WEIGHT * bool(self.open & other.blocked or self.blocked & other.open)
        )


def placements(
    base: Scrap,
    laid: Scrap,
    compasses: Sequence[Compass] = (PLAIN,),
    blasts: Mapping[str, int] | None = None,
    limit: int = 5,
) -> list[Fit]:
    """The best placements that do not clash, best first. Lay a scrap on itself to see where it may repeat."""
    voters = max(1, MOST_PAIRS // (len(base.cells) * len(compasses)))
    cells = nlargest(voters, laid.cells.items(), key=lambda item: _telling(item[1]))
    under = _places_by_look([*base.cells.items()], PLAIN)
    candidates = []
    for compass in compasses:
        votes = _count_votes(under, _places_by_look(cells, compass), may_differ=bool(blasts))
        candidates += [(vote, compass, offset) for offset, vote in votes.items() if vote >= _LEAST_SCORE]
    favourites = nlargest(limit * _FAVOURITES_A_RESULT, candidates)
    fits = (fit(base, laid, Placement(compass, *offset), blasts) for _, compass, offset in favourites)
    fitting = [one for one in fits if not one.clash and (base is not laid or one.placement != UNMOVED)]
    return nlargest(limit, fitting, key=lambda one: one.score)


def _telling(cell: Cell) -> int:
    return sum(map(bool, cell.sides)) + LANDMARK_WEIGHT * (cell.on not in (None, EMPTY))


def _places_by_look(cells: list[tuple[Place, Cell]], compass: Compass) -> dict[_Look, list[Place]]:
    places = defaultdict(list)
    for place, cell in cells:
        places[_Look.of(cell, compass)].append(compass.carry(*place))
    return places


def _count_votes(
    under: dict[_Look, list[Place]], over: dict[_Look, list[Place]], *, may_differ: bool
) -> dict[Place, int]:
    votes: dict[Place, int] = defaultdict(int)
    for look, places in under.items():
        for other, other_places in over.items():
            if vote := look.vote(other, may_differ=may_differ):
                for x, y in places:
                    for other_x, other_y in other_places:
                        votes[x - other_x, y - other_y] += vote
    return votes
