"""Terra's options."""

from dataclasses import dataclass

from labirint.games.options import Options, number


@dataclass(frozen=True, slots=True)
class TerraOptions(Options):
    bullets: int = number(3)
    grenades: int = number(3)
    river_pull: int = number(1, least=1)
    outer_wall_told: bool = False
    quiet_rounds: int = number(100, least=1)
