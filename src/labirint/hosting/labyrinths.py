"""Hosted games' labyrinths, uploaded or generated, and the terms that a duel's must meet."""

from dataclasses import replace
from threading import Lock

from cachetools import LRUCache, cached

from labirint.board import Surface
from labirint.dice import new_seed
from labirint.errors import GameError
from labirint.games import Json
from labirint.games.treasure.map import TreasureMap
from labirint.games.treasure.shortest import shortest_way
from labirint.games.treasure.terrain import Terrain
from labirint.hosting.game import Change
from labirint.hosting.hosting import Hosting
from labirint.maps import TreasureRecipe, write_map
from labirint.presets import make_map, par, preset_named
from labirint.table import Labyrinth, Terms
from labirint.table.commands import LockLabyrinth

_OPEN_TERMS = ("standard", "any")


def make_labyrinth(
    game: str,
    text: str | None = None,
    preset: str | None = None,
    surface: str | None = None,
    options: Json | None = None,
) -> Labyrinth:
    """The map in `text`, or else a new one. This is long work."""
    if text is not None and (preset or surface):
        raise GameError("hosting-plan-map-and-preset")
    drawn = text
    if drawn is None:
        drawn = write_map(make_map(game, preset, new_seed(), Surface(surface) if surface else None))
    return Labyrinth.of(drawn, new_seed(), options, uploaded=text is not None)


def terms_named(game: str, terms: Terms, preset: str | None) -> tuple[Terms, str | None]:
    """The terms in full, and the preset of generated labyrinths. A smaller preset is terms of its own."""
    chosen = preset if terms.name in _OPEN_TERMS else terms.name
    recipe = preset_named(game, chosen).recipe
    assert isinstance(recipe, TreasureRecipe)
    standard = TreasureRecipe()
    if terms.name == "any":
        return terms, chosen
    if (recipe.width, recipe.height) == (standard.width, standard.height):
        return replace(terms, name="standard"), chosen
    return replace(terms, name=str(chosen), largest=(recipe.width, recipe.height)), chosen


@cached(LRUCache(1000), key=lambda labyrinth: labyrinth.commitment, lock=Lock())
def measure(labyrinth: Labyrinth) -> Json:
    """A labyrinth's `par` and the moves of its `best_way` and `shortest_way`, if any. This is long work."""
    drawn = labyrinth.map
    if not isinstance(drawn, TreasureMap):
        return {"par": None, "best_way": None, "shortest_way": None}
    way = Terrain(drawn).best_way(drawn.entrance)
    return {"par": par(drawn), "best_way": way and way.moves, "shortest_way": shortest_way(drawn)}


async def lock_labyrinth(
    hosting: Hosting, game_id: str, name: str, text: str | None = None, preset: str | None = None
) -> str:
    """Hand in a duellist's map, or a generated one, and give its commitment."""
    setup = (await hosting.game(game_id)).table.setup
    preset = preset if text is not None else preset or setup.preset
    labyrinth = await hosting.work(make_labyrinth, setup.game, text, preset)
    await hosting.submit(game_id, Change([LockLabyrinth(name, labyrinth)]))
    return labyrinth.commitment
