"""One game with a bot in every seat."""

from collections.abc import Sequence
from typing import Any

from labirint.bots.arena.result import Result
from labirint.bots.bot import BotClass
from labirint.errors import GameError
from labirint.games.registry import game_named
from labirint.maps import Map


def play_bots(labyrinth: Map, seats: Sequence[BotClass], seed: bytes, limit: int) -> list[Result]:
    """Each seat's result, after the end or `limit` turns, by the game's `arena.play`."""
    return game_named(labyrinth.game).part("arena.play", _no_arena)(labyrinth, seats, seed, limit)


def _no_arena(labyrinth: Any, seats: Sequence[BotClass], seed: bytes, limit: int) -> list[Result]:
    raise GameError("table-not-in-this-game")
