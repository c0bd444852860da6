"""How far the exit may be by ground that has not been walked, since the walked has no exit in it."""

from collections.abc import Mapping

from labirint.games.treasure.cell import SURE, TreasureCell
from labirint.notebook import Place
from labirint.notebook.placement import OFFSETS


def steps_by_new_ground(cells: Mapping[Place, TreasureCell], goal: Place) -> dict[Place, int]:
    """By place not yet entered, if no unknown side is a wall. A pocket that is walled off is left out."""
    xs, ys = zip(goal, *cells, strict=True)
    across, down = range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2)
    steps, queue = {goal: 0}, [goal]
    for place in queue:
        cell = cells.get(place)
        for direction, (east, south) in enumerate(OFFSETS):
            x, y = there = place[0] + east, place[1] + south
            if there in steps or x not in across or y not in down or (cell and cell.sides[direction].is_wall):
                continue
            if (beyond := cells.get(there)) and (beyond.visits or beyond.sides[direction ^ 2].is_wall):
                continue
            steps[there] = steps[place] + 1
            if not (beyond and beyond.threat == SURE):
                queue.append(there)
    return steps
