"""The same tests on both databases, with a clock that the test moves."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import event

from labirint.errors import GameError
from labirint.hosting import bot_seats, new_games, records, seating
from labirint.hosting.game import Change
from labirint.hosting.hosting import Hosting
from labirint.hosting.lifetime import running
from labirint.hosting.new_games import Plan, make_game
from labirint.orders import read_order
from labirint.record.verify import verify
from labirint.store import notebooks, queries
from labirint.store.database import ConflictError, Database, UnavailableError
from labirint.store.writes import Committer
from labirint.table import Mode, Pace
from labirint.table.commands import GiveOrder, Join
from labirint.table.setup import DAY
from tests.support.jobs import BrokenBot, patched
from tests.support.server import PATIENCE
from tests.support.tables import CELLS, CORRIDOR

pytestmark = pytest.mark.anyio
NEW_YEAR = 20_819 * DAY


@asynccontextmanager
async def serving(location, now=NEW_YEAR):
    with Database.open(location) as database:
        async with running(Hosting(database, lambda: now)) as hosting:
            yield hosting


async def make(hosting, game, **plan):
    return (await make_game(hosting, Plan(game, **plan), "en")).id


async def order(hosting, game_id, name, text, key=None):
    kind = (await hosting.game(game_id)).table.kind
    return await seating.give_order(hosting, game_id, GiveOrder(name, read_order(text, kind), text), key)


async def until(hosting, game_id, condition):
    with hosting.news.subscribe(game_id, None) as news:
        while not condition((await hosting.game(game_id)).view):
            assert await news.wait(PATIENCE)


def record_lines(database, game_id):
    """As the server's workers make them, but in this process."""
    header, cursor = records._begin(database, game_id)
    yield header
    yield from records._lines(database, cursor)


def audit(hosting, game_id):
    return verify(record_lines(hosting.database, game_id))


async def test_a_record_is_of_one_moment_though_the_game_moves_while_it_is_read(location):
    async with serving(location) as hosting:
        game_id = await make(hosting, "treasure", map=CORRIDOR, name="Ann")
        loop, moves = asyncio.get_running_loop(), ["east"]

        @event.listens_for(hosting.database.engine, "before_cursor_execute")
        def move_meanwhile(_connection, _cursor, statement, *_):
            if "FROM parts" in statement and moves:
                asyncio.run_coroutine_threadsafe(order(hosting, game_id, "Ann", moves.pop()), loop).result()

        assert (await asyncio.to_thread(audit, hosting, game_id)).reports == 1
        assert audit(hosting, game_id).reports == 2


async def test_orders_sent_at_the_same_instant_are_all_kept_in_few_commits(location):
    async with serving(location) as hosting:
        games = [await make(hosting, "treasure", map=CORRIDOR, name="Ann") for _ in range(10)]
        before = hosting.writer.commits
        await asyncio.gather(
            *(order(hosting, game, "Ann", "north", str(key)) for game in games for key in range(10))
        )
        assert hosting.writer.commits - before < 100
        assert [audit(hosting, game).reports for game in games] == [11] * 10


async def test_a_key_plays_once_even_at_the_same_instant_and_after_a_restart(location):
    async with serving(location) as hosting:
        game, other = [await make(hosting, "treasure", map=CORRIDOR, name="Ann") for _ in range(2)]
        sent = [order(hosting, game, "Ann", "east", "k") for _ in range(5)]
        await asyncio.gather(*sent, *(order(hosting, other, "Ann", "north") for _ in range(5)))
        await order(hosting, game, "Ann", "2 east", "last")
    async with serving(location) as hosting:
        assert len((await order(hosting, game, "Ann", "2 east", "last")).steps) == 2
        with pytest.raises(GameError, match="hosting-key-reused"):
            await order(hosting, game, "Ann", "west", "k")
        assert (audit(hosting, game).reports, audit(hosting, other).reports) == (4, 6)


async def test_a_failed_commit_leaves_no_trace(location, monkeypatch):
    def fail(*_):
        raise UnavailableError("store-unavailable")

    async with serving(location) as hosting:
        game = await make(hosting, "treasure", map=CORRIDOR, name="Ann")
        with monkeypatch.context() as patch:
            patch.setattr(Committer, "commit", fail)
            with pytest.raises(UnavailableError):
                await order(hosting, game, "Ann", "east")
        assert (await hosting.game(game)).table.referee_view()["players"]["Ann"]["moves"] == 0


async def test_a_change_that_fails_halfway_leaves_no_trace(location):
    async with serving(location) as hosting:
        game = await make(hosting, "ring", map=CELLS)
        with pytest.raises(GameError):
            await hosting.submit(game, Change([Join("Ann"), Join("Ann")]))
        assert (await hosting.game(game)).table.seats == []


async def test_time_while_the_server_is_off_is_added_to_the_deadline(location):
    async with serving(location) as hosting:
        game = await make(hosting, "ring", map=CELLS, name="Ann", pace=Pace(start_players=1))
        await seating.join(hosting, game, "Bob")
        await order(hosting, game, "Ann", "100 north")
    async with serving(location, NEW_YEAR + DAY + 1) as hosting:
        await until(hosting, game, lambda view: view["deadline_at"] == NEW_YEAR + 2 * DAY + 1)
        assert (await hosting.game(game)).view["round"] == 0
        hosting.clock = lambda: NEW_YEAR + 2 * DAY + 2
        await until(hosting, game, lambda view: view["round"] == 20)
        assert audit(hosting, game).reports == 40


async def test_time_off_is_added_once_after_crashes_and_only_to_games_that_waited_through_it(location):
    async def crashed_after(now, work):
        with Database.open(location) as database:
            hosting = Hosting(database, lambda: now)
            await hosting.uptime.catch_up()
            done = await work(hosting)
            await hosting.close()
            return done

    def race(hosting):
        return make(hosting, "treasure", map=CORRIDOR, name="Ann", closes_after_s=DAY)

    first = await crashed_after(NEW_YEAR, race)
    second = await crashed_after(NEW_YEAR + 2 * DAY, race)
    await crashed_after(NEW_YEAR + 5 * DAY, lambda hosting: order(hosting, first, "Ann", "east", "key"))
    async with serving(location, NEW_YEAR + 5 * DAY) as hosting:
        for game in (first, second):
            await order(hosting, game, "Ann", "east", "key")
            assert (await hosting.game(game)).view["closes_at"] == NEW_YEAR + 6 * DAY
            assert audit(hosting, game).reports == 2


async def test_orders_that_were_sent_in_time_count_while_deadlines_are_held(location):
    async with serving(location) as hosting:
        game = await make(hosting, "treasure", map=CORRIDOR, name="Ann", closes_after_s=DAY)
        await seating.join(hosting, game, "Bob")
        hosting.hold_deadlines()
        hosting.clock = lambda: NEW_YEAR + 2 * DAY
        await order(hosting, game, "Bob", "east")
        await order(hosting, game, "Ann", "3 east")
        hosting.release_deadlines()
        await until(hosting, game, lambda view: view["winner"] == "Ann")
        assert audit(hosting, game).over


async def test_a_long_program_goes_on_after_a_restart_and_lets_other_games_by(location):
    async with serving(location) as hosting:
        long, short = [await make(hosting, "ring", map=CELLS, name="Ann", mode=Mode.SOLO) for _ in range(2)]
        await order(hosting, long, "Ann", "10000 north")
        await order(hosting, short, "Ann", "north")
        assert (await hosting.game(long)).view["round"] < 10_000
    async with serving(location) as hosting:
        await until(hosting, long, lambda view: view["round"] == 10_000)
        page = await hosting.query(queries.reports_after, long, 0, 4321, 250)
        assert (
            [report["seq"] for report in page] == [report["round"] for report in page] == [*range(4322, 4572)]
        )


async def test_bots_go_on_after_a_restart(location):
    waiting = "no stop on death, 15 times wait"
    async with serving(location) as hosting:
        game = await make(hosting, "ring", name="Ann", mode=Mode.SOLO, bots=("weak", "medium", "strong"))
        await order(hosting, game, "Ann", waiting)
        await until(hosting, game, lambda view: view["round"] >= 5 or view["winner"])
    async with serving(location) as hosting:
        await until(hosting, game, lambda view: view["round"] >= 15 or view["winner"])
        assert not any(player["left"] for player in (await hosting.game(game)).view["players"])
        assert audit(hosting, game).reports >= 20


async def test_a_bot_that_fails_leaves_its_seat_and_holds_up_nobody(location, monkeypatch):
    broken = patched(bot_seats.decide, "labirint.hosting.minds.make_bot", BrokenBot)
    monkeypatch.setattr(bot_seats, "decide", broken)
    async with serving(location) as hosting:
        game = await make(hosting, "ring", map=CELLS, name="Ann", mode=Mode.SOLO, bots=("weak",))
        await order(hosting, game, "Ann", "3 north")
        await until(hosting, game, lambda view: view["round"] == 3 and view["players"][1]["left"])


async def test_a_bot_draws_a_labyrinth_and_walks_mine(location):
    async with serving(location) as hosting:
        terms = new_games.Terms("any")
        game = await make(
            hosting, "treasure", mode=Mode.DUEL, name="Ann", map=CORRIDOR, terms=terms, bots=("strong",)
        )
        await until(hosting, game, lambda view: view["results"])
        await order(hosting, game, "Ann", "resign")
        assert (await hosting.game(game)).view["winner"] == "Bot 1"
        assert len(audit(hosting, game).commitments) == 2


async def test_there_is_one_daily_race_a_day_and_it_closes_by_itself(location):
    async with serving(location) as hosting:
        (first, none), (again, _) = await asyncio.gather(
            new_games.daily_game(hosting), new_games.daily_game(hosting)
        )
        assert (again, none) == (first, None)
    async with serving(location, NEW_YEAR + 1.5 * DAY) as hosting:
        today, yesterday = await new_games.daily_game(hosting)
        assert today != yesterday == first
        await until(hosting, first, lambda view: view["status"] == "over")


async def test_a_notebook_saved_from_another_device_is_not_overwritten(location):
    with Database.open(location) as database:
        assert notebooks.save_layer(database, "game", 0, 0, {"n": 1}) == 1
        assert notebooks.save_layer(database, "game", 0, 1, {"n": 2}) == 2
        for stale in (0, 1):
            with pytest.raises(ConflictError):
                notebooks.save_layer(database, "game", 0, stale, {"n": 3})
        assert notebooks.load_layer(database, "game", 0) == (2, {"n": 2})


async def test_two_servers_play_each_deadline_and_each_bots_turn_once(postgres):
    location = postgres.new_database()
    async with serving(location) as first:
        game = await make(first, "ring", map=CELLS, name="Ann", pace=Pace(start_players=1))
        await first.submit(game, Change([Join("Bob"), Join("Bot", "weak")]))
        await order(first, game, "Ann", "no stop on death, 100 times wait")
    async with serving(location, NEW_YEAR + DAY + 1) as one, serving(location, NEW_YEAR + DAY + 1) as other:
        for hosting in (one, other):
            await until(hosting, game, lambda view: view["deadline_at"] == NEW_YEAR + 2 * DAY + 1)
        one.clock = other.clock = lambda: NEW_YEAR + 2 * DAY + 2
        for hosting in (one, other):
            await until(hosting, game, lambda view: view["round"] == 20 and view["deadline_at"])
        notices = await one.query(queries.notices_after, game, 0, 100)
        assert [notice["type"] for notice in notices].count("deadline") == 1
        assert [notice["seconds"] for notice in notices if notice["type"] == "time_added"] == [DAY + 1]
        entries = await one.query(queries.entries_after, game)
        turns = [c["after_seq"] for commands in entries.values() for c in commands if c.get("by") == "bot"]
        assert turns == [*range(len(turns))]
        assert audit(one, game).reports == 60
