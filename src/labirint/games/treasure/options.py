"""Treasure's options and stops."""

from dataclasses import dataclass

from labirint.games.options import Options, number, one_of

DEFAULT_STOPS = {"hurt": True, "find": False}


@dataclass(frozen=True, slots=True)
class TreasureOptions(Options):
    lives: int = number(5, least=1)
    bombs: int = number(3)
    ladders: int = number(1)
    monsters_bite: str = one_of("always", "once")
