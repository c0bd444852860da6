"""Copying one scrap onto another."""

from labirint.notebook.cell import Cell
from labirint.notebook.placement import Placement
from labirint.notebook.scrap import Scrap


def lay(sheet: Scrap, scrap: Scrap, placement: Placement) -> None:
    """Write all that `scrap` knows onto `sheet`. Lay older scraps first: the later of two facts wins."""
    sheet.seq = max(sheet.seq, scrap.seq)
    compass = placement.compass
    cells = [(placement.carry(place), cell) for place, cell in scrap.cells.items()]
    for place, cell in cells:
        _add_history(sheet.write_in(place), cell)
        if cell.on is not None:
            sheet.learn_on(place, cell.on)
    for place, cell in cells:
        for direction, side in zip(compass, cell.sides, strict=True):
            if side:
                sheet.learn_side(place, direction, side)


def _add_history(onto: Cell, cell: Cell) -> None:
    onto.visits += cell.visits
    onto.deaths += cell.deaths
    onto.beast_near += cell.beast_near
    onto.saw_someone += cell.saw_someone
    onto.found = onto.found.plus(cell.found)
    if cell.visits:
        onto.dropped = cell.dropped
    if onto.thrown != "died":
        onto.thrown = cell.thrown or onto.thrown
    if cell.on is not None:
        onto.spent, onto.name = cell.spent, cell.name
    onto.destroyed = cell.destroyed or onto.destroyed
    onto.item = cell.item or onto.item
    onto.hurt = max(onto.hurt, cell.hurt)
    onto.exit = onto.exit if cell.exit is None else cell.exit
    onto.way = onto.way if cell.way is None else cell.way
