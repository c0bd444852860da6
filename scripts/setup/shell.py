"""Running installers, and telling the user about it."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class SetupError(Exception):
    """Something is missing, and the message says how to get it."""


def tell(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Standard input and output are kept for the command that the user asked for, which may be in a pipe."""
    try:
        status = subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=2)
    except OSError as error:
        tell(str(error))
        return False
    return status == 0


def complaint_of(*command: str | Path) -> str | None:
    """All that the command said if it failed, or else None."""
    try:
        done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        return str(error)
    return (done.stdout + done.stderr).decode(errors="replace").strip() if done.returncode else None


def output_of(*command: str | Path) -> str:
    """Empty if the command fails."""
    try:
        done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    except OSError:
        return ""
    return done.stdout.strip() if done.returncode == 0 else ""
