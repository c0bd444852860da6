"""How soon the command answers, as ratios to a bare Python in the same run: python -m benchmarks.startup"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from labirint.dice import seed_from
from labirint.maps import write_map
from labirint.presets import make_map

LAPS = 21
LABIRINT = Path(sys.executable).with_name("labirint")


def to_the_end(*command: str | Path) -> float:
    began = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def to_first_answer(map_file: Path) -> float:
    """The pipe stays open, so the answer cannot be waiting for the end of the input."""
    began = time.perf_counter()
    with subprocess.Popen(
        [LABIRINT, "host", map_file], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as desk:
        assert desk.stdin
        assert desk.stdout
        desk.stdin.write(b"Ann: north\n")
        desk.stdin.flush()
        answered = any(b"Ann" in line for line in desk.stdout)
        seconds = time.perf_counter() - began
        desk.communicate()
    if not answered:
        sys.exit("The desk gave no answer.")
    return seconds


def main() -> None:
    with TemporaryDirectory() as folder:
        # As after `pip install`, modules are compiled once: here, in a first lap that is not counted.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = folder
        ring, treasure = maps = [Path(folder, f"{game}.toml") for game in ("ring", "treasure")]
        for path in maps:
            path.write_text(write_map(make_map(path.stem, None, seed_from("startup"))), encoding="utf-8")
        laps = [
            (
                to_the_end(sys.executable, "-c", "pass"),
                to_the_end(LABIRINT, "--help"),
                to_first_answer(ring),
                to_first_answer(treasure),
            )
            for _ in range(1 + LAPS)
        ]
    bare, *ours = map(median, zip(*laps[1:], strict=True))
    targets = {"labirint --help": 20, "labirint host (Ring)": 35, "labirint host (Treasure)": 35}
    print(f"{'python -c pass':25}{1000 * bare:5.0f} ms")
    for (name, target), seconds in zip(targets.items(), ours, strict=True):
        print(f"{name:25}{1000 * seconds:5.0f} ms {seconds / bare:5.1f} x (target: {target} or less)")
    sys.exit(any(seconds > target * bare for seconds, target in zip(ours, targets.values(), strict=True)))


if __name__ == "__main__":
    main()
