"""Hosted games' labyrinths, uploaded or generated."""

from threading import Lock

from cachetools import LRUCache, cached

from labirint.board import Surface
from labirint.bots.yardsticks import yardsticks_of
from labirint.dice import new_seed
from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting.game import Change
from labirint.hosting.hosting import Hosting
from labirint.maps import write_map
from labirint.presets import make_map
from labirint.table import Labyrinth
from labirint.table.commands import LockLabyrinth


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


@cached(LRUCache(1000), key=lambda labyrinth: labyrinth.commitment, lock=Lock())
def measure(labyrinth: Labyrinth) -> Json:
    """This is long work."""
    return yardsticks_of(labyrinth.map)


async def lock_labyrinth(
    hosting: Hosting, game_id: str, name: str, text: str | None = None, preset: str | None = None
) -> str:
    """Hand in a duellist's map, or a generated one, and give its commitment."""
    setup = (await hosting.game(game_id)).table.setup
    preset = preset if text is not None else preset or setup.preset
    labyrinth = await hosting.work(make_labyrinth, setup.game, text, preset)
    await hosting.submit(game_id, Change([LockLabyrinth(name, labyrinth)]))
    return labyrinth.commitment
