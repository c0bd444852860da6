"""What a Treasure walker could have known better, and what was luck."""

from collections.abc import Sequence
from typing import NamedTuple

from labirint.board import DIRECTIONS, Direction
from labirint.games.options import Options
from labirint.games.reports import Report
from labirint.games.steps import Move
from labirint.games.treasure import events
from labirint.games.treasure.bots.atlas import Atlas
from labirint.games.treasure.cell import POSSIBLE, SURE, TreasureCell
from labirint.games.treasure.notebook import TreasureNotebook
from labirint.games.treasure.objects import HAZARDS
from labirint.games.treasure.signs import odds_of_hazard
from labirint.games.treasure.steps import Bomb
from labirint.notebook import EMPTY, Place, Side, beyond
from labirint.review import LEAST_LESSON, Moment, Remark, Review, Reviewer

# Worth, in moves. The last life outweighs any walk.
_LIFE, _BOMB, _THE_RUN = 6, 5, 10_000
# Hazards met, more or fewer than the odds gave, from which on it is called luck.
_LUCK = 0.5


class _Stray(NamedTuple):
    """A walk that began at a `fork` by turning from the way that the compass showed."""

    round: int
    moves: int
    fork: Place
    bearing: str
    better: Direction

    def is_made_up_at(self, place: Place) -> bool:
        east, south = place[0] - self.fork[0], place[1] - self.fork[1]
        return sum(x * east + y * south for x, y in (Direction[way].offset for way in self.bearing)) > 0


class TreasureReviewer(Reviewer):
    """Its notebook joins scraps where an attentive walker could. `_unjoined` leaves them apart."""

    notebook: Atlas

    def __init__(self, game: str, options: Options) -> None:
        super().__init__(game, options)
        self.notebook, self._unjoined = Atlas(compares_walls=True), TreasureNotebook()
        self._rounds_on_old_scraps: set[int] = set()
        self._stray: _Stray | None = None
        self._round = self._steps_back = self._unwarned_lives = self._gambles_lost = 0
        self._odds_taken: list[float] = []

    def is_lost_at_wall(self, report: Report) -> bool:
        """A step into a wall costs nothing here."""
        return False

    def is_errand(self, report: Report) -> bool:
        return super().is_errand(report) or any(isinstance(one, events.Healed) for one in report.events)

    def describe_detour(self, rounds: Sequence[int], needed: int) -> Remark:
        remark = super().describe_detour(rounds, needed)
        is_unjoined = not self._rounds_on_old_scraps.isdisjoint(rounds)
        return remark._replace(message="review-unjoined") if is_unjoined else remark

    def read(self, report: Report) -> None:
        redrawn = self.notebook.redrawn
        super().read(report)
        self._unjoined.read(report)
        self._round = report.round
        if self.notebook.cell.visits > 1 and self._unjoined.cell.visits == 1:
            self._rounds_on_old_scraps.add(report.round)
        if redrawn != self.notebook.redrawn:
            self.forget_walk()
        if self._stray and (report.displaces or self._stray.is_made_up_at(self.notebook.place)):
            self._end_stray()

    def judge(self, report: Report) -> None:
        step, here = report.step, self.notebook.here
        if here and isinstance(step, Bomb):
            self._judge_bomb(report, step.direction)
        elif here and isinstance(step, Move) and self.notebook.cell.sides[step.direction].is_open:
            self._judge_danger(report, beyond(self.notebook.place, step.direction))
            self._judge_way(report, step.direction, here)

    def review(self) -> Review:
        self._end_stray()
        return super().review()

    def verdict(self) -> list[Remark]:
        """To stake a life that can be spared is a choice, and how it falls out is luck."""
        mistakes = sum(one.remark.message != "review-gamble" or one.cost >= _THE_RUN for one in self.moments)
        return [Remark("review-skill", {"mistakes": mistakes}), self._luck()]

    def _luck(self) -> Remark:
        if self._odds_taken:
            met, due = self._gambles_lost, sum(self._odds_taken)
            luck = "good" if met <= due - _LUCK else "bad" if met >= due + _LUCK else "even"
            return Remark("review-luck-gambles", {"gambles": len(self._odds_taken), "met": met, "luck": luck})
        moves = max(0, self._steps_back - self.wasted)
        return Remark("review-luck", {"moves": moves, "lives": self._unwarned_lives})

    def _ahead(self, way: Direction) -> TreasureCell:
        return self.notebook.scrap.cells[beyond(self.notebook.place, way)]

    def _note(self, report: Report, cost: int, message: str, **arguments: object) -> None:
        self.moments.append(Moment(report.round, report.round, cost, Remark(message, arguments)))

    def _judge_bomb(self, report: Report, way: Direction) -> None:
        if events.Blasted("outer_wall") in report.events:
            is_vain = self.notebook.cell.sides[way] is Side.OUTER
        elif events.Blasted("nothing") in report.events:
            ahead = self._ahead(way)
            is_vain = ahead.on == EMPTY or (self.notebook.cell.danger is not None and not ahead.threat)
        else:
            return
        if is_vain:
            self._note(report, 1 + _BOMB, "review-vain-bomb")

    def _judge_danger(self, report: Report, place: Place) -> None:
        cells, cost = self.notebook.scrap.cells, _harm_in(report)
        ahead = cells[place]
        if ahead.threat == POSSIBLE:
            odds = odds_of_hazard(cells, place)
            self._odds_taken.append(odds)
            self._gambles_lost += any(_is_hazard(event) for event in report.events)
            if cost and self._had_a_choice():
                self._note(report, cost, "review-gamble", percent=round(100 * odds))
        elif ahead.threat == SURE or ahead.on in HAZARDS:
            if cost >= LEAST_LESSON and self._had_a_choice():
                self._note(report, cost, "review-known-hazard" if ahead.on else "review-proved-hazard")
        else:
            self._unwarned_lives += sum(one.lives for one in report.events if isinstance(one, events.Hurt))

    def _had_a_choice(self) -> bool:
        """Whether there was a bomb to throw first, or new ground to try that no known hazard bars."""
        notebook, cells = self.notebook, self.notebook.scrap.cells
        if notebook.here and notebook.here.bombs:
            return True
        reached, queue = {notebook.place}, [notebook.place]
        for place in queue:
            for there in (beyond(place, way) for way in DIRECTIONS if cells[place].sides[way].is_open):
                cell = cells[there]
                if there not in reached and not cell.threat:
                    if not cell.visits:
                        return True
                    reached.add(there)
                    queue += [there] * (not notebook.is_dangerous(cell))
        return False

    def _judge_way(self, report: Report, way: Direction, here: events.Here) -> None:
        ahead = self._ahead(way)
        if here.way and way.name not in here.way:
            self._leave_thread(report)
        elif self._stray is None and ahead.visits:
            self._steps_back += 1
        elif self._stray is None and not here.way and here.exit and way.name not in here.exit:
            shown = (Direction[letter] for letter in here.exit if letter not in here.walls)
            for better in shown:
                if not self._ahead(better).visits and not self._ahead(better).threat:
                    self._stray = _Stray(report.round, here.moves, self.notebook.place, here.exit, better)

    def _leave_thread(self, report: Report) -> None:
        """Steps in a row are one moment. Each may have to be taken back."""
        first, cost, remark = report.round, 2, Remark("review-thread")
        if self.moments and self.moments[-1].remark == remark and self.moments[-1].last_round == first - 1:
            before = self.moments.pop()
            first, cost = before.round, before.cost + cost
        self.moments.append(Moment(first, report.round, cost, remark))

    def _end_stray(self) -> None:
        stray, here, self._stray = self._stray, self.notebook.here, None
        if stray and here and (cost := here.moves - stray.moves - 1) >= LEAST_LESSON:
            remark = Remark("review-compass", {"way": stray.better.name, "moves": cost})
            self.moments.append(Moment(stray.round, self._round, cost, remark))


REVIEWER = TreasureReviewer


def _is_hazard(event: object) -> bool:
    return isinstance(event, events.Arrived) and event.on in HAZARDS


def _harm_in(report: Report) -> int:
    harm = 0
    for event in report.events:
        match event:
            case events.Hurt(lives):
                harm += _LIFE * lives
            case events.Delayed(moves) | events.Revived(moves):
                harm += moves
            case events.Lost(_, bombs):
                harm += _BOMB * bombs
            case events.Perished():
                harm += _THE_RUN
    return harm
