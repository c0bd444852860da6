"""Listening: the socket, the address to tell friends, and a server that stops cleanly with streams open."""

import asyncio
import gc
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from labirint.errors import LabirintError
from labirint.web.app import create_app
from labirint.web.limits import MAX_STREAMS
from labirint.web.metrics import Metrics
from labirint.web.visit import Site

EVERYWHERE = ("0.0.0.0", "::")
# A client that does not read its stream is cut off after this long.
_SECONDS_TO_STOP = 3
# More than the requests of one commit hold, so that few of their objects are ever looked at.
_OBJECTS_A_COLLECTION = 20_000


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise LabirintError("serve-cannot-listen", host=host, port=str(port), reason=reason) from None


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def home_network_host() -> str | None:
    """This machine's address on its network. Connecting a UDP socket picks a route and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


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
        await super().startup(sockets)
        if self.started:
            # What is loaded by now lives for good, and the collector need not look through it again.
            gc.freeze()
            gc.set_threshold(_OBJECTS_A_COLLECTION)
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.hosting.news.close()
        asyncio.get_running_loop().call_later(_SECONDS_TO_STOP, self._cut_off)
        await super().shutdown(sockets)

    def _cut_off(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def _allow_open_files(count: int) -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit, and macOS may refuse
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if most == resource.RLIM_INFINITY else min(count, most)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
