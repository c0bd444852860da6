"""A referee's rounds wait here, since no scheduler runs and the bot never moves."""

import asyncio

import pytest

from labirint.errors import GameError
from labirint.hosting.forced_rounds import (
    MOST_ROUNDS_WAITING,
    require_room_for_rounds,
    wait_for_forced_rounds,
)
from labirint.hosting.game import Change
from labirint.hosting.hosting import Hosting
from labirint.hosting.pool import BusyError
from labirint.store.database import Database, UnavailableError
from labirint.table.commands import Pause, PlayRounds
from tests.hosting.test_hosting import make
from tests.support.tables import CELLS

pytestmark = pytest.mark.anyio


async def test_waiting_rounds_are_limited_and_a_pause_or_a_stop_says_how_many_are_left(tmp_path):
    with Database.open(str(tmp_path / "games.db")) as database:
        hosting, count = Hosting(database), MOST_ROUNDS_WAITING - 1
        game_id = await make(hosting, "ring", map=CELLS, bots=("weak",))
        await hosting.submit(game_id, Change([PlayRounds(count)]))
        table = (await hosting.game(game_id)).table
        require_room_for_rounds(table, 1)
        with pytest.raises(BusyError):
            require_room_for_rounds(table, 2)

        waiting = asyncio.create_task(wait_for_forced_rounds(hosting, game_id))
        await hosting.submit(game_id, Change([Pause(paused=True)]))
        with pytest.raises(GameError, match=f"hosting-rounds-paused count={count}"):
            await waiting

        await hosting.submit(game_id, Change([Pause(paused=False)]))
        hosting.news.close()
        with pytest.raises(UnavailableError, match=f"hosting-rounds-later count={count}"):
            await wait_for_forced_rounds(hosting, game_id)
        await hosting.close()
