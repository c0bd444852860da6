"""How hard a Treasure labyrinth is."""

from statistics import median_low

from labirint.bots import bot_class
from labirint.bots.arena.treasure import play_treasure
from labirint.dice import seed_from
from labirint.games.treasure.map import TreasureMap

_SEEDS = tuple(seed_from(f"par {number}") for number in range(5))
# The bot never needs nearly so many steps a cell; this only bounds the work.
_STEPS_A_CELL = 10
_NEVER = 1 << 62


def par(labyrinth: TreasureMap) -> int | None:
    """The strong bot's median moves over fixed seeds, or None if most of its runs do not escape."""
    strong = bot_class("treasure", "strong")
    limit = _STEPS_A_CELL * labyrinth.board.sheet.size
    runs = (play_treasure(labyrinth, strong, seed, limit) for seed in _SEEDS)
    moves = median_low(run.length if run.won else _NEVER for run in runs)
    return None if moves == _NEVER else moves
