"""A database that is full, silent, too old or in the wrong encoding."""

import select
import socket
import socketserver
import sqlite3
import threading
from contextlib import contextmanager, suppress

import pytest
from sqlalchemy import event, make_url

from labirint.hosting.health import check_health
from labirint.store.database import Database, StoreError, UnavailableError
from tests.hosting.test_hosting import make, serving
from tests.support.server import Server, wait_until
from tests.support.tables import CORRIDOR


@contextmanager
def through_a_relay(location):
    """The database's address by way of a relay, and a flag. While that is clear, nothing is passed on."""
    url, passing = make_url(location), threading.Event()

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError), socket.create_connection((url.host, url.port)) as database:
                other = {self.request: database, database: self.request}
                while data := (ready := select.select([*other], [], [])[0][0]).recv(65536):
                    passing.wait()
                    other[ready].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, args=[0.05], daemon=True).start()
        passing.set()
        try:
            relayed = url.set(port=relay.server_address[1], query={"connect_timeout": "2"})
            yield relayed.render_as_string(hide_password=False), passing
        finally:
            passing.set()
            relay.shutdown()


def test_a_silent_postgresql_gets_503_and_does_not_hold_up_the_stop(postgres, tmp_path):
    with (
        through_a_relay(postgres.new_database()) as (location, passing),
        Server(tmp_path, db=location) as server,
        server.client() as client,
    ):
        game = client.make("treasure", map=CORRIDOR, name="Ann")
        passing.clear()
        assert game.post("/orders", game.token, text="east", key="first").status_code == 503
        assert client.get("/healthz").status_code == 503
        passing.set()
        wait_until(lambda: game.post("/orders", game.token, text="east", key="first").is_success)
        assert game.view(game.token)["you"]["seq"] == 2
        assert client.get("/healthz").status_code == 200
        passing.clear()
        assert server.stop() == 0
        assert "Traceback" not in server.output


def test_postgresql_itself_ends_a_statement_that_runs_on(postgres):
    with Database.open(postgres.new_database()) as database, database.reading() as connection:
        for limit in ("statement_timeout", "idle_in_transaction_session_timeout"):
            assert connection.exec_driver_sql(f"SHOW {limit}").scalar_one() == "10s"


@pytest.mark.anyio
async def test_a_server_is_not_healthy_while_a_full_disk_refuses_games(tmp_path):
    most_pages = 1  # SQLite takes this to mean as many as the file has

    async with serving(str(tmp_path / "games.db")) as hosting:

        @event.listens_for(hosting.database.engine, "checkout")
        def limit(connection, *_):
            connection.execute(f"PRAGMA max_page_count = {most_pages}")

        await check_health(hosting)
        with pytest.raises(UnavailableError):  # noqa: PT012
            for _ in range(50):
                await make(hosting, "treasure", map=CORRIDOR)
        # There is still room for the heartbeat.
        await hosting.uptime.mark()
        with pytest.raises(UnavailableError):
            await check_health(hosting)
        most_pages = 1_000_000
        await make(hosting, "treasure", map=CORRIDOR)
        await check_health(hosting)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_new_database_must_be_in_utf8(postgres, encoding):
    location = postgres.new_database(f"ENCODING '{encoding}' TEMPLATE template0")
    with pytest.raises(StoreError, match="store-encoding") as refusal:
        Database.open(location)
    assert refusal.value.arguments["encoding"] == encoding


def test_a_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 23, 1))
    with pytest.raises(StoreError, match="store-old-sqlite"):
        Database.open(str(tmp_path / "games.db"))
    assert not list(tmp_path.iterdir())
