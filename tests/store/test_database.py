import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select, text, update

from labirint.record.verify import verify
from labirint.store import schema
from labirint.store.database import Database, StoreError
from labirint.store.held_connections import SoleRole
from labirint.table.setup import DAY
from tests.support.server import Game, Server, ok, run_labirint, wait_until
from tests.support.tables import CELLS, CORRIDOR

SAMPLES = sorted((Path(__file__).parent.parent / "formats").glob("database-*.sql"))


def contents(location):
    with Database.visit(str(location)) as database, database.reading() as connection:
        rows = {
            name: set(connection.execute(select(table))) for name, table in schema.metadata.tables.items()
        }
    # A running server keeps rewriting this one.
    return rows | {"settings": {row for row in rows["settings"] if row.name != "uptime"}}


def play_a_little(server):
    with server.client() as client:
        game = client.make("treasure", map=CORRIDOR, name="Ann", key="made")
        game.order(game.token, "east", key="first")
        return game


def assert_it_goes_on(game, folder, location):
    with Server(folder, db=location) as server, server.client() as client:
        game = game.through(client)
        assert client.make("treasure", map=CORRIDOR, name="Ann", key="made").token == game.token
        game.order(game.token, "east", key="first")
        game.order(game.token, "2 east")
        assert game.view()["results"][0]["moves"] == 3


def test_the_migrations_lead_to_the_schema(location):
    with Database.open(location) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_sqlite_syncs_every_commit(tmp_path):
    with Database.open(str(tmp_path / "games.db")) as database, database.reading() as connection:
        assert [connection.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")] == [
            "wal",
            2,
        ]


def test_a_newer_database_is_refused(location):
    with Database.open(location) as database, database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="store-newer"):
        Database.open(location)


def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(StoreError, match="store-foreign"):
        Database.open(str(tmp_path / "other.db"))


@pytest.mark.parametrize(
    ("db", "cause"),
    [
        ("mysql://host/db", "must be a file"),
        ("{folder}", "unable to open"),
        ("{folder}/note", "not a database"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_without_a_traceback(tmp_path, db, cause):
    (tmp_path / "note").write_text("Only a note, and long enough to have a header. " * 10)
    done = run_labirint("serve", "--port", 0, "--db", db.format(folder=tmp_path))
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert cause in done.stderr


def test_a_password_is_never_shown(postgres):
    done = run_labirint("serve", "--port", 0, "--db", postgres.new_database() + "_missing")
    assert "does not exist" in done.stderr
    assert "hunter2" not in done.stderr


def test_a_second_server_on_one_file_is_refused(server):
    done = run_labirint("serve", "--port", 0, "--db", server.db)
    assert done.returncode == 1
    assert "Another labirint is using" in done.stderr


def test_one_server_at_a_time_holds_a_role(postgres):
    with Database.open(postgres.new_database()) as database:
        first, second = SoleRole(database, 7), SoleRole(database, 7)
        assert [first.hold(), second.hold(), first.hold()] == [True, False, True]
        first.release()
        assert wait_until(second.hold)
        second.release()


def test_a_backup_is_made_while_serving_and_can_be_served(location, tmp_path):
    backup = tmp_path / "backup.db"
    with Server(tmp_path, db=location) as server:
        game = play_a_little(server)
        assert "Games: 1" in run_labirint("backup", backup, "--db", location).stdout
        assert "already exists" in run_labirint("backup", backup, "--db", location).stderr
    assert contents(backup) == contents(location)
    assert_it_goes_on(game, tmp_path, backup)


def test_a_copy_to_postgresql_is_whole_and_links_still_work(postgres, tmp_path):
    target = postgres.new_database()
    with Server(tmp_path) as server:
        game = play_a_little(server)
        assert "Stop it" in run_labirint("copy", target, "--db", server.db).stderr
    assert run_labirint("copy", target, "--db", server.db).returncode == 0
    assert contents(target) == contents(server.db)
    assert "already has games" in run_labirint("copy", target, "--db", server.db).stderr
    assert_it_goes_on(game, tmp_path, target)


def test_only_abandoned_games_are_removed_and_only_when_asked(location, tmp_path):
    with Server(tmp_path, db=location) as server, server.client() as client:
        abandoned, finished, lively = (client.make("ring", map=CELLS, name="Ann") for _ in range(3))
        finished.command("end")
    with Database.open(location) as database, database.writing() as connection:
        old = update(schema.games).where(schema.games.c.id != lively.id)
        connection.execute(old.values(updated_at=time.time() - 400 * DAY))
    before = contents(location)
    assert "Abandoned games: 1" in run_labirint("prune", "--db", location).stdout
    assert contents(location) == before
    assert "removed: 1" in run_labirint("prune", "--db", location, "--delete").stdout
    assert contents(location) == {
        name: {r for r in rows if abandoned.id not in r} for name, rows in before.items()
    }


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_released_database_opens_whole_and_plays_on(sample, tmp_path):
    """Each sample has a game of Ring and a duel, both under way. A seat's token is its number, as a word."""
    with closing(sqlite3.connect(tmp_path / "games.db")) as old:
        old.executescript(sample.read_text(encoding="utf-8"))
        ids = [row[0] for row in old.execute("SELECT id FROM games")]
        old.execute("UPDATE games SET due_at = NULL").connection.commit()
    assert len(ids) == 2
    with Server(tmp_path) as server, server.client() as client:
        for game in (Game(client, game_id, "host") for game_id in ids):
            told = len(game.reports("zero"))
            assert told == game.view("zero")["you"]["seq"] > 1
            assert ok(game.get("/notices", "one"))["notices"]
            assert ok(game.get("/notebook", "zero"))["layer"]["marks"][0]["note"] == "тут кто-то ходит"
            game.order("zero", "west")
            game.command("end")
            assert verify(game.get("/record").content.splitlines()).reports > told
