"""The hint: which of a notebook's other scraps fit one of them, and how."""

from collections.abc import Iterable
from heapq import nlargest
from typing import NamedTuple

from labirint.notebook.collage import Binder, Collage
from labirint.notebook.fit import Fit
from labirint.notebook.hints import MOST_PAIRS, placements
from labirint.notebook.placement import Placement

MOST_HINTS = 12
_HINTS_A_SCRAP = 2
# Less than this, and a scrap fits almost anywhere.
_TELLING_SCORE = 8
# In pairs of cells: about a second of work in all, and what it costs to look at one cell before pairing it.
_ALL_PAIRS = 5 * MOST_PAIRS
_PAIRS_A_CELL = 12


class Hint(NamedTuple):
    laid: int
    fit: Fit


class Advice(NamedTuple):
    """`untried` counts the smallest scraps, for which there was no time."""

    hints: list[Hint]
    untried: int = 0


def hints_between(binder: Binder, base: Collage, laid: Collage, limit: int = MOST_HINTS) -> list[Hint]:
    notebook = binder.notebook
    if laid is base and not notebook.repeats:
        return []
    fits = placements(base.scrap, laid.scrap, notebook.compasses, binder.blasts_between(base, laid), limit)
    # Beside a good fit, one that is less than half as good is only noise.
    fits = [fit for fit in fits if 2 * fit.score >= fits[0].score]
    if laid is base:
        # A repeat and its inverse say the same, and one that is marked already is no news.
        said = {repeat.fit.placement for repeat in base.repeats}
        fits = [fit for fit in fits if _is_new(fit, said)]
    return [Hint(laid.scrap.number, fit) for fit in fits]


def _is_new(fit: Fit, said: set[Placement]) -> bool:
    is_new = said.isdisjoint((fit.placement, fit.placement.inverse()))
    said.add(fit.placement)
    return is_new


def advise(binder: Binder, base: Collage, collages: Iterable[Collage]) -> Advice:
    """The largest are tried first."""
    waiting = sorted(collages, key=lambda collage: len(collage.scrap.cells))
    hints: list[Hint] = []
    cells, work = len(base.scrap.cells), 0
    while waiting and work < _ALL_PAIRS:
        laid = waiting.pop()
        turned_cells = len(laid.scrap.cells) * len(binder.notebook.compasses)
        work += min(MOST_PAIRS, cells * turned_cells) + _PAIRS_A_CELL * (cells + turned_cells)
        hints += hints_between(binder, base, laid, _HINTS_A_SCRAP)
    telling = [hint for hint in hints if hint.fit.score >= _TELLING_SCORE]
    return Advice(nlargest(MOST_HINTS, telling, key=lambda hint: hint.fit.score), len(waiting))
