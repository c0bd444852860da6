"""What the page needs to know of a game, which is all that it knows without the game's own page folder."""

from functools import cache
from pathlib import Path

from labirint.board import DIRECTIONS
from labirint.games import Json
from labirint.games.spec import GameSpec
from labirint.maps.map import format_of
from labirint.notebook.gestures import has_gestures, run_step
from labirint.table.opening import modes_of
from labirint.text import LANGUAGES
from labirint.text.orders import describe_steps

_PAGE_FOLDERS = Path(__file__).parent / "static" / "games"
_LAST_PLACE = 1000


@cache
def traits_of(game: GameSpec) -> Json:
    return {
        "turns": game.turns.value,
        "pad": [key._asdict() for key in game.pad],
        "runs": {language: _runs(game, language) for language in LANGUAGES} if has_gestures(game) else None,
        "modes": [*modes_of(game.name)],
        "fewest_seats": game.seats[0],
        "place": min((offer.place for offer in game.offers), default=_LAST_PLACE),
        "marks": [*format_of(game.name).spellings],
        "has_surfaces": "surface" in format_of(game.name).keys,
        "page_files": sorted(path.name for path in (_PAGE_FOLDERS / game.name).glob("*.*")),
    }


def _runs(game: GameSpec, language: str) -> dict[str, str]:
    return {way.name: describe_steps(language, [run_step(game, way)]) for way in DIRECTIONS}
