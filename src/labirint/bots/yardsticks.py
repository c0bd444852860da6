"""What a finished game can be compared with."""

from typing import Any

from labirint.games import Json
from labirint.games.registry import game_named
from labirint.maps import Map


def yardsticks_of(labyrinth: Map) -> Json:
    """Its `par`, `best_way` and `shortest_way` in moves, where the game's `par.measure` has them."""
    none: Json = dict.fromkeys(("par", "best_way", "shortest_way"))
    return none | game_named(labyrinth.game).part("par.measure", _unmeasured)(labyrinth)


def _unmeasured(labyrinth: Any) -> Json:
    return {}
