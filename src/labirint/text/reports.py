"""Reports in words: what a player did, and what they were told."""

from collections.abc import Iterable
from itertools import groupby

from labirint.games.reports import Report
from labirint.games.treasure.events import Here
from labirint.text import ring_reports, treasure_reports
from labirint.text.catalogue import say


def describe_report(language: str, report: Report) -> str:
    """With no round number. A Treasure report ends with the walker's kit, which is one of its events."""
    text = _describe_events(language, report)
    if report.events and isinstance(here := report.events[-1], Here):
        return f"{text} {treasure_reports.describe_kit(language, here)}"
    return text


def describe_reports(language: str, reports: Iterable[Report]) -> list[str]:
    """A line for each report, or for a run of like ones, and then a line for the kit as it now is."""
    lines = []
    last = None
    for text, like_reports in groupby(reports, lambda report: _describe_events(language, report)):
        run = list(like_reports)
        lines.append(" ".join(part for part in (_label(language, run), text) if part))
        last = run[-1]
    if last and (kit := describe_kit(language, last)):
        lines.append(kit)
    return lines


def describe_kit(language: str, report: Report) -> str:
    """What the player has after this report; nothing once a run has ended."""
    if report.kit is not None:
        return ring_reports.describe_kit(language, report.kit)
    here = report.events[-1]
    return treasure_reports.describe_kit(language, here) if isinstance(here, Here) else ""


def _describe_events(language: str, report: Report) -> str:
    if report.kit is not None:
        return ring_reports.describe_round(language, report.step, report.events)
    return treasure_reports.describe_step(language, report.step, report.events)


def _label(language: str, run: list[Report]) -> str:
    first, last = run[0], run[-1]
    if first.kit is None:
        return say(language, "report-times", count=len(run)) if len(run) > 1 else ""
    if len(run) == 1:
        return say(language, "report-round", round=str(first.round))
    return say(language, "report-rounds", first=str(first.round), last=str(last.round))
