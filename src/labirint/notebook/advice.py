"""The hint: which of a notebook's other scraps fit one of them, and how."""

from collections.abc import Iterable
from dataclasses import replace
from heapq import nlargest
from itertools import accumulate
from typing import NamedTuple

from labirint.notebook.book import Notebook
from labirint.notebook.collage import Binder, Collage
from labirint.notebook.fit import Fit
from labirint.notebook.hints import MOST_PAIRS, placements
from labirint.notebook.placement import UNMOVED, Placement

MOST_HINTS = 12
_HINTS_A_SCRAP = 2
# Many are struck out: those that no gluing gives, and inverses.
_REPEATS_SOUGHT = 2 * MOST_HINTS
# Less than this, and a scrap fits almost anywhere.
_TELLING_SCORE = 8
# In pairs of cells: about a second of work in all, and what it costs to look at one cell before pairing it.
_ALL_PAIRS = 5 * MOST_PAIRS
_PAIRS_A_CELL = 12


class Hint(NamedTuple):
    """`chance` is in percent, and None if the fit says less than any that was measured."""

    laid: int
    fit: Fit
    chance: int | None = None


class Advice(NamedTuple):
    """`untried` counts the smallest scraps, for which there was no time."""

    hints: list[Hint]
    untried: int = 0


def hints_between(binder: Binder, base: Collage, laid: Collage, limit: int = MOST_HINTS) -> list[Hint]:
    notebook = binder.notebook
    if laid is base and not notebook.repeats:
        return []
    blasts = binder.blasts_between(base, laid)
    if laid is base:
        found = placements(base.scrap, base.scrap, notebook.compasses, blasts, _REPEATS_SOUGHT)
        repeats = (_counted_once(fit) for fit in found if may_be_a_repeat(fit.placement))
        fits = sorted(repeats, key=lambda fit: -fit.score)
    else:
        fits = placements(base.scrap, laid.scrap, notebook.compasses, blasts, limit)
    # Beside a good fit, one that is less than half as good is only noise.
    fits = [fit for fit in fits if 2 * fit.score >= fits[0].score]
    if laid is base:
        # A repeat and its inverse say the same, and one that is marked already is no news.
        said = {repeat.fit.placement for repeat in base.repeats}
        fits = [fit for fit in fits if _is_new(fit, said)]
    return [Hint(laid.scrap.number, fit, _chance(notebook, fit)) for fit in fits[:limit]]


def _chance(notebook: Notebook, fit: Fit) -> int | None:
    return max(
        (chance for score, chance in notebook.hint_chances.items() if fit.score >= score), default=None
    )


def may_be_a_repeat(placement: Placement) -> bool:
    """No gluing reflects a sheet in a line, or turns it round anything but a corner of a cell."""
    powers = list(accumulate([placement] * 4, Placement.then))
    if powers[-1] != UNMOVED:
        return True
    (east_x, east_y), (south_x, south_y) = placement.compass.carry(1, 0), placement.compass.carry(0, 1)
    is_mirrored = east_x * south_y < east_y * south_x
    # The mean of a point's four images is the centre of the turn.
    is_round_a_corner = sum(power.x for power in powers) % 4 == sum(power.y for power in powers) % 4 == 2
    return is_round_a_corner and not is_mirrored


def _counted_once(repeat: Fit) -> Fit:
    """A half turn compares each pair of cells twice, once from either end."""
    is_half_turn = repeat.placement == repeat.placement.inverse()
    return replace(repeat, score=repeat.score // 2) if is_half_turn else repeat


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
