"""Where the bundled program starts. With no arguments, as after a double click, it serves the game."""

import multiprocessing
import os
import socket
import sys
from contextlib import suppress

_USUAL_PORT = 8000


def _port() -> int:
    """The usual one if it is free, since the browser remembers seats by address."""
    with suppress(OSError), socket.create_server(("", _USUAL_PORT)):
        return _USUAL_PORT
    return 0


def _serve() -> None:
    from labirint.cli import main
    from labirint.cli.conventions import chosen_language
    from labirint.text import say

    sys.argv += ["serve", "--share", "--open", "--port", str(_port())]
    try:
        main()
    except SystemExit:
        # The window would close before anyone could read what went wrong.
        with suppress(EOFError):
            input(say(chosen_language(None), "serve-close-window"))
        raise


if __name__ == "__main__":
    # The server's workers start this same program, and stop here.
    multiprocessing.freeze_support()
    if sys.platform == "linux":
        # The browser must not load the libraries that are packed in here.
        os.environ.setdefault("BROWSER", "env -u LD_LIBRARY_PATH xdg-open %s")
    if sys.argv[1:]:
        from labirint.cli import main

        main()
    else:
        _serve()
