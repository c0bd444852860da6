"""How a walker's reports answer the conditions, and show the way along a corridor."""

from collections.abc import Sequence

from labirint.board import DIRECTIONS, Direction
from labirint.games.conditions import Conditions, is_a
from labirint.games.reports import Event
from labirint.games.treasure import events

_EMPTY = events.Arrived("empty")
_WAYS_OF_A_FORK = 3


class _SeenSides(Conditions):
    def is_wall_seen(self, told: Sequence[Event], direction: Direction) -> bool:
        return direction not in _open_sides(told[-1])

    def corridor_after(self, told: Sequence[Event], direction: Direction) -> Direction | None:
        ways = [way for way in _open_sides(told[-1]) if way != direction.opposite]
        is_warned = isinstance(told[-1], events.Here) and bool(told[-1].danger)
        return ways[0] if told[0] == _EMPTY and len(ways) == 1 and not is_warned else None


def _open_sides(here: Event) -> list[Direction]:
    return [way for way in DIRECTIONS if way.name not in here.walls] if isinstance(here, events.Here) else []


CONDITIONS = _SeenSides(
    wall=lambda event: event == events.Refused("wall"),
    passed=is_a(events.Arrived),
    find=is_a(events.Got, events.Healed),
    hurt=is_a(events.Hurt),
    fork=lambda event: len(_open_sides(event)) >= _WAYS_OF_A_FORK,
)
