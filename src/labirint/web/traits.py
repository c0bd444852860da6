"""What the page needs to know of a game, which is all that it knows without the game's own page folder."""

from functools import cache
from pathlib import Path

from labirint.games import Json
from labirint.games.spec import GameSpec
from labirint.maps.map import format_of
from labirint.table.opening import modes_of

_PAGE_FOLDERS = Path(__file__).parent / "static" / "games"
_LAST_PLACE = 1000


@cache
def traits_of(game: GameSpec) -> Json:
    return {
        "turns": game.turns.value,
        "pad": [key._asdict() for key in game.pad],
        "modes": [*modes_of(game.name)],
        "fewest_seats": game.seats[0],
        "place": min((offer.place for offer in game.offers), default=_LAST_PLACE),
        "marks": [*format_of(game.name).spellings],
        "has_surfaces": "surface" in format_of(game.name).keys,
        "page_files": sorted(path.name for path in (_PAGE_FOLDERS / game.name).glob("*.*")),
    }
