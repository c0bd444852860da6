"""Stored events with their sentences added, in the reader's language."""

from labirint.games import Json
from labirint.games.catalogue import report_from_json
from labirint.games.program import Order
from labirint.games.ring.world import Death
from labirint.hosting.access import Access
from labirint.text.deaths import describe_death
from labirint.text.notices import describe_notice
from labirint.text.orders import describe_steps
from labirint.text.reports import describe_report

PAGE = 500


def worded_report(language: str, name: str, report: Json) -> Json:
    worded = {"player": name, **report, "text": describe_report(language, report_from_json(report))}
    if "death" in report:
        worded["death"] = report["death"] | {"text": describe_death(language, Death(**report["death"]))}
    return worded


def worded_notice(language: str, notice: Json) -> Json:
    return notice | {"text": describe_notice(language, notice)}


def worded_view(language: str, access: Access) -> Json:
    view = access.view()
    if (you := view["you"]) and "program" in you:
        you["program_text"] = describe_steps(
            language, Order.from_json({"steps": you["program"]}).steps, you["program_length"]
        )
    return view
