"""The bot as a part of `labirint serve`: starting, being killed, sharing a database, and being moved."""

import sqlite3
import time
from contextlib import closing

import pytest
from sqlalchemy import update

from labirint.errors import LabirintError
from labirint.store import schema
from labirint.table.setup import DAY
from labirint.telegram import service
from tests.support.server import PATIENCE, Server, ok, run_labirint, wait_until
from tests.support.short_games import CORRIDOR
from tests.support.telegram_chats import (
    BotServer,
    all_sent,
    confirmed,
    count_rows,
    environment,
    moves_of,
    seated,
    words,
)
from tests.support.telegram_stand_in import BOT, TOKEN

# A new process takes seconds to load aiogram, and many times that on a busy machine.
LOADING = 5 * PATIENCE


def prints(server, line):
    wait_until(lambda: line in server.output, f"“{line}”", LOADING)


def test_a_kill_between_commit_and_send_loses_nothing(telegram, tmp_path, ann):
    with Server(tmp_path, env=environment(telegram)) as first, first.client() as client:
        prints(first, f"https://t.me/{BOT['username']}")
        assert ok(client.get("/api/site"))["telegram_bot"] == BOT["username"]
        game = client.make("treasure", map=CORRIDOR)
        ann.joins(game.id)
        ann.hears(words("report-start"))
        telegram.stalled.add(ann.id)
        order = ann.says("2 east")
        first.kill()
    with closing(sqlite3.connect(first.db)) as stored:
        assert "moves 2" in str(stored.execute("SELECT body FROM telegram_outbox").fetchall())
    telegram.is_down = True
    telegram.stalled.clear()
    assert "moves 2" not in ann.transcript
    assert TOKEN.partition(":")[2] not in first.output

    telegram.repeat(order)
    with BotServer(first.db, telegram) as second:
        second.says("cannot be reached")
        telegram.is_down = False
        confirmed(telegram, order)
        ann.hears("moves 2")
        all_sent(second)
        assert (moves_of(game.through(second.client), ann), ann.transcript.count("moves 2")) == (2, 1)


def test_one_of_two_servers_polls_and_the_other_takes_over(telegram, postgres, tmp_path, ann):
    location = postgres.new_database()
    with Server(tmp_path, db=location, env=environment(telegram)) as first:
        prints(first, "The Telegram bot is at")
        with BotServer(location, telegram) as second:
            second.says("Another server on this database runs the Telegram bot")
            game = second.client.make("treasure", map=CORRIDOR, name="Ann")
            ann.opens(ok(game.post("/telegram", game.token))["url"])
            ann.says("east")
            game.order(game.token, "west")
            ann.hears("moves 1", "moves 2")
            all_sent(second)

            # The second knows nothing of when the first last wrote.
            telegram.clock.skip(1)
            first.kill()
            game.order(game.token, "east")
            second.says("The Telegram bot is at")
            ann.hears("moves 3")
            ann.says("2 east")
            ann.hears("escaped in 5 moves")
            assert ann.transcript.count("You went") == 5


def test_a_server_whose_bot_is_at_work_stops_cleanly(telegram, tmp_path, ann):
    with Server(tmp_path, env=environment(telegram)) as server:
        prints(server, "The Telegram bot is at")
        telegram.stalled.add(ann.id)
        ann.says("/help")
        assert server.stop() == 0
        assert server.output.splitlines()[-1].startswith("The Telegram bot is at")


def test_the_bot_comes_back_with_its_database(telegram, postgres, ann):
    with BotServer(postgres.new_database(), telegram) as server:
        seated(server, ann, "treasure", CORRIDOR)
        all_sent(server)
        postgres.crash()
        try:
            ann.says("east", wait=False)
        finally:
            postgres.start()
        ann.hears("moves 1")
        ann.says("east")
        ann.hears("moves 2")
        assert ann.transcript.count("You went") == 2


def test_a_second_poller_on_another_database_is_named(telegram, server, tmp_path):
    server.says("The Telegram bot is at")
    with BotServer(tmp_path / "other.db", telegram):
        server.says("Another program is taking this bot’s updates")
    assert {offence.partition(":")[0] for offence in telegram.offences} == {"Conflict"}
    telegram.offences.clear()


@pytest.mark.parametrize("token", ["4242:not-the-SECRET", "SECRET with no colon"])
def test_a_wrong_token_gets_a_plain_message_and_the_web_game_goes_on(telegram, tmp_path, caplog, token):
    with BotServer(tmp_path / "games.db", telegram, token) as server:
        assert server.says("does not accept the token") == server.output
        assert ok(server.client.get("/api/site"))["telegram_bot"] is None
        assert "SECRET" not in caplog.text + server.output[0]


def test_a_token_that_is_revoked_stops_the_bot(server, telegram):
    server.says("The Telegram bot is at")
    telegram.troubles["getUpdates"].append(401)
    server.says("does not accept the token")
    assert ok(server.client.get("/api/site"))["telegram_bot"] is None


def test_settings_that_cannot_work_are_refused_at_once(monkeypatch):
    with pytest.raises(LabirintError, match="telegram-serve-bad-api"):
        service.Settings(TOKEN, "127.0.0.1:1")
    monkeypatch.setattr(service, "find_spec", lambda _: None)
    with pytest.raises(LabirintError, match="telegram-serve-no-library"):
        service.Settings(TOKEN, "http://127.0.0.1:1")


def test_a_backup_and_a_copy_keep_chats_messages_and_links(telegram, postgres, tmp_path, ann, bob):
    backup, target = tmp_path / "backup.db", postgres.new_database()
    with BotServer(tmp_path / "games.db", telegram) as server:
        game = seated(server, ann, "treasure", CORRIDOR)
        link = ok(game.post("/telegram", game.join("Bob")))["url"]
        all_sent(server)
        telegram.stalled.add(ann.id)
        order = ann.says("east")
        assert run_labirint("backup", backup, "--db", server.db).returncode == 0
    assert run_labirint("copy", target, "--db", backup).returncode == 0
    telegram.stalled.clear()
    telegram.repeat(order)
    with BotServer(target, telegram):
        bob.opens(link)
        bob.hears("The seat of Bob")
        ann.says("east")
        ann.hears("moves 1", "moves 2")


def test_pruning_removes_what_the_bot_kept_of_abandoned_games(telegram, location, ann, bob):
    with BotServer(location, telegram) as server:
        abandoned, _ = (seated(server, person, "treasure", CORRIDOR) for person in (ann, bob))
        all_sent(server)
        telegram.blocked.add(ann.id)
        ok(abandoned.post("/telegram", abandoned.join("Web")))
        all_sent(server)
        with server.database.writing() as connection:
            long_ago = {"updated_at": time.time() - 400 * DAY}
            connection.execute(update(schema.games).filter_by(id=abandoned.id).values(long_ago))
            connection.execute(update(schema.telegram_chats).values(long_ago))
        tables = (
            schema.telegram_chats,
            schema.telegram_follows,
            schema.telegram_outbox,
            schema.telegram_links,
        )
        assert [count_rows(server, table) for table in tables] == [2, 2, 1, 1]
        assert "removed: 1" in run_labirint("prune", "--db", location, "--delete").stdout
        assert [count_rows(server, table) for table in tables] == [1, 1, 0, 0]

        telegram.blocked.clear()
        ann.says("/map")
        ann.hears("You have no game yet")
        bob.says("east")
        bob.hears("moves 1")
