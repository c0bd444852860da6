"""The likeliest ways in which a bot's own trail can lie, each with the chart that it would make."""

from heapq import nlargest
from typing import NamedTuple

from labirint.dice import Dice
from labirint.games.terra.events import ARMORY, DELTA, HOSPITAL, LAND, PIT, RIVER
from labirint.games.terra.notebook import chart
from labirint.games.terra.notebook.chart import Chart, Link, cells_in, is_one
from labirint.games.terra.notebook.survey import Survey, Trail

# How often an unknown thing turns out so, on generated maps.
_GROUNDS = {LAND: 0.33, HOSPITAL: 0.08, ARMORY: 0.08, PIT: 0.18, RIVER: 0.24, DELTA: 0.09}
_WALL, _EXIT = 0.25, 0.15
_LINKS_REPLAYED = 90
_MOST_BRANCHES = 64


class Guess(NamedTuple):
    """`path` has the cell after each of the latest links."""

    weight: float
    chart: Chart
    path: tuple[int, ...]

    @property
    def place(self) -> int:
        return self.path[-1]


class Guesses:
    """A beam search over the trail, within what the survey has proved. It starts over when it runs dry."""

    def __init__(self, survey: Survey, width: int, dice: Dice) -> None:
        self._survey, self._width, self._dice = survey, width, dice
        self._beam: list[Guess] = []
        self._followed = 0

    def likeliest(self, trail: Trail) -> list[Guess]:
        """The likeliest first."""
        links = len(trail.links)
        is_kept_up = bool(self._beam) and links - self._followed < _LINKS_REPLAYED
        if not (is_kept_up and self._follow(trail, self._followed)):
            first = max(0, links - _LINKS_REPLAYED)
            self._begin(trail, first)
            while not self._follow(trail, first):
                first = self._followed + 1
                self._begin(trail, first)
        self._followed = links
        return self._beam

    def forget(self) -> None:
        self._beam = []

    def _begin(self, trail: Trail, first: int) -> None:
        cells = self._some_of(trail.cells[first])[: self._width]
        self._beam = [Guess(1, self._survey.chart.copy(), (cell,)) for cell in cells]

    def _some_of(self, cells: int) -> list[int]:
        return [cells] if is_one(cells) else self._dice.shuffled(cells_in(cells))[:_MOST_BRANCHES]

    def _follow(self, trail: Trail, first: int) -> bool:
        proved = self._survey.chart
        self._beam = [guess for guess in self._beam if _takes_in(guess.chart, proved)]
        for self._followed in range(first, len(trail.links)):
            self._advance(trail, self._followed)
            if not self._beam:
                return False
        self._beam = [guess for guess in self._beam if guess.place & trail.place]
        self._followed = len(trail.links) - 1
        return bool(self._beam)

    def _advance(self, trail: Trail, number: int) -> None:
        link, allowed = trail.links[number], trail.cells[number + 1]
        in_order = self._some_of(allowed)
        branches = []
        for guess in self._beam:
            if cells := guess.chart.after(link, guess.place) & allowed:
                for cell in (cells,) if is_one(cells) else [cell for cell in in_order if cell & cells]:
                    branches.append(
                        (guess.weight * _chance(guess.chart, link, guess.place, cell), guess, cell)
                    )
        kept = nlargest(self._width, branches, key=lambda branch: branch[0])
        is_fork = link.heard in (chart.FALL, chart.DRIFT, chart.START)
        self._beam = []
        for weight, guess, cell in kept:
            own = guess.chart.copy() if is_fork else guess.chart
            own.learn(link, guess.place, cell)
            if link.heard is chart.BUMP:
                # A wall never comes back, so the guess was wrong to have it open.
                own.open[link.value[0]] &= ~cell
            self._beam.append(Guess(weight / kept[0][0], own, (*guess.path[-_LINKS_REPLAYED:], cell)))


def _takes_in(own: Chart, proved: Chart) -> bool:
    """Add what has since been proved, unless it shows the guess to be wrong."""
    if any(own.known & cells & ~own.grounds[ground] for ground, cells in proved.grounds.items()):
        return False
    own.known |= proved.known
    own.shaky, own.pits = proved.shaky, own.pits | proved.pits
    own.grounds = {ground: cells | proved.grounds[ground] for ground, cells in own.grounds.items()}
    for mine, sure in ((own.open, proved.open), (own.walls, proved.walls), (own.flows, proved.flows)):
        mine[:] = map(int.__or__, mine, sure)
    return True


def _chance(known: Chart, link: Link, before: int, after: int) -> float:
    """How likely the link was, by what the guess had already."""
    heard, value = link
    if heard is chart.GROUND:
        return 1 if after & known.known else _GROUNDS[value]
    if heard is chart.FALL:
        return 1 if before in known.pits else 0.2 * (1 if after & known.known else _GROUNDS[PIT])
    if heard is chart.DRIFT:
        is_known = any(before & flow for flow in known.flows)
        return 1 if is_known else 0.5 * (1 if after & known.known else _GROUNDS[value[1]])
    if heard is chart.BUMP:
        way = value[0]
        if before & known.open[way]:
            return 0.01
        return 1 if before & known.walls[way] else 1 - _EXIT if before & known.edges[way] else _WALL
    if heard is chart.PASS or heard is chart.EXIT:
        if before & known.open[value]:
            return 1
        return 0.1 if before & known.walls[value] else _EXIT if heard is chart.EXIT else 1 - _WALL
    return 1
