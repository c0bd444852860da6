"""The names in the server's interface. `formats/interface-1.json` has those of the first release."""

from tests.support.server import ok
from tests.support.tables import CORRIDOR, RANGE

PLANS = {
    "ring": {"game": "ring", "map": RANGE, "start_players": 2},
    "race": {"game": "treasure", "map": CORRIDOR},
    "duel": {"game": "treasure", "map": CORRIDOR, "mode": "duel", "terms": "any"},
}
_READ = (
    "",
    "/reports",
    "/notices",
    "/notebook",
    "/notebook/hints?scrap=0",
    "/notebook/route?x=0&y=0",
    "/notebook/path?moves=E",
    "/notebook/fit?scrap=0&laid=0&x=0&y=0",
)
_REVEALED = ("", "/labyrinths/0", "/labyrinths/0/par", "/labyrinths/0/replay", "/labyrinths/0/replay/frames")


def routes_in(description):
    """By method and path, the names of the route's parameters and of its body's fields."""

    def fields(schema):
        if "$ref" in schema:
            return fields(description["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
        return [
            *schema.get("properties", ()),
            *(name for one in schema.get("oneOf", ()) for name in fields(one)),
        ]

    def names(route):
        body = route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
        return sorted({*(one["name"] for one in route.get("parameters", ())), *fields(body)})

    paths = description["paths"].items()
    return {
        f"{method.upper()} {path}": names(route) for path, routes in paths for method, route in routes.items()
    }


def fields_of_answers(client, kind):
    """By route, the dotted names of all that a short game answers."""
    game = client.make(**PLANS[kind], name="Ann")
    joined = ok(game.post("/players", name="Bob"))
    found = {
        "/players": joined,
        "/api/presets": ok(client.get("/api/presets")),
        "/api/site": ok(client.get("/api/site")),
    }
    if kind == "duel":
        found["/labyrinth"] = ok(game.post("/labyrinth", joined["token"], map=CORRIDOR))
    game.order(joined["token"], "east")
    found["/orders"] = game.order(game.token, "east")
    headers = {"Authorization": f"Bearer {game.token}"}
    found |= {path: ok(client.http.get(game.path + path, headers=headers)) for path in _READ}
    for token in (game.token, joined["token"]):
        game.order(token, "resign")
    if kind != "duel":
        game.command("end")
    for path in _REVEALED:
        asked = path + ("?track=1" if kind == "duel" else "")
        found[f"{path} at the end"] = ok(client.http.get(game.path + asked, headers=headers))
    draft = ok(client.post("/api/maps/blank", game=PLANS[kind]["game"]))
    found["/api/maps/check"] = ok(client.post("/api/maps/check", **draft))
    return {route: sorted(set(_names(answer))) for route, answer in found.items()}


def _names(value, prefix=""):
    if isinstance(value, dict):
        for name, inner in value.items():
            # Cells are data, not fields.
            if not name[:1].isupper() or name in ("Ann", "Bob"):
                yield prefix + name
                yield from _names(inner, f"{prefix}{name}.")
    elif isinstance(value, list):
        for inner in value:
            yield from _names(inner, prefix)
