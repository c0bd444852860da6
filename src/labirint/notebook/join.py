"""Copying one scrap onto another."""

from labirint.notebook.placement import Placement
from labirint.notebook.scrap import Scrap


def lay(sheet: Scrap, scrap: Scrap, placement: Placement) -> None:
    """Write all that `scrap` knows onto `sheet`. Lay older scraps first: the later of two facts wins."""
    sheet.seq, sheet.cell_type = max(sheet.seq, scrap.seq), scrap.cell_type
    compass = placement.compass
    cells = [(placement.carry(place), cell) for place, cell in scrap.cells.items()]
    for place, cell in cells:
        onto = sheet.write_in(place)
        onto.visits += cell.visits
        onto.deaths += cell.deaths
        onto.add_history(cell)
        if cell.on is not None:
            sheet.learn_on(place, cell.on)
    for place, cell in cells:
        for direction, side in zip(compass, cell.sides, strict=True):
            if side:
                sheet.learn_side(place, direction, side)
