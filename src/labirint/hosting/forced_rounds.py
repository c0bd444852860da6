"""Rounds that a referee calls for. They are played a piece at a time, like a long program."""

from labirint.errors import GameError
from labirint.hosting.hosting import Hosting
from labirint.hosting.pool import BusyError
from labirint.store.database import UnavailableError
from labirint.table import Table
from labirint.table.rounds import RoundsTable

MOST_ROUNDS_WAITING = 400
_LOOK_EVERY = 5.0


def require_room_for_rounds(table: Table, count: int) -> None:
    """Or a referee could call for rounds faster than they are played, without end."""
    if _rounds_left(table) + count > MOST_ROUNDS_WAITING:
        raise BusyError("hosting-busy-with-you")


async def wait_for_forced_rounds(hosting: Hosting, game_id: str) -> None:
    with hosting.news.subscribe(game_id, None) as news:
        while True:
            table = (await hosting.game(game_id)).table
            if not (left := _rounds_left(table)):
                return
            if table.paused:
                raise GameError("hosting-rounds-paused", count=left)
            if hosting.news.is_closed:
                raise UnavailableError("hosting-rounds-later", count=left)
            await news.wait(_LOOK_EVERY)


def _rounds_left(table: Table) -> int:
    return table.clock.forced_left if isinstance(table, RoundsTable) and not table.over else 0
