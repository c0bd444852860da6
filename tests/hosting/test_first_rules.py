"""Games that were stored under the first rules go on under today's, and still verify and replay."""

import sqlite3
from contextlib import closing

import pytest

from labirint.hosting.game import Change
from labirint.hosting.labyrinths import lock_labyrinth
from labirint.record.frames import Film, standings
from labirint.store import queries
from labirint.table.commands import Announce, Pause
from labirint.table.setup import DAY
from tests.hosting.test_hosting import audit, order, serving, until
from tests.support.map_files import FORMATS
from tests.support.tables import CORRIDOR

pytestmark = pytest.mark.anyio
LAST_CHANGE = 1_800_835_941
NOW = LAST_CHANGE + 30 * DAY


@pytest.fixture
async def stored(tmp_path):
    """The server, a month later, and the games' ids by title. Every game is checked afterwards."""
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        database.executescript((FORMATS / "paced-games-1.sql").read_text(encoding="utf-8"))
        ids = dict(database.execute("SELECT body ->> 'title', game_id FROM parts WHERE key = 'setup'"))
    async with serving(str(tmp_path / "games.db"), NOW) as hosting:
        yield hosting, ids
        for game_id in ids.values():
            await hosting.submit(game_id, Change([Announce("Hello")]))
            audit(hosting, game_id)
            table = (await hosting.game(game_id)).table
            film, entries = Film(table.setup), queries.entries_after(hosting.database, game_id)
            film.play_on([command for entry in entries.values() for command in entry], standings(table))
            assert film.whole


async def test_a_burst_goes_on_from_its_middle(stored):
    hosting, ids = stored
    await until(hosting, ids["mid-burst"], lambda view: view["deadline_at"])
    view = (await hosting.game(ids["mid-burst"])).view
    assert (view["round"], view["waiting_for"], view["deadline_at"]) == (20, ["Bob"], NOW + DAY)


async def test_a_running_deadline_is_kept_and_a_late_joiner_has_a_whole_one(stored):
    hosting, ids = stored
    await until(hosting, ids["deadline"], lambda view: view["deadline_at"] > NOW)
    table = (await hosting.game(ids["deadline"])).table
    _, bob, cat, dan = map(table.deadline_for, table.seats)
    assert (cat, dan - bob) == (None, 501)
    await order(hosting, ids["deadline"], "Bob", "wait")
    await order(hosting, ids["deadline"], "Dan", "wait")
    assert (await hosting.game(ids["deadline"])).view["round"] == 1


async def test_old_duels_forfeit_nobody(stored):
    hosting, ids = stored
    await hosting.submit(ids["paused"], Change([Pause(paused=False)]))
    await lock_labyrinth(hosting, ids["drawing"], "Bob", CORRIDOR)
    for title in ("paused", "drawing"):
        assert (await hosting.game(ids[title])).table.due_at() == NOW + 7 * DAY
