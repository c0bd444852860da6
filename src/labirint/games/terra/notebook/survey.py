"""Everybody's trails, narrowed against the chart until nothing more follows."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from labirint.board import Direction, Sheet
from labirint.games.reports import Event, Report
from labirint.games.steps import Move, Step
from labirint.games.terra import events
from labirint.games.terra.events import PIT, Kit
from labirint.games.terra.notebook import chart
from labirint.games.terra.notebook.chart import Chart, Link, is_one
from labirint.games.terra.options import TerraOptions
from labirint.games.terra.steps import Grenade, Start, deeds_of

# Older links are no longer gone over, so that a long game stays quick. What they allow stays allowed.
_LINKS_REVISITED = 160


@dataclass(slots=True, eq=False)
class Trail:
    """`cells[n]` are those where the player may have been before link `n`, and the last where they may be.

    Each of the `finds` is such an `n`, how many treasures the player left there, and the report's number.
    """

    name: str
    cells: list[int]
    links: list[Link] = field(default_factory=list)
    finds: list[tuple[int, int, int]] = field(default_factory=list)
    kit: Kit = Kit(0, 0, treasure=False, wounded=False)  # noqa: RUF009 - a tuple
    outside: Direction | None = None
    is_out: bool = False
    # The numbers of the links whose cells are not yet certain.
    loose: list[int] = field(default_factory=list)

    @property
    def place(self) -> int:
        return self.cells[-1]


class Survey:
    """`me` is known from the seat's own start. `just_wounded` is who may name a new cell now."""

    def __init__(self) -> None:
        self.chart = Chart(1, 1)
        self.options = TerraOptions()
        self.trails: dict[str, Trail] = {}
        self.me: Trail | None = None
        self.just_wounded: str | None = None
        self.seq = 0
        self._blasts: list[tuple[Trail, int, int]] = []

    def read(self, report: Report) -> None:
        self.seq += 1
        briefing = report.briefing or {}
        if "options" in briefing:
            self.options = TerraOptions().changed(briefing["options"])
            if not self.trails:
                self.chart = Chart(briefing["width"], briefing["height"])
        name = report.mover or ""
        trail = self.trails.setdefault(name, Trail(name, [self.chart.all]))
        first, start = len(trail.links), self.chart.all
        if "start" in briefing:
            self.me = trail
            start = 1 << (Sheet(self.chart.width, self.chart.height).cell_named(briefing["start"]) or 0)
        self.just_wounded = None if report.step else self.just_wounded
        for action, told in deeds_of(report):
            for link in self._links_of(trail, action, told):
                self._extend(trail, link, start)
            self._note_news(trail, told, report.kit)
        trail.kit = report.kit
        self._narrow(trail, first)

    def _links_of(self, trail: Trail, action: Step | None, told: tuple[Event, ...]) -> Iterator[Link]:
        for event in told:
            if isinstance(event, events.Entered):
                if isinstance(action, Start):
                    yield Link(chart.START)
                elif isinstance(action, Move) and trail.outside is None:
                    yield Link(chart.PASS, action.direction)
                trail.outside = None
                yield Link(chart.GROUND, event.on)
                if event.on == PIT:
                    yield Link(chart.FALL)
            elif isinstance(event, events.Carried):
                yield Link(chart.DRIFT, (self.options.river_pull, event.to))
            elif isinstance(event, events.Wall) and isinstance(action, Move):
                is_outer = bool(event.outer) if self.options.outer_wall_told else None
                yield Link(chart.BUMP, (action.direction, is_outer))
            elif isinstance(event, events.Outside) and isinstance(action, Move):
                trail.outside = action.direction
                yield Link(chart.EXIT, action.direction)
            elif isinstance(event, events.Blast) and isinstance(action, Grenade) and trail.outside is None:
                yield Link(chart.BLAST, action.direction)

    def _extend(self, trail: Trail, link: Link, start: int) -> None:
        if link.heard is chart.BLAST:
            self._blasts.append((trail, len(trail.links), link.value))
            self._shake()
        trail.cells.append(start if link.heard is chart.START else self.chart.after(link, trail.place))
        if link.heard is not chart.START:
            trail.loose.append(len(trail.links))
        trail.links.append(link)

    def _note_news(self, trail: Trail, told: tuple[Event, ...], kit: Kit) -> None:
        for event in told:
            if isinstance(event, events.Found) and event.treasures:
                taken = kit.treasure and not trail.kit.treasure
                trail.finds.append((len(trail.links), event.treasures - taken, self.seq))
            elif isinstance(event, events.Lost | events.Resigned):
                self._drop(trail).is_out = True
            elif isinstance(event, events.Killed) and event.name in self.trails:
                self.trails[event.name].is_out = True
            elif isinstance(event, events.Wounded) and event.name in self.trails:
                victim = self._drop(self.trails[event.name])
                victim.kit = Kit(0, victim.kit.grenades, treasure=False, wounded=True)
                self.just_wounded = event.name

    def _drop(self, trail: Trail) -> Trail:
        if trail.kit.treasure:
            trail.finds.append((len(trail.links), 1, self.seq))
        return trail

    def _shake(self) -> None:
        shaky = [0] * 4
        for trail, number, way in self._blasts:
            shaky[way] |= trail.cells[number]
            shaky[way ^ 2] |= self.chart.beyond(trail.cells[number], way)
        self.chart.shaky = shaky

    def knowledge(self) -> tuple[int, ...]:
        """It changes whenever the chart does."""
        known = self.chart
        return known.known, len(known.pits), *known.open, *known.walls, *known.flows, *known.shaky

    def _narrow(self, mover: Trail, first: int) -> None:
        """New links bear on their own trail, and on all the others only through the chart."""
        knowledge = self.knowledge()
        self._sweep(mover, first)
        self._shake()
        while knowledge != (knowledge := self.knowledge()):
            for trail in self.trails.values():
                self._sweep(trail, 0)
            self._shake()

    def _sweep(self, trail: Trail, first: int) -> None:
        """Go over the links from `first` on, and back from there for as long as that rules cells out."""
        known, cells, links = self.chart, trail.cells, trail.links
        loose = trail.loose[-_LINKS_REVISITED:]
        for number in loose:
            if number >= first:
                cells[number + 1] &= known.after(links[number], cells[number])
        for number in reversed(loose):
            narrowed = cells[number] & known.before(links[number], cells[number + 1])
            if number < first and narrowed == cells[number]:
                break
            cells[number] = narrowed
        trail.loose = []
        for number in loose:
            if is_one(cells[number]) and is_one(cells[number + 1]):
                known.learn(links[number], cells[number], cells[number + 1])
            else:
                trail.loose.append(number)
