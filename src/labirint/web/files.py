"""The page's own files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from labirint.text.catalogue import LOCALES

_STATIC = Path(__file__).parent / "static"
_ICONS = Path(__file__).parent.parent / "render" / "icons.svg"
_SCREENS = ("/", "/g/{rest:path}", "/new/{rest:path}", "/rules/{rest:path}", "/editor", "/tablet")
# Windows takes these from its registry, which may call a script plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ftl": "text/plain",
    ".woff2": "font/woff2",
}


def serve_files(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", GZipMiddleware(StaticFiles(directory=_STATIC)))
    app.mount("/locales", GZipMiddleware(StaticFiles(directory=LOCALES)))

    async def icons() -> FileResponse:
        return FileResponse(_ICONS)

    async def page() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    app.add_api_route("/icons.svg", icons, include_in_schema=False)
    for path in _SCREENS:
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
