import random
import socket
import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager

from tests.support.crowd import Crowd
from tests.support.postgres import Postgres
from tests.support.server import Server, wait_until
from tests.support.tables import CORRIDOR


@contextmanager
def servers(folder, location, number):
    """Started at the same instant."""
    with ExitStack() as running:
        started = [Server(folder, db=location) for _ in range(number)]
        for server in started:
            server.launch()
            running.callback(server.kill)
        yield [server.ready() for server in started]
        assert not any("Traceback" in server.output for server in started)


@contextmanager
def refusing_writes(location, request):
    if location.startswith("postgresql"):
        postgres, name = request.getfixturevalue("postgres"), location.rpartition("/")[2]
        reconnect = f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
        postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        postgres.execute(reconnect)
        yield
        postgres.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        postgres.execute(reconnect)
    else:
        with closing(sqlite3.connect(location, timeout=60)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield


@contextmanager
def never_reading(server, game, token):
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET {game.path}/stream HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n\r\n".encode()
        )
        yield


def test_kill_9_at_random_moments_loses_and_doubles_nothing(location, tmp_path):
    moments = random.Random(9)
    with Server(tmp_path, db=location) as server:
        with Crowd(server) as crowd:
            for _ in range(4):
                crowd.play_on(5)
                time.sleep(moments.uniform(0, 0.2))
                server.restart()
            crowd.play_on(5)
        assert crowd.statuses["no answer"]
        crowd.audit(server)


def test_servers_that_start_at_once_share_their_games_and_streams(postgres, tmp_path):
    with servers(tmp_path, postgres.new_database(), 3) as started, ExitStack() as clients:
        first, second, third = (clients.enter_context(server.client()) for server in started)
        game = first.make("treasure", map=CORRIDOR)
        assert game.through(third).view()["player_count"] == 0
        token = game.through(second).join("Ann")
        with game.through(third).stream(token) as events:
            for seq, client in enumerate([first, second, first], start=1):
                assert next(events)["seq"] == seq
                game.through(client).order(token, "east")
            assert next(events)["events"][-1] == {"type": "escaped", "moves": 3}


def test_one_of_two_servers_is_killed_in_mid_game(postgres, tmp_path):
    with servers(tmp_path, postgres.new_database(), 2) as (doomed, survivor):
        with Crowd(doomed, survivor) as crowd:
            crowd.play_on()
            doomed.kill()
            crowd.play_on()
        crowd.audit(survivor)


def test_postgresql_restarts_under_load_and_streams_catch_up(tmp_path):
    with Postgres() as postgres, servers(tmp_path, postgres.new_database(), 2) as (busy, other):
        crowd = Crowd(busy)
        game, _, token = crowd.seats[0]
        with other.client() as client, game.through(client).stream(token) as events:
            with crowd:
                crowd.play_on()
                postgres.crash()
                wait_until(lambda: crowd.statuses[503] > 10)
                assert client.get("/healthz").status_code == 503
                postgres.start()
                crowd.play_on()
            last = len(crowd.acknowledged[game.id, "Ann"]) + 1
            assert [next(events)["seq"] for _ in range(last)] == [*range(1, last + 1)]
            assert client.get("/healthz").status_code == 200
        assert not crowd.statuses["no answer"]
        crowd.audit(busy)
        assert "hunter2" not in busy.output


def test_a_database_that_refuses_writes_gets_503_and_then_recovers(location, tmp_path, request):
    with Server(tmp_path, db=location) as server:
        with Crowd(server) as crowd:
            crowd.play_on()
            with refusing_writes(location, request):
                wait_until(lambda: crowd.statuses[503] >= (20 if "postgresql" in location else 1))
            crowd.play_on()
        crowd.audit(server)


def test_a_client_that_never_reads_holds_up_nobody_and_not_the_stop(tmp_path):
    with Server(tmp_path) as server, server.client() as client:
        game = client.make("treasure", map=CORRIDOR, name="Ann")
        with never_reading(server, game, game.token), Crowd(server) as crowd:
            # Some ten megabytes of reports: more than the sockets' buffers take.
            for _ in range(4):
                game.order(game.token, "(e w) x5000")
            crowd.play_on()
            with game.stream(game.token, last_event_id=40_000) as events:
                assert next(events)["seq"] == 40_001
            assert server.stop() == 0
            assert "Traceback" not in server.output
            server.start()
        crowd.audit(server)


def test_sigterm_ends_open_streams_cleanly(location, tmp_path):
    with Server(tmp_path, db=location) as server, server.client() as client:
        game = client.make("treasure", map=CORRIDOR, name="Ann")
        with game.stream(game.token) as events:
            next(events)
            assert server.stop() == 0
            assert list(events) == []
        assert len(server.output.splitlines()) == 3
