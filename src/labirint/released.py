"""Released import paths whose names now live in a game's folder. Each is loaded when it is asked for."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

# By released module, and then by the module under `labirint.games` that has them now.
_MOVED = {
    "labirint.games.steps": {"ring.steps": "Drop Throw THROW", "treasure.steps": "Bomb BOMBS"},
    "labirint.maps": {
        "ring.maps.generator": "generate_ring",
        "ring.maps.recipe": "RingRecipe",
        "treasure.maps.generator": "complete_draft generate_treasure",
        "treasure.maps.recipe": "TreasureRecipe",
        "treasure.maps.standard": "best_way_cells",
    },
    "labirint.notebook": {
        "ring.cell": "Heap VOLCANO",
        "ring.notebook": "RingNotebook",
        "treasure.notebook": "TreasureNotebook",
    },
}


def moved_from(module: str) -> Callable[[str], Any]:
    """A module's `__getattr__`."""

    def find(name: str) -> Any:
        for home, names in _MOVED[module].items():
            if name in names.split():
                return getattr(import_module(f"labirint.games.{home}"), name)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    return find
