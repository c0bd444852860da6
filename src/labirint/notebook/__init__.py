"""What a seat's reports prove, built report by report. The page, the terminal and the bots all read this."""

from labirint.games.registry import game_named
from labirint.notebook.book import Notebook
from labirint.notebook.cell import EMPTY, Cell, Side
from labirint.notebook.fit import Fit, fit
from labirint.notebook.hints import placements
from labirint.notebook.join import lay
from labirint.notebook.placement import ORIGIN, UNMOVED, Place, Placement, beyond
from labirint.notebook.route import foresee, route
from labirint.notebook.scrap import Scrap
from labirint.released import moved_from

__all__ = [
    "EMPTY",
    "ORIGIN",
    "UNMOVED",
    "Cell",
    "Fit",
    "Notebook",
    "Place",
    "Placement",
    "Scrap",
    "Side",
    "beyond",
    "fit",
    "foresee",
    "lay",
    "new_notebook",
    "placements",
    "route",
]


def new_notebook(game: str) -> Notebook:
    notebook = game_named(game).part("notebook.NOTEBOOK", Notebook)()
    notebook.game = game
    return notebook


__getattr__ = moved_from(__name__)
