"""Every route of a game, a room or a person, found in `/openapi.json` so that a new one is tried too."""

import re
import secrets

from tests.support.server import bearer, ok

_PREFIX = "/api/games/{game_id}"
# Of what a route requires. A new name or body must be added here, or the sweep fails on its 422.
_ARGUMENTS = {"scrap": 0, "laid": 0, "x": 0, "y": 0, "moves": "N", "seat": 0}
_BODY = {"type": "round", "name": "Ann", "text": "cancel", "token": "x" * 32, "seats": [], "choice": "plane"}
# Asks for another's reports, and for the stream's view.
ABOUT_ANN = {"player": "Ann", "view": "true"}


def answers(game, token, **query):
    """The status and text of each route, as (method, path), asked with valid arguments."""
    found = _answers(game.client, _PREFIX, game.path, token, query)
    assert len(found) > 15
    return found


def room_answers(room, token):
    return _answers(room.client, "/api/rooms/{room_id}", room.path, token, {"messages": 0})


def own_answers(game, key):
    """All but the two routes that end the key."""
    ending = {("DELETE", ""), ("POST", "/key")}
    return _answers(game.client, "/api/me", "/api/me", key, {}, game.id, ending)


def _answers(client, prefix, base, token, query, game_id="", but=()):
    found = {}
    for path, methods in ok(client.get("/openapi.json"))["paths"].items():
        for method, described in methods.items() if path.startswith(prefix) else ():
            route = re.sub(r"\{\w+\}", "0", path.removeprefix(prefix).replace("{game_id}", game_id))
            if (method.upper(), route) in but:
                continue
            needed = [
                one["name"]
                for one in described.get("parameters", ())
                if one["required"] and one["in"] == "query"
            ]
            arguments = query | {name: _ARGUMENTS[name] for name in needed}
            found[method.upper(), route] = _ask(client, method.upper(), base + route, token, arguments)
    unreached = {route: text for route, (status, text) in found.items() if status == 422 or status >= 500}
    assert not unreached, unreached
    return found


def _ask(client, method, path, token, arguments):
    body = {} if method == "GET" else {"json": _BODY | {"key": secrets.token_hex(8)}}
    with client.http.stream(method, path, params=arguments, headers=bearer(token), **body) as answer:
        lines = answer.iter_lines()
        if "event-stream" in answer.headers.get("content-type", ""):
            return answer.status_code, next(line for line in lines if line.startswith("data"))
        return answer.status_code, "".join(lines)
