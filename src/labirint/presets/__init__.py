"""Named ways to make a game, and the par of a Treasure labyrinth."""

from labirint.board import Surface
from labirint.dice import seed_from
from labirint.errors import Fault, GameError, MapError
from labirint.games.catalogue import game_named
from labirint.maps import Map, RingRecipe, TreasureRecipe, generate_ring, generate_treasure
from labirint.presets import ring, treasure
from labirint.presets.par import par
from labirint.presets.preset import Preset

__all__ = ["Preset", "default_preset", "make_map", "par", "preset_named", "presets_of"]

_PRESETS = (*ring.PRESETS, *treasure.PRESETS)
_DEFAULTS = {"ring": "classic", "treasure": "standard"}
# A third or more of the labyrinths are in a preset's band, so these never run out.
_ATTEMPTS = 200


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
    if chosen.par is None:
        return generate_treasure(seed, chosen.recipe)
    return _generate_with_par(seed, chosen.recipe, chosen.par)


def _generate_with_par(seed: bytes, recipe: TreasureRecipe, band: range) -> Map:
    for attempt in range(_ATTEMPTS):
        labyrinth = generate_treasure(seed_from(f"{seed.hex()} {attempt}"), recipe)
        if par(labyrinth) in band:
            return labyrinth
    raise MapError([Fault("map-recipe")])
