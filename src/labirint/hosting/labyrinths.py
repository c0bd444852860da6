"""Hosted games' labyrinths, uploaded or generated."""

from operator import itemgetter

from cachetools import LRUCache, cached

from labirint.bots.yardsticks import yardsticks_of
from labirint.dice import new_seed
from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting.game import Change
from labirint.hosting.generating import new_map_text
from labirint.hosting.hosting import Hosting
from labirint.table import Labyrinth
from labirint.table.commands import LockLabyrinth

# A map of the standard size is a few thousand characters.
_QUICK_TEXT = 6000
_yardsticks: LRUCache[str, Json] = LRUCache(1000)


async def make_labyrinth(
    hosting: Hosting,
    game: str,
    text: str | None = None,
    preset: str | None = None,
    surface: str | None = None,
    options: Json | None = None,
) -> Labyrinth:
    """The map in `text`, or else a new one."""
    if text is not None and (preset or surface):
        raise GameError("hosting-plan-map-and-preset")
    drawn = await generate(hosting, game, preset, surface) if text is None else text
    run = hosting.work if len(drawn) <= _QUICK_TEXT else hosting.play.run
    return await run(Labyrinth.of, drawn, new_seed(), options, uploaded=text is not None)


async def generate(
    hosting: Hosting, game: str, preset: str | None, surface: str | None, seed: bytes | None = None
) -> str:
    return await hosting.play.run(new_map_text, game, preset, surface, seed)


async def measure(hosting: Hosting, labyrinth: Labyrinth) -> Json:
    if (found := _yardsticks.get(labyrinth.commitment)) is None:
        found = _yardsticks[labyrinth.commitment] = await hosting.show.run(_measure, labyrinth.to_json())
    return found


# A worker remembers too: many may ask before the first has its answer.
@cached(LRUCache(100), key=itemgetter("commitment"))
def _measure(labyrinth: Json) -> Json:
    return yardsticks_of(Labyrinth.from_json(labyrinth).map)


async def lock_labyrinth(
    hosting: Hosting, game_id: str, name: str, text: str | None = None, preset: str | None = None
) -> str:
    """Hand in a duellist's map, or a generated one, and give its commitment."""
    setup = (await hosting.game(game_id)).table.setup
    preset = preset if text is not None else preset or setup.preset
    labyrinth = await make_labyrinth(hosting, setup.game, text, preset)
    await hosting.submit(game_id, Change([LockLabyrinth(name, labyrinth)]))
    return labyrinth.commitment
