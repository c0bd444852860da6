"""Looking for the placements of one scrap on another that fit."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from typing import NamedTuple

from labirint.board import COMPASSES, DIRECTIONS, PLAIN, Compass
from labirint.notebook.cell import EMPTY, Cell, Side
from labirint.notebook.fit import LANDMARK_WEIGHT, OPEN_WEIGHT, WALL_WEIGHT, Fit, fit
from labirint.notebook.placement import UNMOVED, Place, Placement, beyond
from labirint.notebook.scrap import Scrap

# Every pair of cells votes on the offset that would put one on the other. Past this many pairs, only the
# cells that say most vote. The favourites are then compared in full.
MOST_PAIRS = 400_000
_FAVOURITES_A_RESULT = 4
_VETO = -1_000_000
_LEAST_SCORE = 3
_TURNED_MASKS = {
    compass: [sum(1 << compass[way] for way in DIRECTIONS if mask >> way & 1) for mask in range(16)]
    for compass in COMPASSES
}


class _Look(NamedTuple):
    """A cell in brief. Its sides are bit masks by direction; `plain` ones open on a cell with no barrier."""

    open: int
    plain: int
    walls: int
    blocked: int
    on: str | None

    @staticmethod
    def of(scrap: Scrap, place: Place) -> "_Look":
        cell = scrap.cells[place]
        masks, plain = [0] * len(Side), 0
        for direction, side in enumerate(cell.sides):
            masks[side] |= 1 << direction
            if side is Side.OPEN and scrap.cells[beyond(place, direction)].on == EMPTY:
                plain |= 1 << direction
        walls = masks[Side.WALL] | masks[Side.OUTER]
        return _Look(
            masks[Side.OPEN], plain, walls, masks[Side.BLOCKED], cell.on if cell.on == cell.first_on else None
        )

    def turned(self, compass: Compass) -> "_Look":
        masks = _TURNED_MASKS[compass]
        return _Look(masks[self.open], masks[self.plain], masks[self.walls], masks[self.blocked], self.on)

    def vote(self, other: "_Look", *, may_differ: bool) -> int:
        """With `may_differ`, a bomb may have opened a wall or emptied a cell."""
        contents_differ = self.on is not None and other.on is not None and self.on != other.on
        if self.plain & other.blocked or self.blocked & other.plain:
            return _VETO
        if contents_differ or self.open & other.walls or self.walls & other.open:
            return -WALL_WEIGHT if may_differ else _VETO
        return (
            OPEN_WEIGHT * (self.open & other.open).bit_count()
            + WALL_WEIGHT * ((self.walls | self.blocked) & (other.walls | other.blocked)).bit_count()
            + LANDMARK_WEIGHT * (self.on == other.on and self.on not in (None, EMPTY))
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
    over = _places_by_look(laid, nlargest(voters, laid.cells, key=lambda place: _telling(laid.cells[place])))
    under = _places_by_look(base, base.cells)
    candidates = []
    for compass in compasses:
        turned = {look.turned(compass): [compass.carry(*place) for place in at] for look, at in over.items()}
        votes = _count_votes(under, turned, may_differ=bool(blasts))
        candidates += [(vote, compass, offset) for offset, vote in votes.items() if vote >= _LEAST_SCORE]
    favourites = nlargest(limit * _FAVOURITES_A_RESULT, candidates)
    fits = (fit(base, laid, Placement(compass, *offset), blasts) for _, compass, offset in favourites)
    fitting = [one for one in fits if not one.clash and (base is not laid or one.placement != UNMOVED)]
    return nlargest(limit, fitting, key=lambda one: one.score)


def _telling(cell: Cell) -> int:
    return sum(map(bool, cell.sides)) + LANDMARK_WEIGHT * (cell.on not in (None, EMPTY))


def _places_by_look(scrap: Scrap, places: Iterable[Place]) -> dict[_Look, list[Place]]:
    by_look = defaultdict(list)
    for place in places:
        by_look[_Look.of(scrap, place)].append(place)
    return by_look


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
