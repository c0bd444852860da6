"""The peer: a bare FastAPI route that makes one synced SQLite insert."""

import asyncio
import socket
import sqlite3
import subprocess
import sys
from pathlib import Path

import aiohttp

from benchmarks.load.client import CLIENTS, Lap, lap_of


def serve(path: str, descriptor: int) -> None:
    import uvicorn
    from fastapi import FastAPI

    database = sqlite3.connect(path)
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE IF NOT EXISTS t (x)"
    )
    app = FastAPI()

    @app.post("/")
    async def insert() -> dict[str, bool]:
        with database:
            database.execute("INSERT INTO t VALUES ('north')")
        return {"ok": True}

    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([socket.socket(fileno=descriptor)])


async def lap(folder: Path, http: aiohttp.ClientSession, seconds: float) -> Lap:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", __name__, str(folder / "baseline.db"), str(listener.fileno())]
        server = await asyncio.to_thread(subprocess.Popen, command, pass_fds=[listener.fileno()])
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"

        async def insert() -> int:
            async with http.post(url, json={"text": "north"}, raise_for_status=True) as answer:
                await answer.read()
            return 1

        try:
            await insert()
            return await lap_of([insert] * CLIENTS, seconds, [server.pid])
        finally:
            server.kill()
            server.wait()


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]))
