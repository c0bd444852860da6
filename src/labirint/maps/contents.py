"""What a map says beside its drawing. A file and a draft's JSON say it in the same keys."""

from collections.abc import Mapping

from labirint.board import DIRECTIONS, Sheet, Surface
from labirint.errors import GameError
from labirint.games.options import Options
from labirint.games.registry import PACKAGES, game_named
from labirint.maps.fields import Fields
from labirint.maps.limits import FORMAT
from labirint.maps.map import Map, Mark, format_of

COMMON_KEYS = ("format", "game", "title", "author", "rules")
HEADINGS = tuple(direction.name for direction in DIRECTIONS)


def read_game(fields: Fields, *own_keys: str) -> str | None:
    """Also checks the format, and that there is no key but the game's and `own_keys`."""
    version = fields.values.get("format")
    if type(version) is int and version > FORMAT:
        fields.fault("map-format-newer", "format", known=FORMAT)
    elif type(version) is not int or version != FORMAT:
        fields.fault("map-format", "format", known=FORMAT)
    game = fields.choice("game", PACKAGES) if fields.require("game") else None
    game_keys = [key for name in ([game] if game else PACKAGES) for key in format_of(name).keys]
    fields.allow(*dict.fromkeys((*COMMON_KEYS, *own_keys, *game_keys)))
    return game


def read_sheet(fields: Fields, game: str | None, width: int, height: int) -> Sheet | None:
    """None if the size is not known."""
    surface, shift = Surface.PLANE, 0
    if game is None or "surface" in format_of(game).keys:
        name = fields.choice("surface", list(Surface))
        surface, shift = Surface(name or surface), fields.number("shift")
        if shift and surface is not Surface.TORUS:
            fields.fault("map-shift", "shift")
            shift = 0
    if width and not surface.fits(width, height):
        fields.fault(f"map-surface-{surface}", "surface", width=width, height=height)
        surface = Surface.PLANE
    return Sheet(width, height, surface, shift) if width else None


def read_contents(
    fields: Fields, game: str, sheet: Sheet | None, walls: set[int], marks: Mapping[int, Mark]
) -> Map | None:
    """None without a sheet; the faults that need none are noted all the same."""
    title, author = fields.text("title"), fields.text("author")
    options = _read_options(fields, game_named(game).options())
    labyrinth: Map | None = format_of(game).read(
        fields, sheet, walls, marks, options=options, title=title, author=author
    )
    return labyrinth


def _read_options(fields: Fields, options: Options) -> Options:
    rules = fields.table("rules")
    known = options.describe()
    rules.allow(*known)
    for name, value in rules.values.items():
        if name not in known:
            continue
        try:
            if "choices" not in known[name]:
                options = options.changed({name: value})
            elif choice := rules.choice(name, known[name]["choices"]):
                options = options.changed({name: choice})
        except GameError as error:
            limits = {key: limit for key, limit in error.arguments.items() if key != "option"}
            rules.fault("map-number" if "least" in limits else "map-choice", name, **limits)
    return options
