"""Errors are codes with arguments. A code is a message id, and `labirint.text.explain` gives it its words."""

from collections.abc import Iterable
from typing import Self, TypeAlias

Argument: TypeAlias = str | int


class LabirintError(Exception):
    """Something that the person who caused it can understand and mend."""

    def __init__(self, code: str, /, **arguments: Argument) -> None:
        super().__init__(code)
        self.code = code
        self.arguments = arguments

    def __str__(self) -> str:
        return " ".join([self.code, *(f"{name}={value!r}" for name, value in self.arguments.items())])


class OrderError(LabirintError):
    """An order that cannot be read, or not in one way only.

    One that comes from reading a text has `start` and `end`, the place of the fault in its characters, and
    `suggestion`, the whole order mended, where one mending is likely.
    """

    start: int | None = None
    end: int | None = None
    suggestion: str | None = None

    def at(self, start: int, end: int) -> Self:
        self.start, self.end = start, end
        return self


class GameError(LabirintError):
    """A command that the game refuses. The game is as it was."""


class Fault(LabirintError):  # noqa: N818 - one entry of a MapError
    """One thing wrong with a map. `line` and `cell` (like "B3") among its arguments say where."""


class MapError(LabirintError):
    """A map that cannot be played, or not on the agreed terms, with all its faults."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__("map-faults", count=len(self.faults))

    def __str__(self) -> str:
        return "; ".join(map(str, self.faults))
