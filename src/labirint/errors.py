"""Errors are codes with arguments. A code is a message id, and `labirint.text.explain` gives it its words."""

from collections.abc import Iterable
from typing import TypeAlias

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
    """An order that cannot be read, or not in one way only."""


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
