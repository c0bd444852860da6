"""A look back at one seat's game, by what its player knew at the time: it is made from reports alone.

A game adds what it knows of good play in a subclass of `Reviewer`, its `review.REVIEWER`.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from labirint.games import Json
from labirint.games.options import Options
from labirint.games.registry import game_named
from labirint.games.reports import Report
from labirint.games.steps import Move
from labirint.notebook import Notebook, beyond, new_notebook, route
from labirint.text import say

MOST_MOMENTS = 3
# One step there and back is a slip of the finger, not a lesson.
LEAST_LESSON = 3


class Remark(NamedTuple):
    """The id of a message, and its arguments."""

    message: str
    arguments: Mapping[str, Any] = {}

    def words(self, language: str) -> str:
        return say(language, self.message, **self.arguments)


class Moment(NamedTuple):
    """It lasts from the report of `round` to that of `last_round`. `cost` is in turns, or their worth."""

    round: int
    last_round: int
    cost: int
    remark: Remark


class Review(NamedTuple):
    """`moments` are the dearest few, in the order of play. `verdict` tells skill from luck."""

    moments: list[Moment]
    verdict: list[Remark]

    def to_json(self, language: str) -> Json:
        return {
            "moments": [
                {
                    "round": moment.round,
                    "last_round": moment.last_round,
                    "cost": moment.cost,
                    "kind": moment.remark.message.removeprefix("review-"),
                    "text": moment.remark.words(language),
                }
                for moment in self.moments
            ],
            "verdict": " ".join(remark.words(language) for remark in self.verdict),
        }


class Reviewer:
    """By itself it finds the walks round known ground, and the turns lost at known walls.

    `turns` counts the reports of steps, and `wasted` those of them that were lost in these two ways.
    """

    def __init__(self, game: str, options: Options) -> None:
        self.options = options
        self.notebook: Notebook = new_notebook(game)
        self.moments: list[Moment] = []
        self.turns = self.wasted = 0
        self._walk_from = self.notebook.place
        self._walk: list[int] = []

    def judge(self, report: Report) -> None:
        """Add to `moments`. The notebook has not read the report yet, so it holds what the player knew."""

    def is_errand(self, report: Report) -> bool:
        """Whether a step onto known ground did something, and so was a reason to walk there."""
        return any(event.is_notable or event.displaces or event.is_death for event in report.events)

    def is_lost_at_wall(self, report: Report) -> bool:
        step, notebook = report.step, self.notebook
        return (
            isinstance(step, Move)
            and step == Move(step.direction)
            and notebook.scrap.side(notebook.place, step.direction).is_wall
            and any(event.is_bump for event in report.events)
        )

    def describe_detour(self, rounds: Sequence[int], needed: int) -> Remark:
        return Remark("review-detour", {"walked": len(rounds), "needed": needed})

    def forget_walk(self) -> None:
        """For when the notebook has been redrawn, so that where the walk began may not be on it."""
        self._walk, self._walk_from = [], self.notebook.place

    def verdict(self) -> list[Remark]:
        """A sentence or two, once all is read."""
        return [Remark("review-verdict", {"turns": self.turns, "wasted": self.wasted})]

    def read(self, report: Report) -> None:
        self.turns += report.step is not None
        if self.is_lost_at_wall(report):
            self.wasted += 1
            self.moments.append(Moment(report.round, report.round, 1, Remark("review-known-wall")))
        is_walking_on = self._is_on_known_ground(report) and not self.is_errand(report)
        if is_walking_on:
            self._walk.append(report.round)
        else:
            self._end_walk()
        self.judge(report)
        self.notebook.read(report)
        if not is_walking_on:
            self._walk_from = self.notebook.place

    def review(self) -> Review:
        self._end_walk()
        dearest = sorted(self.moments, key=lambda moment: -moment.cost)[:MOST_MOMENTS]
        return Review(sorted(dearest, key=lambda moment: moment.round), self.verdict())

    def _is_on_known_ground(self, report: Report) -> bool:
        step, scrap, place = report.step, self.notebook.scrap, self.notebook.place
        return (
            isinstance(step, Move)
            and step == Move(step.direction)
            and scrap.side(place, step.direction).is_open
            and scrap.cells[beyond(place, step.direction)].visits > 0
            and not any(event.is_bump for event in report.events)
        )

    def _end_walk(self) -> None:
        walk, self._walk = self._walk, []
        if len(walk) < 2 or (way := route(self.notebook, self.notebook.place, start=self._walk_from)) is None:
            return
        lost = max(0, len(walk) - len(way))
        self.wasted += lost
        if lost >= LEAST_LESSON:
            self.moments.append(Moment(walk[0], walk[-1], lost, self.describe_detour(walk, len(way))))


def review_of(game: str, options: Options, reports: Iterable[Report]) -> Review:
    """`reports` are all of one seat's, in order. A long game takes long, so keep it off the event loop."""
    reviewer = game_named(game).part("review.REVIEWER", Reviewer)(game, options)
    for report in reports:
        reviewer.read(report)
    return reviewer.review()
