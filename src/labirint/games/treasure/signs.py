"""What the signs prove, each taken by itself, as a beginner at Minesweeper reasons."""

from collections.abc import Mapping

from labirint.games.treasure.cell import POSSIBLE, SURE, TreasureCell
from labirint.games.treasure.objects import HAZARDS
from labirint.notebook.cell import Side
from labirint.notebook.placement import OFFSETS, Place
from labirint.notebook.scrap import Scrap

Cells = Mapping[Place, TreasureCell]

# A cell settles the signs beside it, those clear the cells beside them, and that narrows the signs beyond.
_IN_REACH = [(x, y) for x in range(-3, 4) for y in range(-3, 4) if abs(x) + abs(y) <= 3]


def mark_threats(scrap: Scrap[TreasureCell], news: Place, *, may_prove: bool) -> None:
    """Bring each `threat` up to date after news of a place. Only with `may_prove` does any become sure."""
    cells, changed = scrap.cells, [news]
    for x, y in changed:
        for sign in ((x + east, y + south) for east, south in _IN_REACH):
            if sign not in cells or not cells[sign].danger:
                continue
            suspects = _suspects(cells, sign)
            if may_prove and len(suspects) == _unfound(cells, sign):
                for place in suspects:
                    scrap.write_in(place).threat = SURE
                changed += suspects
            for place in _around(sign):
                if (cell := cells.get(place)) and cell.threat != SURE:
                    threat = POSSIBLE if place in suspects else None
                    if cell.threat != threat:
                        scrap.write_in(place).threat = threat


def odds_of_hazard(cells: Cells, place: Place) -> float:
    """In a cell not yet entered, by the worst of the signs beside it."""
    if _is_hazard(cells.get(place)):
        return 1
    signs = (sign for sign in _around(place) if sign in cells and cells[sign].danger)
    return max(
        (_unfound(cells, sign) / len(some) for sign in signs if place in (some := _suspects(cells, sign))),
        default=0,
    )


def _around(place: Place) -> list[Place]:
    return [(place[0] + east, place[1] + south) for east, south in OFFSETS]


def _is_hazard(cell: TreasureCell | None) -> bool:
    return cell is not None and (cell.first_on in HAZARDS if cell.on else cell.threat == SURE)


def _unfound(cells: Cells, sign: Place) -> int:
    return (cells[sign].danger or 0) - sum(_is_hazard(cells.get(place)) for place in _around(sign))


def _suspects(cells: Cells, sign: Place) -> list[Place]:
    """The cells beside a sign that may hold one of its unfound hazards."""
    beside = zip(_around(sign), cells[sign].sides, strict=True)
    return [place for place, side in beside if side is not Side.OUTER and _is_open_question(cells, place)]


def _is_open_question(cells: Cells, place: Place) -> bool:
    if (cell := cells.get(place)) and (cell.on or cell.harmless or cell.threat == SURE):
        return False
    signs = (sign for sign in _around(place) if sign in cells and cells[sign].danger is not None)
    return all(_unfound(cells, sign) > 0 for sign in signs)
