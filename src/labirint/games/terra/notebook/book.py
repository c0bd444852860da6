"""The survey drawn as scraps. The first is the sheet itself, with what is proved to be where."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import ClassVar

from labirint.board import cell_name
from labirint.games import Json
from labirint.games.reports import Report
from labirint.games.steps import LETTERS
from labirint.games.terra import events
from labirint.games.terra.events import LAND, PIT, RIVER
from labirint.games.terra.notebook import chart
from labirint.games.terra.notebook.cell import TerraCell
from labirint.games.terra.notebook.chart import WAYS, Link, cells_in, is_one
from labirint.games.terra.notebook.survey import Survey, Trail
from labirint.notebook.book import Blast, Notebook
from labirint.notebook.cell import EMPTY, Side
from labirint.notebook.placement import ORIGIN, Place, beyond
from labirint.notebook.scrap import Scrap

_TRAIL_SHOWN = 12


@dataclass(slots=True)
class _Pen:
    """Where a player's trail has been drawn up to."""

    scrap: Scrap[TerraCell]
    place: Place = ORIGIN
    links: int = 0


class TerraNotebook(Notebook[TerraCell]):
    """`scrap` and `place` are the seat's own; until it has started, the scrap is the sheet."""

    game = "terra"
    cell_type = TerraCell
    hint_chances: ClassVar = {}

    def __init__(self) -> None:
        super().__init__()
        self.proved = Survey()
        self.sheet = self.scrap = self.scraps[0] = Scrap(0, "sheet", cell_type=TerraCell)
        self.sheet.write_in(ORIGIN)
        self._pens: dict[str, _Pen] = {}
        # By scrap: whose it is, and the place of its origin among the cells of their trail.
        self._origins: dict[int, tuple[Trail, int]] = {}
        self._drawn: object = None
        self._reports: list[Report] = []
        self._common: TerraNotebook | None = None

    @property
    def own(self) -> Trail | None:
        return self.proved.me

    def cell_names(self, cells: int) -> list[str]:
        return [cell_name(*self._place_of(cell)) for cell in cells_in(cells)]

    def origins_of(self, scrap: int) -> int:
        """The cells of the sheet on which a scrap's origin can still lie."""
        trail, number = self._origins[scrap]
        return trail.cells[number]

    def leaves(self) -> list[Scrap[TerraCell]]:
        """The sheet comes last, with the seat wherever it may be, and each rival whose cell is proved."""
        cells = {place: replace(cell) for place, cell in self.sheet.cells.items()}
        for number, trail in enumerate(self.proved.trails.values(), start=1):
            is_sure = is_one(trail.place)
            sign = ("@" if is_sure else "?") if trail is self.own else str(number) * is_sure
            for cell in cells_in(trail.place) if sign and not trail.is_out else ():
                cells.setdefault(self._place_of(cell), TerraCell()).standing += sign
        return [*self.scraps[1:], replace(self.sheet, cells=cells)]

    def common(self) -> "TerraNotebook":
        common = self._common = self._common or TerraNotebook()
        for report in self._reports[common.seq :]:
            common.read(_public_copy(report))
        return common

    def survey(self) -> Json:
        """`may_be` and `origins` are masks in hexadecimal, with bit `y * width + x` for a cell."""
        proved = self.proved
        return {
            "width": proved.chart.width,
            "height": proved.chart.height,
            "me": proved.me and proved.me.name,
            "players": [
                {
                    "name": name,
                    "scrap": self._pens[name].scrap.number,
                    "place": self._pens[name].place,
                    "trail": self._pens[name].scrap.trail[-_TRAIL_SHOWN:],
                    "may_be": "0" if trail.is_out else f"{trail.place:x}",
                    "outside": None if trail.outside is None or trail.is_out else trail.outside.name,
                }
                for name, trail in proved.trails.items()
            ],
            "scraps": [
                {"number": number, "owner": trail.name, "origins": f"{self.origins_of(number):x}"}
                for number, (trail, _) in self._origins.items()
            ],
        }

    def blasts_between(self, scraps: Collection[int]) -> Counter[str]:
        """Trails are drawn side by side, so any grenade may explain a difference."""
        return Counter(blast.what for blast in self.blasts)

    def toll(self, cell: TerraCell) -> int | None:
        return None if cell.on in (PIT, RIVER) else 1

    def _read(self, report: Report) -> None:
        self.over = any(isinstance(event, events.GameOver) for event in report.events)
        self._reports.append(report)
        self.proved.read(report)
        trail = self.proved.trails[report.mover or ""]
        pen = self._pens.setdefault(trail.name, _Pen(self.sheet))
        for link in trail.links[pen.links :]:
            pen.links += 1
            self._draw(trail, pen, link, report.round)
        if any(isinstance(event, events.Found) and event.treasures for event in report.events):
            pen.scrap.write_in(pen.place).had_treasure = True
        if trail is self.own:
            self.scrap, self.place = pen.scrap, pen.place
        self._draw_sheet()

    def _draw(self, trail: Trail, pen: _Pen, link: Link, in_round: int) -> None:
        heard, value = link
        scrap, place = pen.scrap, pen.place
        scrap.seq, scrap.last_round = self.seq, in_round
        if heard is chart.START:
            self._cut(trail, pen, "start" if scrap is self.sheet else "wound", in_round)
        elif heard is chart.FALL:
            self._cut(trail, pen, "pit", in_round).enter(ORIGIN, PIT)
        elif heard is chart.DRIFT:
            self._cut(trail, pen, "current", in_round).enter(ORIGIN, value[1])
        elif heard is chart.GROUND:
            scrap.enter(place, EMPTY if value == LAND else value)
        elif heard is chart.PASS:
            scrap.learn_side(place, value, Side.OPEN)
            pen.place = beyond(place, value)
        elif heard is chart.BUMP:
            scrap.learn_side(place, value[0], Side.OUTER if value[1] else Side.WALL)
        elif heard is chart.EXIT:
            cell = scrap.write_in(place)
            cell.sides[value], cell.exits = Side.UNKNOWN, cell.exits.replace(value.name, "") + value.name
        else:
            self.blasts.append(Blast(scrap.number, "wall"))

    def _cut(self, trail: Trail, pen: _Pen, began: str, in_round: int) -> Scrap[TerraCell]:
        pen.scrap = Scrap(len(self.scraps), began, in_round, in_round, self.seq, cell_type=TerraCell)
        pen.place = ORIGIN
        self.scraps.append(pen.scrap)
        self._origins[pen.scrap.number] = trail, pen.links
        return pen.scrap

    def _draw_sheet(self) -> None:
        known = self.proved.chart
        if self._drawn == (knowledge := self.proved.knowledge()):
            return
        self._drawn, self.sheet.seq = knowledge, self.seq
        told = known.known | known.edges[0] | known.edges[1] | known.edges[2] | known.edges[3]
        for way in WAYS:
            told |= known.open[way] | known.walls[way]
        for cell in cells_in(told):
            place, drawn = self._place_of(cell), self._cell_of_sheet(cell)
            drawn.seq = self.sheet.cells[place].seq if place in self.sheet.cells else -1
            if drawn != self.sheet.cells.get(place):
                drawn.seq, self.sheet.cells[place] = self.seq, drawn

    def _cell_of_sheet(self, cell: int) -> TerraCell:
        """A wall that a grenade may have hit is no longer claimed."""
        known, drawn = self.proved.chart, TerraCell()
        ground = next((ground for ground, cells in known.grounds.items() if cells & cell), None)
        drawn.on = EMPTY if ground == LAND else ground
        # Somebody has been wherever the ground is known.
        drawn.visits = int(ground is not None)
        drawn.leads_to = "".join(self.cell_names(known.pits.get(cell, 0)))
        for way in WAYS:
            drawn.flow += LETTERS[way] * bool(cell & known.flows[way])
            if cell & known.open[way] & known.edges[way]:
                drawn.exits += LETTERS[way]
            elif cell & known.open[way]:
                drawn.sides[way] = Side.BLASTED if cell & known.walls[way] else Side.OPEN
            elif cell & known.walls[way] & ~known.shaky[way]:
                drawn.sides[way] = Side.WALL
        return drawn

    def _place_of(self, cell: int) -> Place:
        y, x = divmod(cell.bit_length() - 1, self.proved.chart.width)
        return x, y


def _public_copy(report: Report) -> Report:
    briefing = {name: told for name, told in (report.briefing or {}).items() if name != "start"}
    return report._replace(briefing=briefing or None)
