"""Where an environment gets its labyrinths."""

from pathlib import Path
from typing import Generic, TypeVar, cast

from labirint.board import Surface
from labirint.errors import LabirintError
from labirint.maps import read_map, read_map_file
from labirint.maps.map import Map
from labirint.presets import make_map, preset_named
from labirint.text import explain

M = TypeVar("M", bound=Map)


class Labyrinths(Generic[M]):
    """A preset's labyrinth for each seed, or always the one of a map file."""

    def __init__(
        self, kind: type[M], preset: str | None, map_file: str | None, surface: Surface | None = None
    ) -> None:
        if map_file and (preset or surface):
            raise ValueError("A map file is played as it is drawn: give no preset or surface with it.")
        try:
            self._preset = preset_named(kind.game, preset)
            self._drawn = read_map(read_map_file(Path(map_file))) if map_file else None
        except LabirintError as error:
            raise ValueError(explain("en", error)) from error
        if self._drawn and not isinstance(self._drawn, kind):
            raise ValueError(f"{map_file} is a map of {self._drawn.game}, not of {kind.game}.")
        self._game, self._surface = kind.game, surface

    def make(self, seed: bytes) -> M:
        return cast(M, self._drawn or make_map(self._game, self._preset.name, seed, self._surface))
