"""Game master for hidden labyrinths. The names here, with those in the docs on bots, are the public API."""

from typing import TYPE_CHECKING

from labirint.errors import GameError, LabirintError, MapError, OrderError

if TYPE_CHECKING:
    from labirint.api import Game, check, describe, generate

__all__ = ["Game", "GameError", "LabirintError", "MapError", "OrderError", "check", "describe", "generate"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `labirint --help` does not wait for the engine.
    if name not in __all__:
        raise AttributeError(f"module 'labirint' has no attribute {name!r}")
    from labirint import api

    return getattr(api, name)
