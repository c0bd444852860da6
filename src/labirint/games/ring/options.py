"""Ring's options and stops."""

from dataclasses import dataclass

from labirint.games.options import Options, number, one_of

# A report names the first stop that fired, in this order.
DEFAULT_STOPS = {
    "wall": False,
    "find": False,
    "death": True,
    "volcano": False,
    "sight": False,
    "beast": False,
}


@dataclass(frozen=True, slots=True)
class RingOptions(Options):
    arrows: int = number(5)
    nazgul_pace: int = number(1, least=1)
    gollum_pace: int = number(1, least=1)
    gollum_hunts: str = one_of("anyone", "bearers")
    compass_on_landing: str = one_of("keep", "random")
    bear_can_end: bool = False
