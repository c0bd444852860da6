"""Jobs for a worker's process, which a test's own patches do not reach."""

import os
import time
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from unittest.mock import patch


def patched(job, target, value):
    """The job, with `target` replaced while it runs."""
    return partial(_run_patched, f"{job.__module__}:{job.__name__}", target, value)


def _run_patched(job, target, value, *arguments):
    with patch(target, value):
        return resolve_name(job)(*arguments)


def wait_for_file(path):
    """Says that it has begun with a file beside that one, which holds its process's id."""
    Path(f"{path}.id").write_text(str(os.getpid()), encoding="ascii")
    Path(f"{path}.id").rename(f"{path}.begun")
    while not Path(path).exists():
        time.sleep(0.01)
    return os.getpid()


def fail(error):
    raise error


class BrokenBot:
    def __init__(self, *_):
        pass

    def order(self):
        raise ZeroDivisionError
