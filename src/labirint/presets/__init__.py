"""Named ways to make a game, and the par of a Treasure labyrinth."""

from labirint.board import Surface
from labirint.errors import GameError
from labirint.games.catalogue import game_named
from labirint.maps import Map, RingRecipe, generate_ring, generate_treasure
from labirint.presets import ring, treasure
from labirint.presets.par import par
from labirint.presets.preset import Preset

__all__ = ["Preset", "default_preset", "make_map", "par", "preset_named", "presets_of"]

_PRESETS = (*ring.PRESETS, *treasure.PRESETS)
_DEFAULTS = {"ring": "classic", "treasure": "standard"}


def presets_of(game: str) -> dict[str, Preset]:
    """By name, in the order that they are offered."""
    kind = game_named(game)
    return {preset.name: preset for preset in _PRESETS if preset.game == kind.name}


def default_preset(game: str) -> Preset:
    """The game as it is written."""
    return presets_of(game)[_DEFAULTS[game]]


def preset_named(game: str, name: str | None) -> Preset:
    if name is None:
        return default_preset(game)
    presets = presets_of(game)
    if name not in presets:
        raise GameError("preset-unknown", preset=name, known=", ".join(presets))
    return presets[name]


def make_map(game: str, preset: str | None, seed: bytes, surface: Surface | None = None) -> Map:
    chosen = preset_named(game, preset)
    if isinstance(chosen.recipe, RingRecipe):
        return generate_ring(seed, chosen.recipe, surface)
    if surface not in (None, Surface.PLANE):
        raise GameError("preset-no-surface")
    return generate_treasure(seed, chosen.recipe)
