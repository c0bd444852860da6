"""Treasure's options."""

from dataclasses import dataclass

from labirint.games.options import Options, number, one_of


@dataclass(frozen=True, slots=True)
class TreasureOptions(Options):
    """The last three are ours, not the source's. `comeback` is in moves; with 0, to perish ends the run."""

    lives: int = number(5, least=1)
    bombs: int = number(3)
    ladders: int = number(1)
    monsters_bite: str = one_of("always", "once")
    compass: bool = False
    signs: bool = False
    comeback: int = number(0)
