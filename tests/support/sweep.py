"""Every route of a game, found in the OpenAPI description so that a new one is tried too."""

import re

from tests.support.server import bearer, ok

_PREFIX = "/api/games/{game_id}"
# Of what a route requires. A new name or body must be added here, or the sweep fails on its 422.
_ARGUMENTS = {"scrap": 0, "laid": 0, "x": 0, "y": 0, "moves": "N", "seat": 0}
_BODY = {"type": "round", "name": "Ann", "text": "cancel", "bot": None, "token": "x" * 32}
# Asks for another's reports, and for the stream's view.
ABOUT_ANN = {"player": "Ann", "view": "true"}


def answers(game, token, **query):
    """The status and text of each route, as (method, path), asked with valid arguments."""
    found = {}
    for path, methods in ok(game.client.get("/openapi.json"))["paths"].items():
        for method, described in methods.items() if path.startswith(_PREFIX) else ():
            route = re.sub(r"\{\w+\}", "0", path.removeprefix(_PREFIX))
            needed = [
                one["name"] for one in described["parameters"] if one["required"] and one["in"] == "query"
            ]
            arguments = query | {name: _ARGUMENTS[name] for name in needed}
            found[method.upper(), route] = _ask(game, method.upper(), route, token, arguments)
    assert len(found) > 15
    unreached = {route: text for route, (status, text) in found.items() if status == 422 or status >= 500}
    assert not unreached, unreached
    return found


def _ask(game, method, route, token, arguments):
    body = {} if method == "GET" else {"json": _BODY}
    with game.client.http.stream(
        method, game.path + route, params=arguments, headers=bearer(token), **body
    ) as answer:
        lines = answer.iter_lines()
        if "event-stream" in answer.headers.get("content-type", ""):
            return answer.status_code, next(line for line in lines if line.startswith("data"))
        return answer.status_code, "".join(lines)
