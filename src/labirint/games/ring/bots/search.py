"""Which way to go: to the side that promises most for the turns that it takes to get there and try it."""

from collections.abc import Sequence
from typing import NamedTuple

from labirint.board import Direction
from labirint.games.ring.bots.marks import PASSABLE, WALKABLE, side_point
from labirint.games.ring.bots.outlook import Outlook
from labirint.notebook import Place, beyond

_MOST_SEARCHED = 150
# A fresh cell promises 1 to a seeker. These are what a move is worth for the atlas's sake: learning any side,
# adding one to the atlas, and testing a guess that is not settled (an agreeing wall says twice as much).
_NEW_SIDE, _NEW_TO_THE_ATLAS, _TEST = 0.05, 0.3, 0.15
_SETTLED = 0.9
# A bearer has no time to search, so a seeker tries the other sides of a cell that may be a volcano.
_SUSPECT = 5
# An open volcano promises 1 to a bearer, and a fresh cell only more sides to try.
_FRESH_CELL = 0.014
# A life is short, so a side at hand counts as less than a turn away.
_TURNS_TO_TRY = 0.5


class Lead(NamedTuple):
    route: list[Direction]
    promise: float


def best_lead(outlook: Outlook, first: Sequence[Direction], directions: Sequence[Direction]) -> Lead:
    """Its route begins with one of `first`, and is empty if nothing promises. Ties go by the order given."""
    life = outlook.life
    for way in () if life.kit.ring else life.glints:
        if way in first:
            return Lead([way], 1)
    promise = _bearers_promise if life.kit.ring else _seekers_promise
    best, best_rate = Lead([], 0), 0.0
    seen = {life.place}
    queue: list[tuple[Place, list[Direction]]] = [(life.place, [])]
    for place, route in queue:
        turns = len(route) + _TURNS_TO_TRY
        if best_rate * turns >= 1:
            break
        for direction in directions if route else first:
            there, side = beyond(place, direction), side_point(place, direction)
            walkable = outlook.belief(WALKABLE, side)
            if (rate := promise(outlook, place, direction, there, walkable) / turns) > best_rate:
                best, best_rate = Lead([*route, direction], rate * turns), rate
            is_a_way = walkable > 0 or (walkable < 0 and life.kit.ring and outlook.belief(PASSABLE, side) > 0)
            if is_a_way and there not in seen and len(queue) < _MOST_SEARCHED:
                seen.add(there)
                queue.append((there, [*route, direction]))
    return best


def _seekers_promise(outlook: Outlook, place: Place, way: Direction, there: Place, walkable: float) -> float:
    if abs(walkable) == 1:
        return outlook.freshness(there) if walkable > 0 else 0
    lesson = _NEW_SIDE
    if not walkable:
        lesson += _NEW_TO_THE_ATLAS * outlook.sureness + _SUSPECT * outlook.volcano_chance(there)
    elif abs(walkable) < _SETTLED:
        lesson += _TEST if walkable > 0 else 2 * _TEST
    return lesson + outlook.walk_chance(place, way) * outlook.freshness(there)


def _bearers_promise(outlook: Outlook, place: Place, way: Direction, there: Place, walkable: float) -> float:
    if walkable > _SETTLED:
        return _FRESH_CELL * outlook.freshness(there)
    door = outlook.door_chance(place, way, there)
    if door:
        door *= outlook.orodruin_hope(there)
    if walkable == -1:
        return door
    return door + _FRESH_CELL * outlook.walk_chance(place, way) * outlook.freshness(there)
