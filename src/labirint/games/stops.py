"""What cancels the rest of a program."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from labirint.games.reports import Event


class Stop(NamedTuple):
    """One with no `default` cannot be set, and always fires."""

    name: str
    events: tuple[type[Event], ...]
    default: bool | None = None


class Stops:
    """A game's stops. A report names the first that fired, in this order."""

    def __init__(self, *stops: Stop) -> None:
        self.defaults = {stop.name: stop.default for stop in stops if stop.default is not None}
        self._ranks = {event: rank for rank, stop in enumerate(stops) for event in stop.events}
        self._names = [stop.name for stop in stops]

    def first_fired(self, settings: Mapping[str, bool], events: Iterable[Event]) -> str | None:
        first = None
        for event in events:
            rank = self._ranks.get(type(event))
            if rank is not None and settings.get(self._names[rank], True) and (first is None or rank < first):
                first = rank
        return None if first is None else self._names[first]
