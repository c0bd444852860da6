"""Costly requests that are within the limits, against a real server."""

import os
import signal
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial

import psycopg

from labirint.hosting.pool import MOST_WAITING_AN_ASKER
from labirint.store.database import Database
from labirint.web import pages
from labirint.web.pages import BYTES_A_PAGE
from tests.support.server import PATIENCE, Server, ok, wait_until
from tests.support.short_games import begin_band, win_band
from tests.support.tables import CELLS, CORRIDOR


def living_workers():
    """By each one's process id, its parent's."""
    listed = subprocess.check_output(["ps", "-Aww", "-o", "pid,ppid,args"], text=True, errors="replace")
    rows = [line.split() for line in listed.splitlines() if line.endswith("--multiprocessing-fork")]
    return {int(row[0]): int(row[1]) for row in rows}


def workers_of(server):
    return [worker for worker, parent in living_workers().items() if parent == server.process.pid]


def pages_of(game, kind, token):
    """Each page's size in bytes, and all their items."""
    sizes, items, more = [], [], True
    while more:
        answer = game.get(f"/{kind}", token, after=len(items))
        sizes.append(len(answer.content))
        items, more = items + ok(answer)[kind], ok(answer)["more"]
    return sizes, items


def test_a_stuck_worker_holds_up_no_game_and_not_the_stop(tmp_path):
    with Server(tmp_path) as server, server.client() as client, ThreadPoolExecutor(80) as threads:
        game = client.make("treasure", map=CORRIDOR, name="Ann")
        game.order(game.token, "south")
        assert workers_of(server) == []
        assert client.post("/api/paper", map=CORRIDOR, format="svg").is_success
        (worker,) = workers_of(server)
        os.kill(worker, signal.SIGSTOP)
        # One is in hand, and one is too many.
        sheets = [
            threads.submit(client.post, "/api/paper", map=CORRIDOR) for _ in range(MOST_WAITING_AN_ASKER + 2)
        ]
        (refused,) = wait_until(lambda: [sheet.result() for sheet in sheets if sheet.done()])
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "2")
        game.order(game.token, "north")
        assert client.make("treasure", name="Bob").token
        workers = workers_of(server)

        assert server.stop() == 0
        assert sorted(sheet.result().status_code for sheet in sheets) == [429] + [503] * (len(sheets) - 1)
        assert not living_workers().keys() & workers
        assert "Traceback" not in server.output


def test_workers_do_not_outlive_a_killed_server(tmp_path):
    with Server(tmp_path, module="tests.support.null") as server, server.client() as client:
        client.make("null")
        (worker,) = workers_of(server)
    wait_until(lambda: worker not in living_workers())


def test_sigterm_answers_an_order_that_is_long_in_hand(postgres, tmp_path):
    location = postgres.new_database()
    with Server(tmp_path, db=location) as server, server.client() as client, ThreadPoolExecutor() as threads:
        game = client.make("treasure", map=CORRIDOR, name="Ann")
        with psycopg.connect(location) as other, socket.create_connection(("127.0.0.1", server.port)) as slow:
            slow.sendall(b"POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\n{")
            other.execute("LOCK TABLE entries IN EXCLUSIVE MODE")
            order = threads.submit(game.order, game.token, "east")
            wait_until(lambda: other.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
            stopped = threads.submit(server.stop)
            with suppress(ConnectionError):
                assert slow.recv(1) == b""
            assert not order.done()
        assert order.result()["accepted"] == [{"move": "E"}]
        assert stopped.result() == 0


def test_forced_rounds_are_played_in_bounded_pieces_and_answered_when_all_are(server, client):
    game = client.make("ring", map=CELLS)
    for number in range(20):
        game.join(f"Player {number}")
    game.command("round", count=100)
    assert game.view()["round"] == 100
    with closing(sqlite3.connect(server.db, timeout=30)) as database:
        pieces = (
            "SELECT max(last_seq) FROM reports WHERE game_id = ? AND seat = 0 GROUP BY version ORDER BY 1"
        )
        assert [last for (last,) in database.execute(pieces, (game.id,))] == [20, 40, 60, 80, 100]


def test_pages_of_an_open_log_are_bounded_in_bytes_and_miss_nothing(client):
    game = client.make("ring", map=CELLS, open_log=True, start_players=2)
    ann, _ = game.join("Ann"), game.join("Bob")
    for _ in range(6):
        game.order(ann, "(north, south) x2000")
    sizes, notices = pages_of(game, "notices", ann)
    assert [notice["seq"] for notice in notices] == [*range(1, game.view()["notice_count"] + 1)]
    assert max(sizes) < BYTES_A_PAGE < sum(sizes)


def test_a_page_of_reports_ends_with_the_one_that_fills_it(server, client, monkeypatch):
    game = client.make("treasure", map=CORRIDOR, name="Ann")
    game.order(game.token, "(e w) x50")
    monkeypatch.setattr(pages, "fitting", partial(pages.fitting, most=2000))
    with Database(server.db) as database:
        page = pages.report_page(database, game.id, 0, 0, 101, language="ru", game="treasure", name="Ann")
    sizes = [len(report.encode()) for report in page]
    assert sum(sizes[:-1]) <= 2000 < sum(sizes)


def test_a_record_is_sent_as_it_is_made(client):
    game, ann, bob = begin_band(client)
    win_band(game, ann, bob)
    assert game.get("/record").headers["Transfer-Encoding"] == "chunked"


def test_a_second_ctrl_c_does_not_cut_the_stop_short(tmp_path):
    with Server(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as slow:
        slow.sendall(b"POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\n{")
        with server.client() as client:
            game = client.make("treasure", map=CORRIDOR, name="Ann")
            with game.stream(game.token) as events:
                server.process.send_signal(signal.SIGINT)
                # The stream ends when the stop has begun.
                list(events)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert "Traceback" not in server.output
