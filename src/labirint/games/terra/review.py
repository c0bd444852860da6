"""A look back at a game of Terra: the turns that the seat lost at walls which were already proved."""

from labirint.games.reports import Report
from labirint.games.steps import Move
from labirint.games.terra import events
from labirint.games.terra.notebook import TerraNotebook
from labirint.games.terra.steps import Start, deeds_of
from labirint.review import Moment, Remark, Reviewer


class TerraReviewer(Reviewer):
    notebook: TerraNotebook

    def read(self, report: Report) -> None:
        own, known = self.notebook.own, self.notebook.proved.chart
        if own and own.name == report.mover:
            deeds = [
                (action, told)
                for action, told in deeds_of(report)
                if action and not isinstance(action, Start)
            ]
            self.turns += bool(deeds)
            # With a shot, a current or a find, a bump may have been meant.
            match deeds:
                case [(Move(way), [events.Wall()])] if not own.place & ~(
                    known.walls[way] & ~known.shaky[way]
                ):
                    self.wasted += 1
                    self.moments.append(Moment(report.round, report.round, 1, Remark("review-known-wall")))
        self.notebook.read(report)

    def verdict(self) -> list[Remark]:
        return [Remark("review-terra-verdict", {"turns": self.turns, "wasted": self.wasted})]


REVIEWER = TerraReviewer
