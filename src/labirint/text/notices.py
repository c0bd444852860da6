"""A table's public notices in words."""

from labirint.games import Json
from labirint.games.program import Order
from labirint.games.spec import GameSpec
from labirint.text.catalogue import say
from labirint.text.options import describe_option
from labirint.text.orders import describe_order
from labirint.text.reports import describe_reports


def describe_notice(language: str, game: GameSpec, notice: Json) -> str:
    facts = {name: value for name, value in notice.items() if isinstance(value, str | int)}
    kind = notice["type"]
    match kind:
        case "over" if notice["winner"] is None:
            kind = "over_undecided"
        case "option":
            facts["text"] = describe_option(language, notice["option"], notice["value"])
        case "time_added":
            facts["hours"], facts["minutes"] = divmod(round(notice["seconds"] / 60), 60)
        case "deadline":
            facts["names"] = ", ".join(notice["late"])
        case "order":
            facts["text"] = describe_order(language, Order.from_json(notice["order"], game))
        case "reports":
            facts["text"] = "\n".join(
                describe_reports(language, list(map(game.report_from_json, notice["reports"])))
            )
    return say(language, f"notice-{kind.replace('_', '-')}", **facts)
