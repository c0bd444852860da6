"""Listening: the socket, the address to tell friends, and a server that stops cleanly with streams open."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

import uvicorn

from labirint.errors import LabirintError
from labirint.games.registry import all_games
from labirint.hosting.tasks import in_background
from labirint.text.catalogue import preload
from labirint.web.app import create_app
from labirint.web.limits import MAX_STREAMS
from labirint.web.metrics import Metrics
from labirint.web.visit import Site

EVERYWHERE = ("0.0.0.0", "::")
# A client that does not read its stream is cut off after this long.
_SECONDS_TO_STOP = 3
_SECONDS_TO_READ = 1
# The event loop lets go of the interpreter at each system call, and a busy thread keeps it this long.
_SECONDS_A_THREAD = 0.0002


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise LabirintError("serve-cannot-listen", host=host, port=str(port), reason=reason) from None


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve_metrics(site: Site, host: str, port: int) -> Metrics:
    from prometheus_client import start_http_server

    metrics = Metrics(site)
    try:
        start_http_server(port, host, metrics.registry)
    except OSError as error:
        raise LabirintError(
            "serve-cannot-listen", host=host, port=str(port), reason=error.strerror or ""
        ) from None
    return metrics


class Server(uvicorn.Server):
    def __init__(
        self, site: Site, on_ready: Callable[[], None], proxies: str, metrics: Metrics | None
    ) -> None:
        """Only requests from `proxies` may say who their client is."""
        config = uvicorn.Config(
            create_app(site, metrics.observe if metrics else None),
            # A game's id is its invitation, so paths stay out of the log.
            access_log=False,
            log_config=None,
            log_level="warning",
            server_header=False,
            ws="none",
            forwarded_allow_ips=proxies,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=10 * _SECONDS_TO_STOP,
        )
        super().__init__(config)
        self._site = site
        self._on_ready = on_ready
        _allow_open_files(MAX_STREAMS["server"] * 2)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # Left to the first order, this would hold up every game for a quarter of a second.
        all_games()
        preload("order", "report", "name", "game")
        await super().startup(sockets)
        if self.started:
            # What is loaded by now lives for good, and the collector need not look through it again.
            gc.freeze()
            sys.setswitchinterval(_SECONDS_A_THREAD)
            self._on_ready()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A bundled program gets each Ctrl+C twice, and the second would cut the stop short."""
        if not self.should_exit:
            super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.hosting.news.close()
        async with in_background(self._hurry()):
            await super().shutdown(sockets)

    async def _hurry(self) -> None:
        """Stop waiting for workers and for slow clients. A request that is in hand gets its answer."""
        connections, slow = self.server_state.connections, set[Any]()
        await asyncio.sleep(_SECONDS_TO_STOP - _SECONDS_TO_READ)
        self._site.hosting.show.stop()
        self._site.hosting.play.stop()
        while True:
            was_slow, slow = slow, {connection for connection in connections if not _is_in_hand(connection)}
            for connection in was_slow & slow:
                connection.transport.abort()
            await asyncio.sleep(_SECONDS_TO_READ)


def _is_in_hand(connection: Any) -> bool:
    """Whether a request has come whole, and its answer has not begun."""
    cycle = connection.cycle
    return bool(cycle and not cycle.more_body and not cycle.response_started)


def _allow_open_files(count: int) -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit, and macOS may refuse
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if most == resource.RLIM_INFINITY else min(count, most)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
