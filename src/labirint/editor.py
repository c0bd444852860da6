"""A draft in the editor: a blank one, how it stands on a duel's terms, and finishing it. All long work."""

from typing import Any, Generic, NamedTuple, TypeVar

from labirint.board import Surface
from labirint.dice import new_seed
from labirint.errors import Fault, MapError
from labirint.games import Json
from labirint.games.registry import game_named
from labirint.maps import Draft, Map, draft_from_json, draft_of, map_of, strict_faults
from labirint.presets import Preset, check_surface, preset_named
from labirint.table.setup import Terms

M = TypeVar("M", bound=Map)


class Verdict(NamedTuple):
    """A map that `fits` can be played on the terms, and any `faults` that it has are only advice."""

    playable: bool
    fits: bool
    faults: list[Fault]
    best_way: Json | None = None


class Editor(Generic[M]):
    """A game's `editor.EDITOR`."""

    def blank_size(self, preset: Preset, surface: Surface) -> tuple[int, int]:
        sized = preset.recipe or preset.make(new_seed(), surface).board.sheet
        return sized.width, sized.height

    def blank(self, width: int, height: int) -> Json:
        """What a blank draft has drawn already, in a draft's keys."""
        return {}

    def guidance(self, terms: str) -> Json:
        """What the page needs besides a verdict, such as how many of each thing are `wanted`."""
        return {"wanted": {}}

    def judge(self, drawn: M, terms: str) -> Verdict:
        """Of a playable map."""
        return Verdict(playable=True, fits=True, faults=strict_faults(drawn))

    def difficulty(self, drawn: M) -> Json:
        """Of a playable map."""
        return {}

    def finish(self, drawn: M, terms: str, seed: bytes) -> M:
        raise MapError([Fault("map-no-finishing")])

    def duel_terms(self, terms: Terms, preset: str | None) -> tuple[Terms, str | None]:
        """The terms in full, and the preset of generated labyrinths."""
        return terms, preset


def editor_of(game: str) -> Editor[Any]:
    return game_named(game).part("editor.EDITOR", Editor[Any]())


def blank_draft(game: str, preset: str | None, surface: Surface | None) -> Draft:
    chosen = preset_named(game, preset)
    check_surface(game, surface)
    surface = surface or Surface.PLANE
    width, height = editor_of(game).blank_size(chosen, surface)
    sheet = {"width": width, "height": height, "surface": surface.value}
    sheet |= editor_of(game).blank(width, height)
    return draft_from_json({"game": game, "rules": chosen.options.differences(), **sheet})


def judge_draft(draft: Draft, terms: str) -> Verdict:
    try:
        drawn = map_of(draft)
    except MapError as error:
        return Verdict(playable=False, fits=False, faults=list(error.faults))
    return editor_of(drawn.game).judge(drawn, terms)


def measure_draft(draft: Draft) -> Json:
    return editor_of(draft.labyrinth.game).difficulty(map_of(draft))


def finish_draft(draft: Draft, terms: str, seed: bytes) -> Draft:
    return draft_of(editor_of(draft.labyrinth.game).finish(draft.labyrinth, terms, seed))
