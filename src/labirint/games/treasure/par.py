"""How hard a Treasure labyrinth is."""

from labirint.bots import bot_class
from labirint.dice import seed_from
from labirint.games import Json
from labirint.games.treasure.arena import play_treasure
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.shortest import shortest_way
from labirint.games.treasure.rules.terrain import Terrain

_SEEDS = tuple(seed_from(f"par {number}") for number in range(5))
_MIDDLE = len(_SEEDS) // 2
# Par is worked out inside a request. This is five steps for each cell of a standard sheet.
_MOST_STEPS = 2000


def par(labyrinth: TreasureMap) -> int | None:
    """The strong bot's median moves over fixed seeds, or None if most of its runs do not escape."""
    strong = bot_class("treasure", "strong")
    escapes: list[int] = []
    for runs, seed in enumerate(_SEEDS, start=1):
        run = play_treasure(labyrinth, strong, seed, _MOST_STEPS)
        if run.won:
            escapes.append(run.length)
        elif runs - len(escapes) > _MIDDLE:
            return None
    # A run that did not escape ranks after all that did.
    return sorted(escapes)[_MIDDLE]


def measure(labyrinth: TreasureMap) -> Json:
    way = Terrain(labyrinth).best_way(labyrinth.entrance)
    return {"par": par(labyrinth), "best_way": way and way.moves, "shortest_way": shortest_way(labyrinth)}
