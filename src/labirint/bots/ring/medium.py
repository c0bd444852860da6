"""The wary explorer."""

from collections.abc import Sequence

from labirint.board import DIRECTIONS, Direction
from labirint.bots.ring.defence import best_defences
from labirint.bots.ring.life import Life
from labirint.bots.ring.outlook import Outlook
from labirint.bots.ring.search import best_route
from labirint.bots.ring.wariness import Sense, Wariness
from labirint.dice import Dice
from labirint.games.reports import Kit, Report
from labirint.games.ring.options import RingOptions
from labirint.games.steps import MOVES, THROW, WAIT, Move, Step
from labirint.notebook import beyond


class MediumBot:
    """Heeds its senses, fights, and weighs where a volcano may hide. It forgets everything when it dies."""

    def __init__(self, options: RingOptions, dice: Dice) -> None:
        # Ties always go the same way, so a life that meets an old trail tends to follow it and recognise it.
        self._directions = dice.shuffled(DIRECTIONS)
        self._wariness = Wariness()
        self.life = Life(Kit(options.arrows, axe=False, ring=False))
        self.outlook = Outlook(self.life)
        self._route: list[Direction] = []

    def observe(self, report: Report) -> None:
        life = self.life
        before = len(life.marks.walkable), life.kit.ring
        goal = beyond(life.place, self._route.pop(0)) if self._route else None
        life.read(report)
        self._wariness.read(report)
        if life.is_over or life.place != goal or before != (len(life.marks.walkable), life.kit.ring):
            self._route = []
        if life.is_over:
            self._begin_life()

    def order(self) -> Sequence[Step]:
        life = self.life
        if life.kit.ring and life.is_on_volcano:
            if self.outlook.orodruin_hope(life.place):
                return (THROW,)
            self.outlook.shunned.add(life.place)
        return (self._defend() if self._wariness.now is Sense.ALARM else self._explore(),)

    def _begin_life(self) -> None:
        self.life = Life(self.life.kit)
        self.outlook = Outlook(self.life)

    def _explore(self) -> Step:
        self._route = self._route or best_route(self.outlook, self._directions, self._directions)
        if not self._route:
            return WAIT
        # With no alarm there is no beast to hit, and the bear would echo the blow at somebody.
        return Move(self._route[0], axe=False) if self.life.kit.axe else MOVES[self._route[0]]

    def _defend(self) -> Move:
        outlook, kit, place = self.outlook, self.life.kit, self.life.place
        walks = [outlook.walk_chance(place, way) for way in DIRECTIONS]
        opens = [
            min(1, walks[way] + outlook.door_chance(place, way, beyond(place, way))) for way in DIRECTIONS
        ]
        moves = best_defences(
            kit, self._wariness.threats(opens), opens if kit.ring else walks, self._directions
        )
        ways = list(moves)
        self._route = []
        return moves[(best_route(outlook, ways, self._directions) or ways)[0] if len(ways) > 1 else ways[0]]
