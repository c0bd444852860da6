"""Laying one scrap on another: where they agree and where they clash."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from labirint.notebook.cell import EMPTY, Cell, Side
from labirint.notebook.placement import OFFSETS, UNMOVED, Place, Placement, beyond
from labirint.notebook.scrap import Scrap

# How much a matching fact says for a placement: the rarer the fact, the more.
OPEN_WEIGHT, WALL_WEIGHT, LANDMARK_WEIGHT = 1, 2, 8
_AGREEMENT = {
    Side.OPEN: OPEN_WEIGHT,
    Side.WALL: WALL_WEIGHT,
    Side.BLOCKED: WALL_WEIGHT,
    Side.BLASTED: WALL_WEIGHT,
    Side.OUTER: WALL_WEIGHT,
}


@dataclass(slots=True)
class Fit:
    """Places are the base's. `score` weighs the facts that match; it says nothing once there is a clash."""

    placement: Placement
    agree: list[Place] = field(default_factory=list)
    clash: list[Place] = field(default_factory=list)
    score: int = 0


def fit(
    base: Scrap, laid: Scrap, placement: Placement = UNMOVED, blasts: Mapping[str, int] | None = None
) -> Fit:
    """Compare two scraps. A true placement never clashes.

    `blasts` counts the walls and objects that were blown up on neither of them, by `Blast.what`
    (see `Notebook.blasts_between`). So many differences of each kind are no clash.
    """
    comparison = _Comparison(base, laid, placement)
    for place, cell in laid.cells.items():
        comparison.compare(place, cell)
    comparison.compare_landmarks()
    return comparison.finish(blasts or {})


class _Comparison:
    def __init__(self, base: Scrap, laid: Scrap, placement: Placement) -> None:
        self.base, self.laid, self.placement = base, laid, placement
        self.scores: Counter[Place] = Counter()
        self.clash: set[Place] = set()
        # By what a bomb would have had to destroy: the differences that it would explain, and their places.
        self.changes: dict[str, dict[object, list[Place]]] = defaultdict(lambda: defaultdict(list))

    def compare(self, place: Place, cell: Cell) -> None:
        onto = self.placement.carry(place)
        under = self.base.cells.get(onto)
        if under is not None:
            self._compare_contents(onto, under, cell)
        for direction, side in enumerate(cell.sides):
            if side:
                self._compare_side(place, onto, direction, side)

    def _compare_contents(self, onto: Place, under: Cell, cell: Cell) -> None:
        first, second = under.first_on, cell.first_on
        if under.contradicts(cell):
            self.clash.add(onto)
        if first is None or second is None:
            return
        if first == second:
            self.scores[onto] += 0 if first == EMPTY else LANDMARK_WEIGHT
        elif EMPTY not in (first, second):
            self.clash.add(onto)
        elif under.on != cell.on:
            self.changes[second if first == EMPTY else first][onto].append(onto)

    def _compare_side(self, place: Place, onto: Place, direction: int, side: Side) -> None:
        turned = self.placement.compass[direction]
        there = beyond(onto, turned)
        under = self.base.side(onto, turned)
        if not under:
            return
        if Side.BLOCKED in (side, under) and Side.OPEN in (side, under):
            hidden = (self.base.cells.get(there), self.laid.cells.get(beyond(place, direction)))
            if any(cell and cell.on == EMPTY for cell in hidden):
                self.clash.add(onto)
        elif Side.OUTER in (side, under) and (side.is_open or under.is_open):
            self.clash.add(onto)
        elif Side.OPEN in (side, under) and (side.is_wall or under.is_wall):
            self.changes["wall"][frozenset((onto, there))].append(onto)
        else:
            self.scores[onto] += min(_AGREEMENT[side], _AGREEMENT[under])

    def compare_landmarks(self) -> None:
        """A labyrinth has one of each landmark, and nothing lies beyond its outer wall."""
        base, laid, placement = self.base, self.laid, self.placement
        for landmark in base.landmarks.keys() & laid.landmarks.keys():
            if len(places := {base.landmarks[landmark], placement.carry(laid.landmarks[landmark])}) > 1:
                self.clash |= places
        for direction, edge in base.edges.items():
            self.clash.update(_past(edge, direction, map(placement.carry, laid.cells)))
        for direction, edge in laid.edges.items():
            self.clash.update(_past(placement.carry(edge), placement.compass[direction], base.cells))

    def finish(self, blasts: Mapping[str, int]) -> Fit:
        differing: set[Place] = set()
        for what, changes in self.changes.items():
            places = {place for change in changes.values() for place in change}
            differing |= places
            if len(changes) > blasts.get(what, 0):
                self.clash |= places
        agree = [place for place in self.scores if place not in self.clash and place not in differing]
        score = sum(self.scores[place] for place in agree)
        return Fit(self.placement, agree, sorted(self.clash), score)


def _past(edge: Place, direction: int, places: Iterable[Place]) -> list[Place]:
    east, south = OFFSETS[direction]
    return [(x, y) for x, y in places if east * (x - edge[0]) + south * (y - edge[1]) > 0]
