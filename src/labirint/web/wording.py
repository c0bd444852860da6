"""Stored events with their sentences added, in the reader's language."""

from labirint.games import Json
from labirint.games.program import Order
from labirint.games.spec import GameSpec
from labirint.hosting.access import Access
from labirint.hosting.ladder import level_view
from labirint.text.notices import describe_notice
from labirint.text.orders import describe_steps
from labirint.text.reports import describe_report
from labirint.text.status import awaits_reader, facts_of, mood_of, situation_of, verdict_of
from labirint.text.words import words_of

PAGE = 500


def worded_report(language: str, game: GameSpec, name: str, report: Json) -> Json:
    worded = {"player": name, **report, "text": describe_report(language, game.report_from_json(report))}
    if "death" in report:
        worded["death"] = report["death"] | {"text": words_of(game.name).death(language, report["death"])}
    return worded


def worded_notice(language: str, game: GameSpec, notice: Json) -> Json:
    return notice | {"text": describe_notice(language, game, notice)}


def worded_view(language: str, access: Access) -> Json:
    view = access.view()
    if (you := view["you"]) and "program" in you:
        you["program_text"] = describe_steps(
            language,
            Order.from_json({"steps": you["program"]}, access.game.table.kind).steps,
            you["program_length"],
        )
    return view | {
        "situation_text": situation_of(language, view),
        "verdict_text": verdict_of(language, view),
        "facts_text": [text for _, text in facts_of(language, view)],
        "level": level_view(language, access.game),
        "mood": mood_of(view),
        "awaits_you": awaits_reader(view),
    }
