"""A notebook in which the walker joins scraps, as a person would, and so finds its place after the river."""

from collections import Counter

from labirint.board import DIRECTIONS
from labirint.games.reports import Report
from labirint.games.treasure.cell import TreasureCell
from labirint.games.treasure.notebook import TreasureNotebook
from labirint.games.treasure.objects import Object
from labirint.notebook import EMPTY, UNMOVED, Place, Placement, Scrap, fit, lay

# A standard labyrinth has one of each, so to meet it is to know the place.
_UNIQUE = (Object.MOUTH, Object.ENTRANCE)
# Cells that look alike at one offset before the scraps are compared in full, and the score that convinces.
_ALIKE_CELLS = 4
_CONVINCING = 40


class Atlas(TreasureNotebook):
    """`scrap` also has all the older scraps that were joined to it, and `redrawn` counts such changes.

    A join is a guess. When a report belies it, the walker throws the scrap away and draws a new one.
    """

    def __init__(self, *, compares_walls: bool) -> None:
        super().__init__()
        self.redrawn = 0
        self._compares_walls = compares_walls
        # The scraps that are not joined yet, with their entered cells by their looks.
        self._loose: dict[Scrap, dict[tuple[object, ...], list[Place]]] = {}
        self._votes: Counter[tuple[Scrap, Place]] = Counter()

    def read(self, report: Report) -> None:
        before = self.scrap
        super().read(report)
        if self.over:
            return
        if self.scrap is not before:
            self._put_aside(before)
        elif self.redrawn and self._is_belied():
            self._start_afresh()
        if self._loose and self.cell.visits == 1:
            self._look_for_place()

    def _put_aside(self, scrap: Scrap) -> None:
        looks = self._loose[scrap] = {}
        for place, cell in scrap.cells.items():
            if cell.visits:
                looks.setdefault(_look(cell), []).append(place)
        self._votes.clear()
        self.redrawn += 1

    def _is_belied(self) -> bool:
        walls = "".join(way.name for way in DIRECTIONS if self.cell.sides[way].is_wall)
        return self.here is not None and self.here.walls != walls

    def _start_afresh(self) -> None:
        on = self.cell.on or EMPTY
        self.scrap.cells = {}
        self.scrap.enter(self.place, on)
        if self.here:
            self._look(self.here)
        self._votes.clear()
        self.redrawn += 1

    def _look_for_place(self) -> None:
        is_unique = self.cell.on in _UNIQUE
        if not (is_unique or self._compares_walls):
            return
        x, y = self.place
        look = _look(self.cell)
        for older, looks in reversed(self._loose.items()):
            for older_x, older_y in looks.get(look, ()):
                offset = x - older_x, y - older_y
                self._votes[older, offset] += 1 if self.cell.on == EMPTY else _ALIKE_CELLS
                is_likely = is_unique or self._votes[older, offset] >= _ALIKE_CELLS
                if is_likely and self._join(older, offset, least_score=0 if is_unique else _CONVINCING):
                    return

    def _join(self, older: Scrap, offset: Place, least_score: int) -> bool:
        placement = Placement(UNMOVED.compass, *offset)
        match = fit(
            older, self.scrap, placement.inverse(), self.blasts_between({older.number, self.scrap.number})
        )
        if match.clash:
            self._votes[older, offset] = -len(older.cells) * _ALIKE_CELLS
        if match.clash or match.score < least_score:
            return False
        sheet = Scrap()
        lay(sheet, older, placement)
        lay(sheet, self.scrap, UNMOVED)
        self.scrap.cells = sheet.cells
        del self._loose[older]
        self.redrawn += 1
        return True


def _look(cell: TreasureCell) -> tuple[object, ...]:
    return cell.on, *(side.is_open for side in cell.sides)
