"""A process that does one job at a time for the server, and does not outlive it."""

import atexit
import logging
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from labirint.errors import LabirintError
from labirint.games.registry import PACKAGES

logger = logging.getLogger(__name__)

# Any lower a priority, and on a busy machine a second of work takes half a minute.
_NICENESS = 5
_BELOW_NORMAL_ON_WINDOWS = 0x4000


class WorkError(LabirintError):
    """The worker died, or ran out of time. The same job may well do so again."""


class Worker:
    """It starts with its first job, and again after a job has cost it its life."""

    def __init__(self) -> None:
        self._running: tuple[multiprocessing.process.BaseProcess, Any] | None = None
        self._is_closed = False
        self._starting = threading.Lock()

    def do(self, job: Callable[[], Any], seconds: float) -> Any:
        """Blocks until the job is done. The job and its result are pickled."""
        request = pickle.dumps(job)
        try:
            pipe = self._pipe()
            pipe.send_bytes(request)
            answer = pipe.recv_bytes() if pipe.poll(seconds) else None
        except (EOFError, OSError):
            self._bury()
            if not self._is_closed:
                logger.warning("A worker has died")
            raise WorkError("hosting-work-lost") from None
        if answer is None:
            self._bury()
            logger.warning("A worker ran out of time, and was stopped")
            raise WorkError("hosting-work-too-long", seconds=round(seconds))
        result, failure = pickle.loads(answer)
        if failure:
            raise failure
        return result

    def close(self) -> None:
        """From any thread. A job in hand fails at once."""
        with self._starting:
            self._is_closed = True
            if running := self._running:
                running[0].kill()

    def wait_closed(self) -> None:
        """Call it once no job is in hand."""
        self._bury()

    def _pipe(self) -> Any:
        with self._starting:
            if self._is_closed:
                raise EOFError
            if self._running and not self._running[0].is_alive():
                self._bury()
            if not self._running:
                # Forking would copy the server's threads' locks and its connections, and Windows cannot.
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                with theirs:
                    process = context.Process(target=_serve, args=(theirs, PACKAGES), daemon=True)
                    process.start()
                # On exit Python asks its children to stop, and waits; but this one does not listen.
                atexit.register(process.kill)
                self._running = process, ours
            return self._running[1]

    def _bury(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()
            atexit.unregister(process.kill)


def _serve(pipe: Connection, games: dict[str, str]) -> None:
    # Ctrl-C and service managers signal every process, while the server still has orders to answer.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    threading.Thread(target=_die_with_server, daemon=True).start()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    PACKAGES.update(games)
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))


def _answer(request: bytes) -> bytes:
    try:
        job = pickle.loads(request)
        # Not before the first job's modules are loaded, or a busy machine would take long to start it.
        _give_way()
        return pickle.dumps((job(), None))
    except LabirintError as refusal:
        return pickle.dumps((None, refusal))
    except Exception:  # not every exception can be pickled, and none keeps its traceback
        return pickle.dumps((None, RuntimeError(f"A worker's job has failed:\n{traceback.format_exc()}")))


def _die_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)


def _give_way() -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL_ON_WINDOWS)
    else:
        with suppress(OSError):
            os.nice(max(_NICENESS - os.nice(0), 0))
