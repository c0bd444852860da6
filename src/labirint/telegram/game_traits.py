"""What the bot asks of a game that differs from one game to another.

Only the menus of new games, in `handlers/new_game.py` and `handlers/routing.py`, name games besides.
"""

from labirint.games import Json
from labirint.games.catalogue import GameKind
from labirint.games.reports import Report
from labirint.games.steps import Bomb, Drop, Throw, Wait

EASIEST_FIRST = ("treasure", "ring")
DROPPABLE = ("arrows", "axe", "ring")
_NOTABLE_EVENTS = ("killed", "found", "got", "hurt", "lost")


def has_rounds(view: Json) -> bool:
    """Whether players move together, by programs that wait for a round."""
    return "round" in view


def is_notable(report: Report) -> bool:
    """Whether something happened to the player, beyond the step that they ordered."""
    return report.displaces or any(event.type in _NOTABLE_EVENTS for event in report.events)


def things_to_drop(last: Report | None) -> list[str]:
    if last is None or last.kit is None:
        return ["arrows"]
    return [thing for thing in DROPPABLE if getattr(last.kit, thing)]


def keys_of(game: GameKind) -> list[str]:
    """Its keys besides the four ways and the notebook, the most used first."""
    by_step = ((Wait, "wait"), (Bomb, "bomb"), (Throw, "throw"), (Drop, "drop"))
    first, *others = (key for step, key in by_step if step in game.steps)
    return [first, *["shoot", "axe"] * game.weapons, *others]
