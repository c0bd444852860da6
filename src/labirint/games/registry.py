"""The one list of games. Each is loaded when it is first asked for."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from labirint.errors import GameError

if TYPE_CHECKING:
    from labirint.games.spec import GameSpec, Offer

# By name, the game's folder. They are offered in this order.
PACKAGES = {
    "ring": "labirint.games.ring",
    "treasure": "labirint.games.treasure",
    "terra": "labirint.games.terra",
}


@cache
def game_named(name: str) -> "GameSpec":
    if name not in PACKAGES:
        raise GameError("table-game-unknown", game=name, known=", ".join(PACKAGES))
    spec: GameSpec = import_module(f"{PACKAGES[name]}.spec").SPEC
    return spec


def all_games() -> list["GameSpec"]:
    return [*map(game_named, PACKAGES)]


def folder_of(game: str) -> Path:
    return Path(import_module(PACKAGES[game]).__path__[0])


def all_offers() -> list[tuple[str, "Offer"]]:
    """Each with its game, the easiest first."""
    offers = [(game.name, offer) for game in all_games() for offer in game.offers]
    return sorted(offers, key=lambda one: one[1].place)
