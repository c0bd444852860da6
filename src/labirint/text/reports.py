"""Reports in words: what a player did, and what they were told."""

from collections.abc import Iterable
from itertools import groupby

from labirint.games.registry import game_named
from labirint.games.reports import Report
from labirint.text.catalogue import say
from labirint.text.words import words_of


def describe_report(language: str, report: Report) -> str:
    """With no round number."""
    return words_of(report.game).report(language, report)


def describe_reports(language: str, reports: Iterable[Report]) -> list[str]:
    """A line for each report, or for a run of like ones, and then a line for the kit as it now is."""
    lines = []
    last = None
    for text, like_reports in groupby(reports, lambda report: words_of(report.game).events(language, report)):
        run = list(like_reports)
        lines.append(" ".join(part for part in (_label(language, run), text) if part))
        last = run[-1]
    if last and (kit := describe_kit(language, last)):
        lines.append(kit)
    return lines


def describe_kit(language: str, report: Report) -> str:
    """What the player has after this report; nothing once a run has ended."""
    return words_of(report.game).kit(language, report)


def _label(language: str, run: list[Report]) -> str:
    first, last = run[0], run[-1]
    if game_named(first.game).walks_alone:
        return say(language, "report-times", count=len(run)) if len(run) > 1 else ""
    if len(run) == 1:
        return say(language, "report-round", round=str(first.round))
    return say(language, "report-rounds", first=str(first.round), last=str(last.round))
