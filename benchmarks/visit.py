"""A visit to a game that is not cached, against one order in one that is: python -m benchmarks.visit"""

import argparse
import json
import tempfile
import time
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from benchmarks.long_games import play_ring
from tests.support.postgres import Postgres
from tests.support.server import Game, Server, bearer

_GAMES = 6
_RESTARTS = 4


def timed(connection: HTTPConnection, game: Game, path: str, **body: str) -> float:
    headers = bearer(game.token) | {"Content-Type": "application/json"}
    began = time.perf_counter()
    connection.request(
        "POST" if body else "GET", game.path + path, json.dumps(body) if body else None, headers
    )
    answer = connection.getresponse()
    content = answer.read()
    assert answer.status == 200, content
    return (time.perf_counter() - began) * 1000


def visit(connection: HTTPConnection, game: Game) -> tuple[float, ...]:
    """The view, the notebook and an order; and then another order, with the game cached."""
    return (
        timed(connection, game, ""),
        timed(connection, game, "/notebook"),
        timed(connection, game, "/orders", text="north, east"),
        timed(connection, game, "/orders", text="south, west"),
    )


def measure(server: Server) -> None:
    with server.client() as client:
        games = [play_ring(client, 800, map_seed=f"visit {number}") for number in range(_GAMES)]
    visits = []
    for _ in range(_RESTARTS):
        server.restart()
        connection = HTTPConnection("127.0.0.1", server.port)
        # The first bears the costs of a process that is new.
        visits += [visit(connection, game) for game in games][1:]
    view, notebook, order, cached = map(median, zip(*visits, strict=True))
    whole = median(sum(times[:3]) for times in visits)
    print(f"an order in a cached game: {cached:.1f} ms")
    print(f"a visit: {whole:.1f} ms, {whole / cached:.1f} times (target 4)")
    print(f"of which the view {view:.1f} ms, the notebook {notebook:.1f} ms, the order {order:.1f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    is_shared = parser.parse_args().postgres
    with ExitStack() as held:
        folder = Path(held.enter_context(tempfile.TemporaryDirectory()))
        location = held.enter_context(Postgres()).new_database() if is_shared else None
        measure(held.enter_context(Server(folder, db=location)))
