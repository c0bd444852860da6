"""What an order costs, in statements and in hand-offs to a thread."""

import asyncio

import pytest
from sqlalchemy import event

from labirint.hosting.hosting import Hosting
from labirint.store.database import Database
from tests.hosting.test_hosting import make, order
from tests.support.tables import CORRIDOR

pytestmark = pytest.mark.anyio


async def test_many_games_are_loaded_and_committed_in_a_few_statements(location):
    with Database.open(location) as database:
        hosting, statements = Hosting(database), []
        games = [await make(hosting, "treasure", map=CORRIDOR, name="Ann") for _ in range(20)]
        event.listen(database.engine, "before_cursor_execute", lambda *sent: statements.append(sent[2]))
        hosting.games.clear()
        await asyncio.gather(*map(hosting.game, games))
        assert len(statements) == 2
        await hosting.uptime.mark()
        statements.clear()
        await asyncio.gather(*(order(hosting, game, "Ann", "east") for game in games))
        assert len(statements) == (2 if database.is_shared else 6)
        await hosting.close()


@pytest.mark.parametrize(
    ("text", "is_long"), [("east", False), ("east until wall", False), ("(east until wall) x3", True)]
)
async def test_an_order_that_may_play_long_leaves_the_event_loop(tmp_path, text, is_long):
    with Database.open(str(tmp_path / "games.db")) as database:
        hosting, jobs = Hosting(database), []
        game, work = await make(hosting, "treasure", map=CORRIDOR, name="Ann"), hosting.work
        hosting.work = lambda *job: jobs.append(job) or work(*job)
        await order(hosting, game, "Ann", text)
        assert bool(jobs) == is_long
        await hosting.close()
