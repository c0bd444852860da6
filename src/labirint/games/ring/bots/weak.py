"""The careless explorer."""

from collections.abc import Sequence

from labirint.board import DIRECTIONS, Direction
from labirint.dice import Dice
from labirint.games.reports import Report
from labirint.games.ring.bots.life import Life
from labirint.games.ring.cell import VOLCANO
from labirint.games.ring.events import Kit
from labirint.games.ring.options import RingOptions
from labirint.games.ring.steps import THROW
from labirint.games.steps import MOVES, Step
from labirint.notebook import Place, Side, beyond

_MOST_SEARCHED = 300


class WeakBot:
    """Maps its present life, tries the nearest untried side, and throws a ring into the first volcano."""

    def __init__(self, options: RingOptions, dice: Dice) -> None:
        self.dice = dice
        self.life = Life(Kit(options.arrows, axe=False, ring=False))

    def observe(self, report: Report) -> None:
        self.life.read(report)
        if self.life.is_over:
            self.life = Life(self.life.kit)

    def order(self) -> Sequence[Step]:
        life = self.life
        if life.kit.ring and life.is_on_volcano:
            return (THROW,)
        if life.glints and not life.kit.ring:
            return (MOVES[life.glints[0]],)
        direction = self._way_to_an_untried_side()
        return (MOVES[self._way_least_lately_taken() if direction is None else direction],)

    def _way_to_an_untried_side(self) -> Direction | None:
        life = self.life
        untried = (Side.UNKNOWN, Side.BLOCKED) if life.kit.ring else (Side.UNKNOWN,)
        directions = self.dice.shuffled(DIRECTIONS)
        first_move: dict[Place, Direction | None] = {life.place: None}
        queue = [life.place]
        for place in queue:
            for direction in directions:
                way = direction if (first := first_move[place]) is None else first
                if life.scrap.side(place, direction) in untried:
                    return way
                there = beyond(place, direction)
                if (
                    there not in first_move
                    and len(queue) < _MOST_SEARCHED
                    and self._can_pass(place, direction)
                ):
                    first_move[there] = way
                    queue.append(there)
        return None

    def _way_least_lately_taken(self) -> Direction:
        life = self.life
        ways = [way for way in DIRECTIONS if self._can_pass(life.place, way)] or DIRECTIONS
        return min(self.dice.shuffled(ways), key=lambda way: life.stood_at.get(beyond(life.place, way), -1))

    def _can_pass(self, place: Place, direction: Direction) -> bool:
        scrap = self.life.scrap
        return scrap.side(place, direction).is_open and (
            self.life.kit.ring or scrap.cells[beyond(place, direction)].on != VOLCANO
        )
