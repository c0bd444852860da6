"""`labirint`, with watch.js at the top of its page."""

from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.responses import FileResponse, Response

from labirint.web import files

_SCRIPT = Path(__file__).with_name("watch.js")
_serve_files = files.serve_files


def _with_the_watch(app):
    async def watched(scope, receive, send):
        is_page = False

        async def send_watched(message):
            nonlocal is_page
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if is_page := headers.get("content-type", "").startswith("text/html"):
                    del headers["content-length"]
            elif is_page:
                message["body"] = message["body"].replace(
                    b"<head>", b'<head><script src="/watch.js"></script>'
                )
            await send(message)

        await app(scope, receive, send_watched)

    return watched


def _serve_watched_files(app):
    app.add_route("/watch.js", FileResponse(_SCRIPT))
    app.add_route("/bad.js", Response("JSON.parse('{')", media_type="text/javascript"))
    app.add_middleware(_with_the_watch)
    _serve_files(app)


if __name__ == "__main__":
    files.serve_files = _serve_watched_files
    from labirint.cli import main

    main()
