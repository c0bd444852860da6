"""Write the newest database format's sample into tests/formats: python -m scripts.database_sample"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from labirint import generate
from labirint.hosting.tokens import digest
from labirint.store.migrations import newest_revision
from labirint.store.schema import HOST_SEAT
from tests.support.server import Client, Server, ok

FORMATS = Path(__file__).parents[1] / "tests" / "formats"
TOKENS = {HOST_SEAT: "host", 0: "zero", 1: "one"}
KEYS = {"Ann": "me_" + "a" * 32, "Боря": "me_" + "b" * 32}
MARK = {"scrap": 0, "x": 1, "y": 0, "icon": None, "note": "тут кто-то ходит"}


def play(client: Client) -> None:
    keys = {name: client.person() for name in ("Ann", "Боря")}
    room = ok(client.post("/api/rooms", keys["Ann"], title="Пятница", name="Ann"))["id"]
    ok(client.post(f"/api/rooms/{room}/members", keys["Боря"], name="Боря"))
    ok(client.post(f"/api/rooms/{room}/messages", keys["Боря"], text="Я тут"))
    ring = client.make("ring", map=generate("ring", seed=1, surface="klein"), start_players=2, open_log=True)
    duel = client.make("treasure", mode="duel", terms="kids", organiser="referee")
    for game, text in ((ring, "no stop on death, (shoot n, e, s, w, n) x3"), (duel, "north")):
        seats = [game.join(name, key) for name, key in keys.items()]
        if game is duel:
            for seat in seats:
                ok(game.post("/labyrinth", seat))
        for seat in seats:
            game.order(seat, text)
        game.order(seats[0], "+ 2 south")
        ok(game.post("/messages", seats[1], text="Удачи!"))
        game.command("announce", text="Привет!")
        ok(game.edit_notebook(seats[0], add={"marks": [MARK]}))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Server(Path(folder)) as server, server.client() as client:
            play(client)
            server.stop()
        with closing(sqlite3.connect(server.db)) as database:
            for seat, token in TOKENS.items():
                database.execute("UPDATE tokens SET hash = ? WHERE seat = ?", (digest(token), seat))
            for name, key in KEYS.items():
                database.execute("UPDATE people SET hash = ? WHERE name = ?", (digest(key), name))
            dump = "\n".join(database.iterdump())
    # Exclusive, since a released sample is never rewritten.
    with (FORMATS / f"database-{newest_revision()}.sql").open("x", encoding="utf-8") as sample:
        print(dump, file=sample)


if __name__ == "__main__":
    main()
