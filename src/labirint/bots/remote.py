"""A game on a server, through the routes that a person's page uses."""

import json
import re
import secrets
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

from labirint.errors import LabirintError
from labirint.games import Json

_ANSWER_S = 60
# Long enough for a server to be restarted.
_PATIENCE_S = 600
_BUSY = (429, 502, 503, 504)
_TOO_LATE = 409


class RemoteError(LabirintError):
    """The server cannot be reached, or has refused."""


class TooLateError(RemoteError):
    """The game, as it now stands, does not allow it."""


class RemoteGame:
    """Once there is a `token`, a server that is away or busy is waited for."""

    def __init__(self, address: str, game_id: str, language: str) -> None:
        if not re.fullmatch(r"https?://[!-~]+", address):
            raise RemoteError("arena-bad-address", address=address)
        self.token: str | None = None
        self._address, self._language = address, language
        self._url = f"{address.rstrip('/')}/api/games/{quote(game_id, safe='', errors='replace')}"

    def get(self, path: str = "") -> Json:
        return self._call(path, None)

    def post(self, path: str, **body: object) -> Json:
        return self._call(path, json.dumps(body).encode())

    def post_once(self, path: str, **body: object) -> Json:
        """With a key, so that it is done once however often it has to be sent."""
        return self.post(path, **body, key=secrets.token_hex(16))

    def _call(self, path: str, body: bytes | None) -> Json:
        give_up_at = time.monotonic() + (_PATIENCE_S if self.token else 0)
        while True:
            try:
                return self._send(path, body)
            except ValueError:
                raise RemoteError("arena-not-a-server", address=self._address) from None
            except (OSError, HTTPException) as failure:
                if time.monotonic() >= give_up_at:
                    reason = str(getattr(failure, "reason", failure))
                    raise RemoteError("arena-no-server", address=self._address, reason=reason) from None
                time.sleep(1)

    def _send(self, path: str, body: bytes | None) -> Json:
        headers = {"Content-Type": "application/json", "Accept-Language": self._language}
        request = Request(self._url + path, body, headers)
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        try:
            with urlopen(request, timeout=_ANSWER_S) as answer:
                return dict(json.load(answer))
        except HTTPError as refusal:
            if refusal.code in _BUSY:
                raise
            kind = TooLateError if refusal.code == _TOO_LATE else RemoteError
            with refusal:
                raise kind("arena-refused", reason=str(dict(json.load(refusal)).get("detail"))) from None
