"""What the page needs to know of a game, which is all that it knows without the game's own page folder."""

from pathlib import Path

from labirint.games import Json
from labirint.games.spec import GameSpec

_PAGE_FOLDERS = Path(__file__).parent / "static" / "games"


def traits_of(game: GameSpec) -> Json:
    return {
        "turns": game.turns.value,
        "pad": [key._asdict() for key in game.pad],
        "offers": [offer._asdict() for offer in game.offers],
        "page_files": sorted(path.name for path in (_PAGE_FOLDERS / game.name).glob("*.*")),
    }
