"""Named ways to make a labyrinth. A game lists its own as `presets.PRESETS`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from labirint.board import Surface
from labirint.errors import GameError
from labirint.games import Json
from labirint.games.options import Options
from labirint.games.registry import game_named
from labirint.maps import Map
from labirint.maps.map import format_of
from labirint.text import say


@dataclass(frozen=True)
class Preset:
    """`turns` is a typical game's length. The `is_default` one is the game as it is written.

    `recipe` is for the game's generator, and has the `options`.
    """

    name: str
    turns: int
    recipe: Any = None
    is_default: bool = False

    @property
    def options(self) -> Options:
        return self.recipe.options if self.recipe else Options()

    def make(self, seed: bytes, surface: Surface | None = None) -> Map:
        raise NotImplementedError

    def describe_changes(self, language: str) -> list[str]:
        """A phrase for each thing that differs from the game as it is written; options aside."""
        return []

    def describe_counts(self, language: str, names: Iterable[str]) -> list[str]:
        """Of the recipe's fields with these names, those that are not the usual."""
        recipe, usual = self.recipe, type(self.recipe)()
        return [
            say(
                language,
                "preset-count",
                thing=say(language, f"preset-count-{name.replace('_', '-')}"),
                count=getattr(recipe, name),
                usual=getattr(usual, name),
            )
            for name in names
            if getattr(recipe, name) != getattr(usual, name)
        ]

    def to_json(self) -> Json:
        return {"name": self.name, "turns": self.turns, "options": self.options.differences()}


def presets_of(game: str) -> dict[str, Preset]:
    """By name, in the order that they are offered."""
    return {preset.name: preset for preset in game_named(game).part("presets.PRESETS", list[Preset]())}


def preset_named(game: str, name: str | None) -> Preset:
    """With no name, the default."""
    presets = presets_of(game)
    for preset in presets.values():
        if preset.name == name or (name is None and preset.is_default):
            return preset
    raise GameError("preset-unknown", preset=name or "", known=", ".join(presets))


def make_map(game: str, preset: str | None, seed: bytes, surface: Surface | None = None) -> Map:
    chosen = preset_named(game, preset)
    check_surface(game, surface)
    return chosen.make(seed, surface)


def check_surface(game: str, surface: Surface | None) -> None:
    if surface not in (None, Surface.PLANE) and "surface" not in format_of(game).keys:
        raise GameError("preset-no-surface", game=game)
