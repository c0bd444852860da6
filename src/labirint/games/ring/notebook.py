"""What Ring's reports prove."""

from typing import ClassVar

from labirint.board import COMPASSES, DIRECTIONS, Direction
from labirint.games.reports import Event, Report
from labirint.games.ring import events
from labirint.games.ring.cell import NO_HEAP, PROVING_THROWS, VOLCANO, Heap, RingCell
from labirint.games.ring.events import Kit
from labirint.games.ring.steps import Throw
from labirint.games.steps import Attack, Move
from labirint.notebook.book import Notebook
from labirint.notebook.cell import EMPTY, Side
from labirint.notebook.placement import ORIGIN, Place, beyond

# By then somebody has most likely taken the ring.
_ROUNDS_A_GLINT_LASTS = 12
_ARMED = (Move, Attack)
_ENDS_OF_A_MOVE = (events.Passed, events.Volcano, events.Wall)


class RingNotebook(Notebook[RingCell]):
    """`kit` is the last report's, and None before the first. `moved_to` is where its turn ended.

    Landing at home proves how a life joins the last one, so both are drawn on one scrap.
    """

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
        self.points = 0
        self.moved_to = ORIGIN
        # By scrap and place, the last report in which a ring was seen from there.
        self._glints: dict[tuple[int, Place], int] = {}

    def may_enter(self, cell: RingCell) -> bool:
        return self.has_ring or cell.on != VOLCANO

    def _read(self, report: Report) -> None:
        self.over = bool(report.events) and type(report.events[-1]) is events.GameOver
        step = report.step
        self.moved_to = self.place
        # Read first, since the thrower is somewhere else by the time that the points are told.
        if isinstance(step, Throw):
            self._read_throw(report)
        if isinstance(step, _ARMED) and (step.shoot is not None or step.axe is not None):
            self._read_kills(step, report)
        for event in report.events:
            if isinstance(event, _ENDS_OF_A_MOVE):
                assert isinstance(step, Move)
                self._move(step.direction, event)
            elif event.displaces:
                self._leave_board(event, report)
            elif isinstance(event, events.Home):
                self._come_home()
            else:
                self._note(event)
        self.kit = report.kit
        self.has_ring = report.kit is not None and report.kit.ring
        if self.cell.ring_ways and not any(isinstance(event, events.SeesRing) for event in report.events):
            self.scrap.write_in(self.place).ring_ways = ""
        if self._glints:
            self._fade_glints()

    def _fade_glints(self) -> None:
        for (number, place), seen_at in list(self._glints.items()):
            if self.seq - seen_at >= _ROUNDS_A_GLINT_LASTS:
                del self._glints[number, place]
                if number == self.scrap.number:
                    self.scrap.write_in(place).ring_ways = ""

    def _read_kills(self, attack: Move | Attack, report: Report) -> None:
        """A kill was made through an open side. With two attacks and one kill, nobody knows which."""
        aims = [aim for aim in (attack.shoot, attack.axe) if aim is not None and aim is not False]
        kills = sum(isinstance(event, events.Killed) for event in report.events)
        if kills >= len(set(aims)):
            for aim in aims:
                self.scrap.learn_side(self.place, aim, Side.OPEN)

    def _read_throw(self, report: Report) -> None:
        cell = self.scrap.write_in(self.place)
        if cell.thrown in PROVING_THROWS:
            return
        scored = next((event for event in report.events if isinstance(event, events.Scored)), None)
        if scored.is_true_ring if scored else events.Won() in report.events:
            cell.thrown = "won"
        else:
            cell.thrown = "died" if events.Died() in report.events else "destroyed"

    def _move(self, direction: int, result: Event) -> None:
        if isinstance(result, events.Wall):
            self.scrap.learn_side(self.place, direction, Side.WALL if self.has_ring else Side.BLOCKED)
            return
        self.scrap.learn_side(self.place, direction, Side.OPEN)
        self.place = self.moved_to = beyond(self.place, direction)
        on = VOLCANO if isinstance(result, events.Volcano) else EMPTY
        self.scrap.enter(self.place, on).dropped = NO_HEAP

    def _leave_board(self, event: Event, report: Report) -> None:
        died = isinstance(event, events.Died)
        self.scrap.write_in(self.place).deaths += died
        # Nobody lands after the last round.
        if not self.over and events.Home() not in report.events:
            self._begin_scrap("death" if died else "ring", EMPTY, report.round)

    def _come_home(self) -> None:
        """The last life's warnings and finds are rubbed out, or they would come to cover the map."""
        for cell in map(self.scrap.write_in, self.scrap.trail):
            cell.beast_near, cell.saw_someone, cell.found = 0, 0, NO_HEAP
        self.place = ORIGIN
        self.scrap.trail.clear()
        self.scrap.enter(ORIGIN, EMPTY)

    def _look_along(self, ways: str) -> None:
        for way in ways:
            self.scrap.learn_side(self.place, Direction[way], Side.OPEN)

    def _strike_out_glints(self) -> None:
        """The ring that was seen along a line to this cell is, most likely, the one that was just taken."""
        for way in DIRECTIONS:
            place = self.place
            while self.scrap.side(place, way).is_open:
                place = beyond(place, way)
                if way.opposite.name in (ways := self.scrap.cells[place].ring_ways):
                    self.scrap.write_in(place).ring_ways = ways.replace(way.opposite.name, "")

    def _note(self, event: Event) -> None:
        match event:
            case events.SeesSomeone(ways):
                self.scrap.write_in(self.place).saw_someone += 1
                self._look_along(ways or "")
            case events.SeesRing(ways):
                self.scrap.write_in(self.place).ring_ways = ways
                self._glints[self.scrap.number, self.place] = self.seq
                self._look_along(ways)
            case events.BeastNear():
                self.scrap.write_in(self.place).beast_near += 1
            case events.Found(arrows, axes, rings):
                if rings:
                    self._strike_out_glints()
                cell = self.scrap.write_in(self.place)
                cell.found = cell.found.plus(Heap(arrows, axes, rings))
            case events.Dropped(arrows, axes, rings):
                cell = self.scrap.write_in(self.place)
                cell.dropped = cell.dropped.plus(Heap(arrows, axes, rings))
                self.has_ring = self.has_ring and not rings
            case events.Scored(total=total):
                self.points = total


NOTEBOOK = RingNotebook
