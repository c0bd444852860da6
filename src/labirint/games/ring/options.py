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
    # Zero is the game as it is written: no points, and no limit.
    points_to_win: int = number(0)
    round_limit: int = number(0)
    landing: str = one_of("anywhere", "home")
    keen_sight: bool = False
    chronicle: bool = False
