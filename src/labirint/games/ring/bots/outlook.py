"""What a bot believes of the cells around it: its present life, laid over its guesses at where it is."""

from itertools import islice

from labirint.games.ring.bots.atlas import Atlas
from labirint.games.ring.bots.bearings import Guess
from labirint.games.ring.bots.life import Life
from labirint.games.ring.bots.marks import (
    DEADLY,
    PASSABLE,
    WALKABLE,
    Marks,
    Point,
    carry,
    cell_point,
    side_point,
)
from labirint.notebook import Place

_OPEN_CHANCE = 0.58
# No cell is walled in, so the more walls it has shown, the likelier its other sides are open.
_FOR_EACH_WALL, _FOR_EACH_OPENING = 0.13, -0.05
_DOOR_CHANCE = 0.5
_VOLCANO_ODDS = 0.026
_ODDS_FOR_EACH_BUMP = 2.6
# Things keep landing, so a cell is worth another look after a while.
_STALE_AFTER, _STALE_AFTER_FOR_POINTS = 150, 20
_FRESHNESS_IN_A_NEW_LIFE = 0.85
# No guess is ever beyond doubt: in the end a bot tries for itself what the atlas denies.
_MOST_SURE = 0.995
_LATEST_MARKS = 3
_SHUN_FROM = 0.55
_MOST_TURNS_SHUNNING = 300
# For points, a false ring scores in any volcano, so the wrong one is still worth a shorter walk.
_LOST_IN_A_WRONG_VOLCANO = 0.5


class Overlay:
    """An atlas, seen from the present life by one guess."""

    def __init__(self, life: Life, atlas: Atlas, guess: Guess) -> None:
        self.atlas, self.guess = atlas, guess
        self._homes: dict[Point, Point] = {}
        self.stood_at: dict[Point, int] = {}
        if atlas.folding.repeats:
            for place in life.trail[-2 * _STALE_AFTER :]:
                self.stood_at[self.home(cell_point(place))] = life.stood_at[place]

    def foretold(self, marks: Marks) -> bool:
        """Whether the atlas has the last few marks just so."""
        latest = islice(reversed(marks.walkable.items()), _LATEST_MARKS)
        return all(self.atlas.walkable.get(self.home(point), 0) * mark > 0 for point, mark in latest)

    def home(self, point: Point) -> Point:
        if (home := self._homes.get(point)) is None:
            home = self._homes[point] = self.atlas.folding.home(carry(self.guess.placement, (point,))[0])
        return home


class Outlook:
    """A belief runs from -1 (surely no) through 0 (unknown) to 1 (proved). The surest overlay is first."""

    def __init__(self, life: Life, *, for_points: bool = False) -> None:
        self.life = life
        self._for_points = for_points
        self._stale_after = _STALE_AFTER_FOR_POINTS if for_points else _STALE_AFTER
        self.overlays: list[Overlay] = []
        self.shunned: set[Place] = set()
        self._proved = life.marks.layers

    @property
    def sureness(self) -> float:
        return self.overlays[0].guess.chance if self.overlays else 0

    def belief(self, layer: int, point: Point) -> float:
        if mark := self._proved[layer].get(point):
            return mark
        for overlay in self.overlays:
            if tally := overlay.atlas.tallies[layer].get(overlay.home(point)):
                chance = overlay.guess.chance * _MOST_SURE
                return chance if tally > 0 else -chance
        return 0

    def walk_chance(self, place: Place, direction: int) -> float:
        """That a player without a ring gets through this side."""
        belief = self.belief(WALKABLE, side_point(place, direction))
        if abs(belief) == 1:
            return belief > 0
        usual = _OPEN_CHANCE
        for other in range(4):
            if mark := self._proved[WALKABLE].get(side_point(place, other)):
                usual += _FOR_EACH_OPENING if mark > 0 else _FOR_EACH_WALL
        return _chance(belief, usual)

    def door_chance(self, place: Place, direction: int, there: Place) -> float:
        """That this side lets a bearer into a volcano."""
        volcano = self.volcano_chance(there)
        return volcano and volcano * _chance(
            self.belief(PASSABLE, side_point(place, direction)), _DOOR_CHANCE
        )

    def orodruin_hope(self, place: Place) -> float:
        """What a volcano at this place is worth, from 0 for one that the bot would not throw into, to 1."""
        if self.life.turns_with_ring > _MOST_TURNS_SHUNNING:
            return 1
        deadly = self.belief(DEADLY, cell_point(place))
        if self._for_points:
            return 1 - deadly * _LOST_IN_A_WRONG_VOLCANO
        return 0 if deadly >= _SHUN_FROM or place in self.shunned else 1 - deadly

    def freshness(self, place: Place) -> float:
        """How likely, from 0 to 1, something lies there that the bot has not seen."""
        turn = self.life.stood_at.get(place, -1)
        for overlay in self.overlays:
            if overlay.stood_at:
                turn = max(turn, overlay.stood_at.get(overlay.home(cell_point(place)), -1))
        if turn < 0:
            return 1 - (1 - _FRESHNESS_IN_A_NEW_LIFE) * abs(self.belief(WALKABLE, cell_point(place)))
        age = self.life.turns - turn
        return _FRESHNESS_IN_A_NEW_LIFE * age / (age + self._stale_after)

    def volcano_chance(self, place: Place) -> float:
        """Each side that stopped a player with no ring, and is not known for a wall, hints at one."""
        plain = self.belief(WALKABLE, cell_point(place))
        odds = _VOLCANO_ODDS
        if not plain:
            for direction in range(4):
                side = side_point(place, direction)
                if (bumped := -self.belief(WALKABLE, side)) > 0 and not self.belief(PASSABLE, side):
                    odds *= 1 + bumped * (_ODDS_FOR_EACH_BUMP - 1)
        return _chance(-plain, odds / (1 + odds))


def _chance(belief: float, otherwise: float) -> float:
    return belief + (1 - belief) * otherwise if belief > 0 else (1 + belief) * otherwise
