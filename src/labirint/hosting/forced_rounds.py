"""Rounds that a referee calls for. They are played a piece at a time, like a long program."""

from labirint.errors import GameError
from labirint.hosting.hosting import Hosting
from labirint.store.database import UnavailableError
from labirint.table.rounds import RoundsTable

_LOOK_EVERY = 5.0


async def wait_for_forced_rounds(hosting: Hosting, game_id: str) -> None:
    with hosting.news.subscribe(game_id, None) as news:
        while True:
            table = (await hosting.game(game_id)).table
            if table.over or not (isinstance(table, RoundsTable) and table.clock.forced_left):
                return
            if table.paused:
                raise GameError("hosting-rounds-paused", count=table.clock.forced_left)
            if hosting.news.is_closed:
                raise UnavailableError("hosting-rounds-later", count=table.clock.forced_left)
            await news.wait(_LOOK_EVERY)
