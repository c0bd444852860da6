"""The costliest requests that the limits allow, and the games that they need."""

import json
from string import ascii_uppercase
from typing import NamedTuple

from benchmarks.long_games import play_ring
from labirint import generate
from tests.support.server import Client, ok
from tests.support.tables import CELLS, CORRIDOR


class Load(NamedTuple):
    """`requests` take turns, each a path, a token and a body. `limit` names their rate."""

    limit: str
    requests: list[tuple[str, str | None, bytes | None]]
    # As many as a browser opens.
    connections: int = 6


def prepare_loads(client: Client) -> dict[str, Load]:
    def post(path: str, token: str | None = None, **body: object) -> tuple[str, str | None, bytes]:
        return path, token, json.dumps(body).encode()

    gollums = [
        {"at": f"{column}{row}", "kind": "gollum"} for column in ascii_uppercase[:10] for row in range(1, 11)
    ]
    draft = {"game": "ring", "width": 100, "height": 100, "beasts": gollums}
    huge = ok(client.post("/api/maps/check", draft=draft))["text"]
    crowded = [client.make("ring", map=huge) for _ in range(3)]
    for game in crowded:
        game.join("Ann")
    finished = play_ring(client, 2500, rounds_an_order=500)
    finished.command("end")
    logged = client.make("ring", map=CELLS, open_log=True, start_players=2)
    reader, _ = logged.join("Ann"), logged.join("Bob")
    for _ in range(3):
        logged.order(reader, "(north, south) x5000")
    walker = client.make("treasure", map=CORRIDOR, name="Ann")
    standard = ok(client.post("/api/maps/generate", game="treasure"))["draft"]
    return {
        "a standard sheet as PNG": Load(
            "sheets", [post("/api/paper", map=generate("ring", seed="load"), format="png")]
        ),
        "a 100 by 100 sheet as PNG": Load("sheets", [post("/api/paper", map=huge, format="png")]),
        "par": Load("pars", [post("/api/maps/par", draft=standard)]),
        "new games with 12 bots": Load(
            "games", [post("/api/games", game="ring", mode="solo", name="Ann", bots=["strong"] * 12)]
        ),
        "new games of 100 by 100": Load("games", [post("/api/games", game="ring", map=huge)]),
        "100 rounds with 100 Gollums": Load(
            "commands",
            [post(f"{game.path}/commands", game.host, type="round", count=100) for game in crowded],
        ),
        "a record": Load("work", [(f"{finished.path}/record", None, None)], connections=4),
        "a replay's frames": Load("work", [(f"{finished.path}/labyrinths/0/replay/frames", None, None)]),
        "a whole notebook": Load("work", [(f"{finished.path}/notebook", finished.token, None)]),
        "an open log": Load("work", [(f"{logged.path}/notices?after=2", reader, None)]),
        "orders of 10,000 steps": Load(
            "orders", [post(f"{walker.path}/orders", walker.token, text="(e w) x5000")]
        ),
    }
