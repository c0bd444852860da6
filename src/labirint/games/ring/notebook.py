"""What Ring's reports prove."""

from typing import ClassVar

from labirint.board import COMPASSES
from labirint.games.reports import Event, Report
from labirint.games.ring import events
from labirint.games.ring.cell import NO_HEAP, VOLCANO, Heap, RingCell
from labirint.games.ring.events import Kit
from labirint.games.ring.steps import Throw
from labirint.games.steps import Attack, Move, Step
from labirint.notebook.book import Notebook
from labirint.notebook.cell import EMPTY, Side
from labirint.notebook.placement import beyond


class RingNotebook(Notebook[RingCell]):
    """`kit` is the last report's, and None before the first."""

    game = "ring"
    cell_type = RingCell
    compasses = COMPASSES
    repeats = True
    hint_chances: ClassVar = {8: 2, 12: 7, 16: 25, 20: 45, 25: 85, 35: 98}

    def __init__(self) -> None:
        super().__init__()
        self.kit: Kit | None = None
        # A report's kit is as the round left it. A bump is judged by the ring at that moment.
        self.has_ring = False

    def may_enter(self, cell: RingCell) -> bool:
        return self.has_ring or cell.on != VOLCANO

    def _read(self, report: Report) -> None:
        self.over = bool(report.events) and type(report.events[-1]) is events.GameOver
        step = report.step
        if isinstance(step, Move | Attack) and (step.shoot is not None or step.axe is not None):
            self._read_kills(step, report)
        for event in report.events:
            if isinstance(event, events.Passed | events.Volcano | events.Wall):
                assert isinstance(step, Move)
                self._move(step.direction, event)
            elif event.displaces:
                self._leave_board(event, step, report.round)
            else:
                self._note(event)
        self.kit = report.kit
        self.has_ring = report.kit is not None and report.kit.ring

    def _read_kills(self, attack: Move | Attack, report: Report) -> None:
        """A kill was made through an open side. With two attacks and one kill, nobody knows which."""
        aims = [aim for aim in (attack.shoot, attack.axe) if aim is not None and aim is not False]
        kills = sum(isinstance(event, events.Killed) for event in report.events)
        if kills >= len(set(aims)):
            for aim in aims:
                self.scrap.learn_side(self.place, aim, Side.OPEN)

    def _move(self, direction: int, result: Event) -> None:
        if isinstance(result, events.Wall):
            self.scrap.learn_side(self.place, direction, Side.WALL if self.has_ring else Side.BLOCKED)
            return
        self.scrap.learn_side(self.place, direction, Side.OPEN)
        self.place = beyond(self.place, direction)
        on = VOLCANO if isinstance(result, events.Volcano) else EMPTY
        self.scrap.enter(self.place, on).dropped = NO_HEAP

    def _leave_board(self, event: Event, step: Step | None, in_round: int) -> None:
        died = isinstance(event, events.Died)
        cell = self.scrap.write_in(self.place)
        cell.deaths += died
        if isinstance(step, Throw) and cell.thrown != "died":
            cell.thrown = "died" if died else "destroyed"
        # Nobody lands after the last round.
        if not self.over:
            self._begin_scrap("death" if died else "ring", EMPTY, in_round)

    def _note(self, event: Event) -> None:
        match event:
            case events.SeesSomeone():
                self.scrap.write_in(self.place).saw_someone += 1
            case events.BeastNear():
                self.scrap.write_in(self.place).beast_near += 1
            case events.Found(arrows, axes, rings):
                cell = self.scrap.write_in(self.place)
                cell.found = cell.found.plus(Heap(arrows, axes, rings))
            case events.Dropped(arrows, axes, rings):
                cell = self.scrap.write_in(self.place)
                cell.dropped = cell.dropped.plus(Heap(arrows, axes, rings))
                self.has_ring = self.has_ring and not rings
            case events.Won():
                self.scrap.write_in(self.place).thrown = "won"


NOTEBOOK = RingNotebook
