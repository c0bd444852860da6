"""A new map's text. A module of its own, so that the worker for a first game starts quickly."""

from labirint.board import Surface
from labirint.dice import new_seed
from labirint.maps import write_map
from labirint.presets import make_map


def new_map_text(game: str, preset: str | None, surface: str | None, seed: bytes | None = None) -> str:
    return write_map(make_map(game, preset, seed or new_seed(), Surface(surface) if surface else None))
