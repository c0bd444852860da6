"""The wary explorer."""

from collections.abc import Sequence

from labirint.board import DIRECTIONS, Direction
from labirint.dice import Dice
from labirint.games.reports import Report
from labirint.games.ring.bots.defence import defences
from labirint.games.ring.bots.life import Life
from labirint.games.ring.bots.outlook import Outlook
from labirint.games.ring.bots.search import best_lead
from labirint.games.ring.bots.wariness import Sense, Wariness
from labirint.games.ring.events import Kit
from labirint.games.ring.options import RingOptions
from labirint.games.ring.steps import THROW
from labirint.games.steps import MOVES, WAIT, Move, Step
from labirint.notebook import beyond

# Ties go to one hand, counted from behind. So a life that meets an old trail tends to follow it and know it
# again, and, unlike a favourite direction, a hand does not crowd the bot into a corner of the sheet.
_HANDS = ((1, 2, 3, 0), (3, 2, 1, 0))
# A hand can lead round a glued sheet for ever, so later in a life the dice decide.
_TURNS_BY_HAND = 60
# A bearer with so good a hope of a volcano makes for it even with a killer at its heels.
_WORTH_A_DASH, _MOST_DASHED_INTO = 0.1, 0.3
# A turn that explores may risk this share of a life more than the safest turn. A slow beast stays in the way,
# so backing off from one wastes more rounds.
_RISK_BY_A_FAST_BEAST, _RISK_BY_A_STILL_BEAST = 0.1, 0.3
# Else a chased bot would run round a loop for ever, as safe as it is useless.
_RISK_A_WASTED_TURN = 0.008


class MediumBot:
    """Heeds its senses, fights, and weighs where a volcano may hide. It forgets everything when it dies."""

    # Whether it keeps its map when it lands at home.
    _knows_home = False

    def __init__(self, options: RingOptions, dice: Dice) -> None:
        self._for_points = options.points_to_win > 0
        self._dice = dice
        self._hand = dice.choice(_HANDS)
        self._directions = dice.shuffled(DIRECTIONS)
        self._wariness = Wariness(options)
        self._live(Kit(options.arrows, axe=False, ring=False))
        self._route: list[Direction] = []

    def observe(self, report: Report) -> None:
        life = self.life
        before = len(life.marks.walkable), life.kit.ring
        goal = beyond(life.place, self._route.pop(0)) if self._route else None
        life.read(report)
        self._wariness.read(report)
        is_news = life.glints or before != (len(life.marks.walkable), life.kit.ring)
        if life.is_over or life.place != goal or is_news:
            self._route = []
        if life.is_over:
            self._begin_life()

    def order(self) -> Sequence[Step]:
        life = self.life
        if life.turns > _TURNS_BY_HAND:
            self._directions = self._dice.shuffled(DIRECTIONS)
        elif (behind := self._wariness.behind) is not None:
            self._directions = [DIRECTIONS[(behind + turn) % 4] for turn in self._hand]
        if life.kit.ring and life.is_on_volcano:
            if self.outlook.orodruin_hope(life.place):
                return (THROW,)
            self.outlook.shunned.add(life.place)
        return (self._defend() if self._wariness.now is Sense.ALARM else self._explore(),)

    def _begin_life(self) -> None:
        self._live(self.life.kit)

    def _live(self, kit: Kit) -> None:
        self.life = Life(kit, lasts=self._knows_home)
        self.outlook = Outlook(self.life, for_points=self._for_points)

    def _explore(self) -> Step:
        self._route = self._route or best_lead(self.outlook, self._directions, self._directions).route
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
        danger = self._wariness.danger(opens, has_ring=kit.ring)
        turns = defences(kit, danger, opens if kit.ring else walks, self._directions)
        self._route = []
        if kit.ring:
            clear = [way for way in self._directions if danger.threats[way] < _MOST_DASHED_INTO]
            dash = best_lead(outlook, clear, self._directions)
            if dash.promise >= _WORTH_A_DASH:
                return turns[dash.route[0]].move
        risk = danger.speed * _RISK_BY_A_FAST_BEAST + (1 - danger.speed) * _RISK_BY_A_STILL_BEAST
        risk += self.life.turns_without_news * _RISK_A_WASTED_TURN
        bearable = min(turn.loss for turn in turns.values()) + risk
        ways = sorted(
            (way for way in self._directions if turns[way].loss <= bearable), key=lambda way: turns[way].loss
        )
        route = len(ways) > 1 and best_lead(outlook, ways, self._directions).route
        return turns[(route or ways)[0]].move
