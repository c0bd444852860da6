"""The memory that a long record takes to download and to verify: python -m benchmarks.records"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.long_games import play_ring
from tests.support.server import Game, Server

_MB = 1_000_000


def peak_of(process: psutil.Process, is_done: Callable[[], bool]) -> int:
    """Its resident memory, looked at every 5 ms."""
    peak = process.memory_info().rss
    with suppress(psutil.NoSuchProcess):
        while not is_done():
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
    return peak


def download(game: Game, file: Path) -> None:
    with game.client.http.stream("GET", f"{game.path}/record") as answer, file.open("wb") as saved:
        saved.writelines(answer.raise_for_status().iter_bytes())


def peak_of_verify(file: Path) -> int:
    command = [sys.executable, "-m", "labirint", "verify", str(file)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as verifying:
        peak = peak_of(psutil.Process(verifying.pid), lambda: verifying.poll() is not None)
    assert verifying.returncode == 0
    return peak


def measure(folder: Path, rounds: int) -> None:
    short_file, long_file = folder / "short.jsonl", folder / "long.jsonl"
    with Server(folder) as server, server.client() as client, ThreadPoolExecutor() as threads:
        short, long = play_ring(client, 20), play_ring(client, rounds, players=40, rounds_an_order=1000)
        for game in (short, long):
            game.command("end")
        server.restart()
        download(short, short_file)
        process = psutil.Process(server.process.pid)
        before = process.memory_info().rss
        downloading = threads.submit(download, long, long_file)
        added = peak_of(process, downloading.done) - before
        downloading.result()
    print(f"the record of 40 players and {rounds:,} rounds: {long_file.stat().st_size / _MB:.0f} MB")
    print(f"added to the server by its download: {added / _MB:.1f} MB (target under 50)")
    added = peak_of_verify(long_file) - peak_of_verify(short_file)
    print(f"added to verify, over a record of 20 rounds: {added / _MB:.1f} MB (target under 50)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8000, help="a multiple of 1,000")
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), parser.parse_args().rounds)
