"""Ring's options."""

from dataclasses import dataclass

from labirint.games.options import Options, number, one_of


@dataclass(frozen=True, slots=True)
class RingOptions(Options):
    arrows: int = number(5)
    nazgul_pace: int = number(1, least=1)
    gollum_pace: int = number(1, least=1)
    gollum_hunts: str = one_of("anyone", "bearers")
    compass_on_landing: str = one_of("keep", "random")
    bear_can_end: bool = False
