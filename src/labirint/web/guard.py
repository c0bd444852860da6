"""What is done for every request: a cap on its body, safe headers on its answer, and a count of both."""

from collections.abc import Callable
from time import perf_counter

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from labirint.web.limits import MAX_BODY_BYTES

_POLICY = (
    b"default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_SAFE = [(b"content-security-policy", _POLICY), (b"x-content-type-options", b"nosniff")]
_API_HEADERS = [*_SAFE, (b"cache-control", b"no-store")]
_FILE_HEADERS = [*_SAFE, (b"referrer-policy", b"no-referrer")]

# Given the route's pattern, the status, and the seconds until the answer began.
Observer = Callable[[str, int, float], None]


class Guard:
    """FastAPI's own cap on bodies answers in plain English text, with no `detail` for a player."""

    def __init__(self, app: ASGIApp, observe: Observer | None = None) -> None:
        self._app = app
        self._observe = observe

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, received = perf_counter(), 0

        async def receive_within_limit() -> Message:
            nonlocal received
            if not received and _declared_length(scope) > MAX_BODY_BYTES:
                raise HTTPException(413)
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY_BYTES:
                raise HTTPException(413)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = _API_HEADERS if scope["path"].startswith("/api/") else _FILE_HEADERS
                own = message.get("headers", ())
                if added is _FILE_HEADERS and not any(name == b"cache-control" for name, _ in own):
                    added = [*added, (b"cache-control", b"no-cache")]
                message["headers"] = [*own, *added]
                if self._observe:
                    route = getattr(scope.get("route"), "path", "other")
                    self._observe(route, message["status"], perf_counter() - began)
            await send(message)

        await self._app(scope, receive_within_limit, send_with_headers)


def _declared_length(scope: Scope) -> int:
    return next((int(value) for name, value in scope["headers"] if name == b"content-length"), 0)
