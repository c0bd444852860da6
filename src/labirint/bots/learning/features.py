"""Observations as flat vectors of named features."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

Observation: TypeAlias = NDArray[np.float32]

# A count has no true limit, so greater ones are shown as this.
MOST = 1000


class Features:
    """Flags are 0 or 1, and counts from 0 to `MOST`."""

    def __init__(self, flags: Iterable[str], counts: Iterable[str]) -> None:
        self._highest = dict.fromkeys(flags, 1) | dict.fromkeys(counts, MOST)
        self.names = tuple(self._highest)
        self._places = {name: place for place, name in enumerate(self.names)}

    def space(self) -> Space[Observation]:
        highest = np.array(list(self._highest.values()), np.float32)
        return Box(np.zeros_like(highest), highest, dtype=np.float32)

    def vector(self, flags: Iterable[str], counts: Mapping[str, int]) -> Observation:
        """What is not named is 0."""
        vector = np.zeros(len(self.names), np.float32)
        for name in flags:
            vector[self._places[name]] = 1
        for name, count in counts.items():
            vector[self._places[name]] = min(count, MOST)
        return vector


def by_direction(name: str) -> dict[str, str]:
    """By a direction's letter: the name of a feature for that direction."""
    return {letter: f"{name}_{letter}" for letter in "NESW"}
