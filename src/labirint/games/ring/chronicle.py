"""What everybody is told of a round, where the chronicle is kept. None of it gives a place away."""

from collections.abc import Iterator, Mapping

from labirint.games import Json
from labirint.games.reports import Report
from labirint.games.ring.events import Died, Found, Scored


def chronicle(reports: Mapping[str, Report]) -> Iterator[tuple[str, Json]]:
    """Notices, each as its type and its facts, from a round's reports by name."""
    for name, report in reports.items():
        for event in report.events:
            facts = {"name": name, "round": report.round}
            match event:
                case Found() if event.rings:
                    yield "found_ring", facts
                case Died():
                    yield "died", facts
                case Scored(points, total):
                    yield "scored", facts | {"points": points, "total": total}
