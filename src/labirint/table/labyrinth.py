"""A labyrinth as a game keeps it: its literal map, its options and its seed, and the commitment to them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any

from labirint.games import Json
from labirint.maps import Map, read_map

_COMMITMENT_TAG = "labirint-commitment-1"


@dataclass(frozen=True)
class Labyrinth:
    """`options` has every option, as the game began. In a game with no chance in it the seed is only salt."""

    text: str
    options: Json
    seed: bytes
    uploaded: bool = True

    @classmethod
    def of(
        cls, text: str, seed: bytes, changes: Mapping[str, object] | None = None, *, uploaded: bool = True
    ) -> "Labyrinth":
        """`changes` override the map's own options. Raises MapError or GameError."""
        drawn = read_map(text)
        labyrinth = cls(text, drawn.options.changed(changes or {}).to_json(), seed, uploaded)
        # Fills the cached property, so that the text is read once.
        vars(labyrinth)["map"] = labyrinth._with_options(drawn)
        return labyrinth

    @cached_property
    def map(self) -> Map:
        return self._with_options(read_map(self.text))

    def _with_options(self, drawn: Map) -> Map:
        options: Any = drawn.options.changed(self.options)
        return replace(drawn, options=options)

    @property
    def committed_text(self) -> str:
        options = json.dumps(self.options, sort_keys=True, separators=(",", ":"))
        return "\n".join([_COMMITMENT_TAG, self.seed.hex(), options, self.text])

    @cached_property
    def commitment(self) -> str:
        return sha256(self.committed_text.encode(errors="surrogatepass")).hexdigest()

    def to_json(self) -> Json:
        return {
            "map": self.text,
            "options": self.options,
            "seed": self.seed.hex(),
            "uploaded": self.uploaded,
            "commitment": self.commitment,
        }

    @classmethod
    def from_json(cls, saved: Json) -> "Labyrinth":
        return cls(saved["map"], saved["options"], bytes.fromhex(saved["seed"]), saved["uploaded"])
