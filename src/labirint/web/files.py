"""The page's own files.

The page asks for them under /v/STAMP/, where a browser may keep them for good: the stamp is a hash of them
all, and only the page itself, which names it, is asked for again.
"""

import mimetypes
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from cachetools.func import ttl_cache
from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from labirint.text import LANGUAGES
from labirint.text.catalogue import locale_text
from labirint.web.previews import preview_tags
from labirint.web.visit import Visiting

_PACKAGE = Path(__file__).parent.parent
_STATIC = _PACKAGE / "web" / "static"
_ICONS = _PACKAGE / "render" / "icons.svg"
_SERVED = ("web/static/**/*.*", "text/locales/*/*.ftl", "games/*/locales/*/*.ftl", "render/icons.svg")
_SCREENS = ("", "daily", "editor", "ladder", "me", "r", "tablet")
_FOLDERS_OF_SCREENS = ("g", "new", "r", "rules")
_FOR_GOOD = (b"cache-control", b"public, max-age=31536000, immutable")
# Windows takes these from its registry, which may call a script plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class _Punctuation(StringConvertor):
    """What a link in a sentence may take with it. The page's router drops it."""

    regex = r"""[.,;:!?)\]»"'…]*"""


register_url_convertor("punctuation", _Punctuation())


def serve_files(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = [
        Mount("/static", GZipMiddleware(StaticFiles(directory=_STATIC))),
        Mount("/locales", GZipMiddleware(Router([Route("/{language}/{area}.ftl", _locale)]))),
        Route("/icons.svg", _icons),
    ]
    app.router.routes += [*files, Mount("/v/{stamp}", _kept_for_good(Router(files)))]
    screens = [f"/{name}{{stray:punctuation}}" for name in _SCREENS]
    for path in screens + [f"/{name}/{{rest:path}}" for name in _FOLDERS_OF_SCREENS]:
        app.add_api_route(path, _page, methods=["GET", "HEAD"], include_in_schema=False)


async def _page(visit: Visiting) -> HTMLResponse:
    static, request = f"/v/{_stamp()}/static/", visit.request
    picture = f"{(visit.site.address or str(request.base_url)).rstrip('/')}{static}pictures/preview.png"
    page = (_STATIC / "index.html").read_text(encoding="utf-8").replace('="/static/', f'="{static}')
    tags = await preview_tags(visit.hosting, request.url.path, picture)
    return HTMLResponse(page.replace("<!-- preview -->", tags))


async def _icons(_: Request) -> FileResponse:
    return FileResponse(_ICONS)


async def _locale(request: Request) -> Response:
    """The shared file of that name, and each game's."""
    language, area = request.path_params["language"], request.path_params["area"]
    if not (language in LANGUAGES and area.isalpha() and (text := locale_text(language, area))):
        raise HTTPException(404)
    return Response(text, media_type="text/plain")


def _kept_for_good(files: ASGIApp) -> ASGIApp:
    """A tab that was opened before an upgrade has another stamp. It gets today's files, not to be kept."""

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_marked(message: Message) -> None:
            if message.get("status") in (200, 304):
                message["headers"] = [*message["headers"], _FOR_GOOD]
            await send(message)

        await files(scope, receive, send_marked if scope["path_params"]["stamp"] == _stamp() else send)

    return app


@ttl_cache(ttl=2)
def _stamp() -> str:
    """Looked at again and again, so that a file edited under a running server is seen too."""
    paths = sorted(path for pattern in _SERVED for path in _PACKAGE.glob(pattern) if path.is_file())
    return _hash_of(tuple((path, path.stat().st_mtime_ns) for path in paths))


@lru_cache(maxsize=1)
def _hash_of(files: tuple[tuple[Path, int], ...]) -> str:
    """Of the contents, so that servers of one release agree."""
    whole = sha256()
    for path, _ in files:
        whole.update(path.relative_to(_PACKAGE).as_posix().encode() + path.read_bytes())
    return whole.hexdigest()[:12]
