"""Players who send orders as fast as they can through faults, and the audit of what became of them."""

import json
import secrets
import threading
import time
from collections import Counter
from itertools import count

import httpx

from labirint.record.verify import verify
from tests.support.server import Game, wait_until
from tests.support.tables import CORRIDOR

RING = """format = 1
game = "ring"
surface = "torus"
grid = '''
+   +   +   +   +

+   +   +   +   +

+   +   +   +   +

+   +   +   +   +
'''
beasts = [ { at = "A1", kind = "nazgul" } ]
"""


class Crowd:
    """Two players each in a race and in Ring. Each sends an order again until it is acknowledged."""

    def __init__(self, *servers):
        self.servers = servers
        self.statuses = Counter()
        self.acknowledged = {}
        self._leaving = threading.Event()
        with servers[0].client() as client:
            self.games = [
                client.make("treasure", map=CORRIDOR),
                client.make("ring", map=RING, start_players=2),
            ]
            self.seats = [(game, name, game.join(name)) for game in self.games for name in ("Ann", "Bob")]
        self._threads = [threading.Thread(target=self._play, args=seat, daemon=True) for seat in self.seats]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, failure, *_):
        self._leaving.set()
        if not failure:
            wait_until(lambda: not any(thread.is_alive() for thread in self._threads), "the last orders")

    def play_on(self, orders=20):
        """Wait until every player has had more orders acknowledged."""
        before = {seat: len(texts) for seat, texts in self.acknowledged.items()}
        seats = [(game.id, name) for game, name, _ in self.seats]
        wait_until(lambda: all(len(self.acknowledged.get(s, ())) >= before.get(s, 0) + orders for s in seats))

    def audit(self, server):
        """Every acknowledged order is stored once, in order, and `verify` accepts every game."""
        with server.client() as client:
            for game in self.games:
                game.through(client).command("end")
                lines = game.through(client).get("/record").content.splitlines()
                assert verify(lines).over
                commands = [command for line in lines[1:] for command in json.loads(line)["commands"]]
                for name in ("Ann", "Bob"):
                    stored = [c["text"] for c in commands if c["type"] == "order" and c["name"] == name]
                    assert stored == self.acknowledged[game.id, name]
        assert set(self.statuses) <= {200, 503, "no answer"}

    def _play(self, game, name, token):
        clients = [server.client() for server in self.servers]
        acknowledged = self.acknowledged.setdefault((game.id, name), [])
        attempts = count()
        while not self._leaving.is_set():
            # The blanks make each text differ from its neighbours.
            text, key = "north" + " " * (len(acknowledged) % 97), secrets.token_hex(8)
            while self._send(Game(clients[next(attempts) % len(clients)], game.id), token, text, key) != 200:
                time.sleep(0.02)
            acknowledged.append(text)
        for client in clients:
            client.http.close()

    def _send(self, game, token, text, key):
        try:
            status = game.post("/orders", token, text=text, key=key).status_code
        except httpx.TransportError:
            status = "no answer"
        self.statuses[status] += 1
        return status
