"""What Treasure's reports prove."""

from collections import Counter
from collections.abc import Mapping
from typing import ClassVar

from labirint.board import DIRECTIONS
from labirint.games.reports import Event, Report
from labirint.games.steps import Move
from labirint.games.treasure import events, objects
from labirint.games.treasure.cell import SURE, TreasureCell
from labirint.games.treasure.objects import Monster, Object
from labirint.games.treasure.signs import mark_threats
from labirint.games.treasure.steps import Bomb
from labirint.notebook.book import TOLL_OF_A_LIFE, Blast, Notebook
from labirint.notebook.cell import EMPTY, Side
from labirint.notebook.placement import Place, beyond

# A route goes a few moves round rather than enter the unknown.
_UNKNOWN_TOLL = 6
_LETTERS = tuple(enumerate(direction.name for direction in DIRECTIONS))


class TreasureNotebook(Notebook[TreasureCell]):
    """`here` is the last such event. `items` counts what was got and not used, the starting kit aside."""

    game = "treasure"
    cell_type = TreasureCell
    first_on = Object.ENTRANCE.value
    hint_chances: ClassVar = {8: 15, 16: 98}

    def __init__(self) -> None:
        super().__init__()
        self.here: events.Here | None = None
        self.items: Counter[str] = Counter()

    def is_dangerous(self, cell: TreasureCell) -> bool:
        return cell.on in (Object.PIT, Object.RIVER) or super().is_dangerous(cell)

    def toll(self, cell: TreasureCell) -> int | None:
        match cell.on:
            case None if cell.threat:
                return _UNKNOWN_TOLL + TOLL_OF_A_LIFE * (Monster().lives if cell.threat == SURE else 1)
            case None:
                return _UNKNOWN_TOLL
            case Object.RIVER | Object.EXIT:
                return None
            case Object.PIT:
                return 1 + objects.PIT_MOVES
            case Object.STAKES:
                return 1 + TOLL_OF_A_LIFE * objects.STAKES_LIVES
            case Object.MONSTER if not cell.spent:
                return 1 + TOLL_OF_A_LIFE * (cell.hurt or Monster().lives)
        return 1

    def _read(self, report: Report) -> None:
        step = report.step
        for event in report.events:
            if isinstance(event, events.Here):
                self._look(event)
            elif isinstance(event, events.Arrived) and isinstance(step, Move):
                self._arrive(step.direction, event)
            elif isinstance(event, events.Blasted) and isinstance(step, Bomb):
                self._blast(step.direction, event.what)
            elif isinstance(event, events.Carried):
                self._begin_scrap("river", Object.MOUTH.value, report.round)
            else:
                self._note(event, is_entry=isinstance(step, Move))
        if self.cell.danger is not None:
            if isinstance(step, Bomb):
                self._weigh_signs(beyond(self.place, step.direction))
            elif self.cell.visits == 1:
                self._weigh_signs(self.place)

    def _weigh_signs(self, news: Place) -> None:
        # A hazard that was blown up on another scrap still counts, in a cell that looks empty on this one.
        is_misled = any(what in objects.HAZARDS and scrap != self.scrap.number for scrap, what in self.blasts)
        mark_threats(self.scrap, news, may_prove=not is_misled)

    def _arrive(self, direction: int, arrived: events.Arrived) -> None:
        self.scrap.learn_side(self.place, direction, Side.OPEN)
        self.place = beyond(self.place, direction)
        cell = self.scrap.enter(self.place, arrived.on)
        cell.name, cell.threat = arrived.name, None
        if arrived.spent:
            self._spend(self.place)

    def _note(self, event: Event, *, is_entry: bool) -> None:
        match event:
            case events.Got(item, count):
                self.scrap.write_in(self.place).item = item
                self.items[item] += count
                self._spend(self.place)
            case events.Used(item) if self.items[item]:
                self.items[item] -= 1
            case events.Healed():
                self._spend(self.place)
            case events.Hurt(lives) if is_entry:
                self.scrap.write_in(self.place).hurt = max(self.cell.hurt, lives)
            case events.Perished():
                self.scrap.write_in(self.place).deaths += 1
                self.over = True
            case events.Revived():
                self.scrap.write_in(self.place).deaths += 1
            case events.Escaped() | events.Resigned():
                self.over = True

    def _spend(self, place: Place) -> None:
        """Depot cells that touch are one depot."""
        cell = self.scrap.write_in(place)
        spreading = [place] if cell.on == Object.DEPOT else []
        cell.spent = True
        for spent in spreading:
            for there in (beyond(spent, direction) for direction in DIRECTIONS):
                neighbour = self.scrap.cells.get(there)
                if neighbour and neighbour.on == Object.DEPOT and not neighbour.spent:
                    self.scrap.write_in(there).spent = True
                    spreading.append(there)

    def _blast(self, direction: int, what: str) -> None:
        scrap, there = self.scrap, beyond(self.place, direction)
        if what == "outer_wall":
            scrap.learn_side(self.place, direction, Side.OUTER)
        elif scrap.side(self.place, direction).is_wall:
            scrap.learn_side(self.place, direction, Side.BLASTED)
            self.blasts.append(Blast(scrap.number, "wall"))
        if what == Object.DEPOT:
            scrap.learn_on(there, what).threat = None
            self._spend(there)
        elif what == "nothing" and scrap.cells[there].threat:
            cell = scrap.write_in(there)
            cell.harmless, cell.threat = True, None
        elif what not in ("wall", "outer_wall", "nothing"):
            cell = scrap.learn_on(there, EMPTY)
            cell.destroyed, cell.spent, cell.hurt, cell.threat = what, False, 0, None
            self.blasts.append(Blast(scrap.number, what))

    def _look(self, here: events.Here) -> None:
        self.here = here
        cell = self.scrap.write_in(self.place)
        cell.exit, cell.way, cell.danger = here.exit, here.way, here.danger
        if Side.UNKNOWN in cell.sides:
            for direction, letter in _LETTERS:
                self.scrap.learn_side(self.place, direction, Side.WALL if letter in here.walls else Side.OPEN)
        if here.sight:
            self._see_along_lines(here.sight)

    def _see_along_lines(self, sight: Mapping[str, int]) -> None:
        for direction, letter in _LETTERS:
            place = self.place
            for _ in range(sight[letter]):
                self.scrap.learn_side(place, direction, Side.OPEN)
                place = beyond(place, direction)
            self.scrap.learn_side(place, direction, Side.WALL)


NOTEBOOK = TreasureNotebook
