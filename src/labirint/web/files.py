"""The page's own files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route, Router
from starlette.staticfiles import StaticFiles

from labirint.text import LANGUAGES
from labirint.text.catalogue import locale_text

_STATIC = Path(__file__).parent / "static"
_ICONS = Path(__file__).parent.parent / "render" / "icons.svg"
_SCREENS = ("/", "/g/{rest:path}", "/new/{rest:path}", "/rules/{rest:path}", "/editor", "/tablet")
# Windows takes these from its registry, which may call a script plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def serve_files(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", GZipMiddleware(StaticFiles(directory=_STATIC)))
    app.mount("/locales", GZipMiddleware(Router([Route("/{language}/{area}.ftl", _locale)])))

    async def icons() -> FileResponse:
        return FileResponse(_ICONS)

    async def page() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    app.add_api_route("/icons.svg", icons, include_in_schema=False)
    for path in _SCREENS:
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)


async def _locale(request: Request) -> Response:
    """The shared file of that name, and each game's."""
    language, area = request.path_params["language"], request.path_params["area"]
    if not (language in LANGUAGES and area.isalpha() and (text := locale_text(language, area))):
        raise HTTPException(404)
    return Response(text, media_type="text/plain")
