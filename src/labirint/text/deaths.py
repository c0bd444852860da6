"""What killed a Ring player. Until the game ends, this is for the referee alone."""

from labirint.games.ring.world import Death
from labirint.text.catalogue import say


def describe_death(language: str, death: Death) -> str:
    is_own_arrow = death.cause == "arrow" and death.by_name == death.name
    return say(
        language,
        "report-death",
        name=death.name,
        at=death.at,
        cause="own_arrow" if is_own_arrow else death.cause,
        by=death.by,
        killer=death.by_name or "",
    )
