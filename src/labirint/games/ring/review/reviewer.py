"""What a Ring player could have known, and what was chance."""

from collections.abc import Iterator
from typing import TypeVar

from labirint.board import Direction
from labirint.games.options import Options
from labirint.games.reports import Event, Report
from labirint.games.ring import events
from labirint.games.ring.cell import VOLCANO
from labirint.games.ring.notebook import RingNotebook
from labirint.games.ring.options import RingOptions
from labirint.games.ring.review.joins import MissedJoin
from labirint.games.ring.steps import Throw
from labirint.games.steps import Attack, Move
from labirint.notebook import Place, Side, beyond, route
from labirint.review import Moment, Remark, Review, Reviewer

E = TypeVar("E", bound=Event)

# In turns: about what it takes to get one's bearings back, and to find another ring.
_DEATH, _RING = 10, 10
_LEAST_LOST_WITH_A_RING = 6
# Things keep landing, so after so many rounds a seeker has reason to look into a cell again.
_STALE_AFTER, _STALE_AFTER_FOR_POINTS = 100, 10


class RingReviewer(Reviewer):
    notebook: RingNotebook
    options: RingOptions

    def __init__(self, game: str, options: Options) -> None:
        super().__init__(game, options)
        self._last: Report = events.RingReport(0, None, ())
        self._join = MissedJoin(self.notebook)
        self._stood_at: dict[Place, int] = {self.notebook.place: 0}
        # The round in which a ring was taken, and the turns from there to a volcano on the player's map.
        self._errand: tuple[int, int] | None = None
        # The rounds in which a glint was passed over, since the player last had a ring.
        self._glints_passed: list[int] = []
        self._avoidable_deaths = self._unlucky_deaths = self._lucky_points = 0

    def read(self, report: Report) -> None:
        notebook, step = self.notebook, report.step
        had_ring = notebook.has_ring
        is_plain_move = isinstance(step, Move) and step.shoot is None and not _told(report, events.Killed)
        if isinstance(step, Move) and is_plain_move and not self._is_warned:
            # An axe swings by itself.
            report = report._replace(step=Move(step.direction))
        super().read(report)
        self._last = report
        if notebook.scrap is not self._join.scrap:
            self._end_scrap()
        self._stood_at[notebook.place] = report.round
        self._join.look()
        if not notebook.has_ring:
            self._errand = None
        elif not had_ring:
            self._note_glints_passed(report.round)
            way = min(self._walks_to_volcanoes(), default=None)
            self._errand = None if way is None else (report.round, way)

    def review(self) -> Review:
        self._end_scrap()
        self._note_glints_passed(self._last.round)
        return super().review()

    def judge(self, report: Report) -> None:
        step, notebook = report.step, self.notebook
        if isinstance(step, Move):
            if _told(report, events.Wall) and notebook.cell.sides[step.direction] is Side.UNKNOWN:
                self._join.count_bump(step.direction, report.round)
            if (glints := self._glints_in_reach()) and step.direction not in glints:
                self._glints_passed.append(report.round)
        if isinstance(step, Throw) and self._errand:
            self._judge_errand(*self._errand, report.round)
        if _told(report, events.Died):
            self._judge_death(report)
        if (scored := _told(report, events.Scored)) and scored.is_true_ring:
            self._lucky_points += scored.points - events.FALSE_RING_POINTS

    def is_errand(self, report: Report) -> bool:
        assert isinstance(report.step, Move)
        way = report.step.direction
        if super().is_errand(report) or self._is_warned or way in self._glints_in_reach():
            return True
        stale_after = _STALE_AFTER_FOR_POINTS if self.options.points_to_win else _STALE_AFTER
        age = report.round - self._stood_at.get(beyond(self.notebook.place, way), 0)
        return not self.notebook.has_ring and age > stale_after

    def is_lost_at_wall(self, report: Report) -> bool:
        step, notebook = report.step, self.notebook
        if not isinstance(step, Move) or step != Move(step.direction) or not _told(report, events.Wall):
            return False
        side = notebook.cell.sides[step.direction]
        return side is Side.WALL or (side is Side.BLOCKED and not notebook.has_ring)

    def verdict(self) -> list[Remark]:
        luck = (
            "mixed"
            if self._lucky_points and self._unlucky_deaths
            else "good"
            if self._lucky_points
            else "bad"
        )
        facts = {"deaths": self._unlucky_deaths, "points": self._lucky_points}
        skill = super().verdict()
        if self._avoidable_deaths:
            skill = [
                Remark("review-ring-avoidable", {"deaths": self._avoidable_deaths, "wasted": self.wasted})
            ]
        return [*skill, Remark(f"review-ring-luck-{luck}", facts)]

    @property
    def _is_warned(self) -> bool:
        """A beast beyond an open side is both seen and near."""
        return bool(_told(self._last, events.SeesSomeone) and _told(self._last, events.BeastNear))

    def _judge_death(self, report: Report) -> None:
        if isinstance(report.step, Throw) and self.notebook.cell.thrown == "died":
            remark = Remark("review-ring-wrong-volcano")
        elif self._is_warned and self._is_heedless(report):
            arrows = self._last.kit.arrows
            remark = Remark("review-ring-warning", {"arrows": arrows})
        else:
            self._unlucky_deaths += 1
            return
        self._avoidable_deaths += 1
        cost = _DEATH + _RING * self.notebook.has_ring
        self.moments.append(Moment(self._last.round, report.round, cost, remark))

    def _is_heedless(self, report: Report) -> bool:
        """The player had a turn, and neither fought nor made off by a way that looked safe."""
        step = report.step
        if not isinstance(step, Move | Attack):
            return bool(_told(report, events.Idle))
        if isinstance(step, Attack) or step.shoot is not None or isinstance(step.axe, Direction):
            return False
        seen = _told(self._last, events.SeesSomeone)
        if seen and seen.ways is not None:
            return step.direction.name in seen.ways
        return self.notebook.scrap.trail[-2:-1] != [beyond(self.notebook.place, step.direction)]

    def _judge_errand(self, taken_in: int, needed: int, thrown_in: int) -> None:
        walked = thrown_in - taken_in - 1
        if walked - needed >= _LEAST_LOST_WITH_A_RING:
            remark = Remark("review-ring-errand", {"walked": walked, "needed": needed})
            self.moments.append(Moment(taken_in, thrown_in, walked - needed, remark))

    def _walks_to_volcanoes(self) -> Iterator[int]:
        """A volcano that has killed the player is no goal."""
        for place, cell in self.notebook.scrap.cells.items():
            if cell.on == VOLCANO and cell.thrown != "died" and (way := route(self.notebook, place)):
                yield len(way)

    def _glints_in_reach(self) -> list[Direction]:
        """The ways in which a seeker saw a ring, with nobody on the line and nothing known to bar it."""
        glint, seen = _told(self._last, events.SeesRing), _told(self._last, events.SeesSomeone)
        if not glint or self.notebook.has_ring or self._is_warned:
            return []
        ways = [Direction[way] for way in glint.ways if not seen or way not in (seen.ways or "")]
        return [way for way in ways if not self._is_volcano_on_line(way)]

    def _is_volcano_on_line(self, way: Direction) -> bool:
        scrap, place = self.notebook.scrap, self.notebook.place
        while scrap.side(place, way).is_open:
            place = beyond(place, way)
            if scrap.cells[place].on == VOLCANO:
                return True
        return False

    def _note_glints_passed(self, last_round: int) -> None:
        passed, self._glints_passed = self._glints_passed, []
        if passed and (later := last_round - passed[0]) >= _LEAST_LOST_WITH_A_RING:
            remark = Remark("review-ring-glint", {"later": later})
            self.moments.append(Moment(passed[0] - 1, passed[0], min(later, _RING), remark))

    def _end_scrap(self) -> None:
        moments = self._join.moments()
        self.moments += moments
        self.wasted += sum(moment.cost for moment in moments)
        self._join, self._stood_at = MissedJoin(self.notebook), {}


def _told(report: Report, kind: type[E]) -> E | None:
    return next((event for event in report.events if isinstance(event, kind)), None)
