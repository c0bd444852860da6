"""What a seat's reports prove, built report by report. The page, the terminal and the bots all read this."""

from labirint.games.catalogue import game_named
from labirint.notebook.book import Notebook
from labirint.notebook.cell import EMPTY, VOLCANO, Cell, Heap, Side
from labirint.notebook.fit import Fit, fit
from labirint.notebook.hints import placements
from labirint.notebook.join import lay
from labirint.notebook.placement import ORIGIN, UNMOVED, Place, Placement, beyond
from labirint.notebook.ring import RingNotebook
from labirint.notebook.route import foresee, route
from labirint.notebook.scrap import Scrap
from labirint.notebook.treasure import TreasureNotebook

__all__ = [
    "EMPTY",
    "ORIGIN",
    "UNMOVED",
    "VOLCANO",
    "Cell",
    "Fit",
    "Heap",
    "Notebook",
    "Place",
    "Placement",
    "RingNotebook",
    "Scrap",
    "Side",
    "TreasureNotebook",
    "beyond",
    "fit",
    "foresee",
    "lay",
    "new_notebook",
    "placements",
    "route",
]

_NOTEBOOKS: dict[str, type[RingNotebook | TreasureNotebook]] = {
    "ring": RingNotebook,
    "treasure": TreasureNotebook,
}


def new_notebook(game: str) -> Notebook:
    return _NOTEBOOKS[game_named(game).name]()
