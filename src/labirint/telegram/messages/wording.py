"""How a game stands, in words. Everything here is made from what is public."""

from collections.abc import Sequence

from labirint.games import Json
from labirint.games.program import Order
from labirint.games.registry import game_named
from labirint.games.spec import Turns
from labirint.table import Mode, Seat, Table
from labirint.table.views import seat_view
from labirint.text import say
from labirint.text.orders import describe_steps
from labirint.text.spans import describe_span
from labirint.text.status import facts_of, situation_of, some_names

_FACTS_FOR_NEWCOMERS = ("pace", "organiser-referee", "uploaded", "open-log")
_NAMES_SHOWN = 12
_RESULTS_SHOWN = 20


def pitch_of(language: str, table: Table) -> str:
    if table.setup.mode is Mode.SOLO:
        return say(language, "home-about", game=table.setup.game)
    return say(language, f"game-pitch-{table.setup.mode}", game=table.setup.game)


def span(language: str, seconds: float) -> str:
    return describe_span(language, max(seconds, 1))


def names(language: str, everyone: Sequence[str]) -> str:
    return some_names(language, everyone, _NAMES_SHOWN)


def program_of(language: str, game: str, you: Json) -> str:
    """The steps that a seat has waiting. Its view holds only the first of them."""
    return describe_steps(
        language, Order.from_json({"steps": you["program"]}, game_named(game)).steps, you["program_length"]
    )


def terms_of(language: str, view: Json, now: float) -> list[str]:
    """What a newcomer should know of the game's time and its secrets."""
    lines = []
    if view.get("starts_at"):
        wait = span(language, view["starts_at"] - now)
        lines.append(say(language, "telegram-starts-when", count=view["pace"]["start_players"], span=wait))
    if view.get("closes_at") and view["status"] != "over":
        lines.append(say(language, "telegram-closes-in", span=span(language, view["closes_at"] - now)))
    return lines + [text for name, text in facts_of(language, view) if name in _FACTS_FOR_NEWCOMERS]


def duel_terms(language: str, view: Json) -> str:
    return next(text for name, text in facts_of(language, view) if name.startswith("terms-"))


def waiting_of(language: str, view: Json) -> str:
    """Whom or what the game waits for; nothing if it waits for nobody in particular."""
    if view["status"] == "over":
        return f"{say(language, 'game-verdict-over')}."
    if view["status"] == "paused":
        return f"{say(language, 'game-paused')}."
    if view["status"] == "waiting" and view["mode"] == Mode.DUEL:
        return f"{say(language, 'game-awaits-labyrinths')}."
    if game_named(view["game"]).walks_alone:
        if len(view["players"]) < view["player_count"]:  # so the view cannot say who is still walking
            return say(language, "telegram-crowd", count=view["player_count"])
        walking = [player["name"] for player in view["players"] if player.get("running")]
        return say(language, "telegram-walking", names=names(language, walking)) if walking else ""
    awaited = names(language, view["waiting_for"])
    if view["status"] == "waiting":
        return (
            say(language, "telegram-first-orders", names=awaited)
            if awaited
            else say(language, "telegram-gathering")
        )
    is_round_begun = game_named(view["game"]).turns is Turns.IN_SEQUENCE
    parts = [say(language, "game-round", round=str(view["round"] + (not is_round_begun)))]
    parts += [say(language, "game-awaits", names=awaited)] if awaited else []
    return " ".join(f"{part}." for part in parts)


def standing_of(language: str, table: Table, view: Json, seat: Seat) -> str:
    """A few words for a list of games, where there is no table of results to say why a seat is out."""
    if seat.reason:
        return f"{say(language, f'game-verdict-{seat.reason}')}."
    situation = situation_of(language, view | {"you": seat_view(table, seat)})
    return situation if situation.endswith("!") else f"{situation}."


def results_of(language: str, view: Json, you: Json) -> list[str]:
    """The best, and the reader's own however far down it is."""
    results = view.get("results", [])
    lines = [_result(language, result) for result in results[:_RESULTS_SHOWN]]
    if len(results) > _RESULTS_SHOWN:
        lines.append("…")
    if (own := you.get("result")) and own not in results[:_RESULTS_SHOWN]:
        lines.append(_result(language, own))
    return lines


def _result(language: str, result: Json) -> str:
    if result["reason"]:
        return f"— {result['name']}: {say(language, 'game-outcome-' + result['reason'])}"
    facts = {name: result[name] or 0 for name in ("name", "place", "outcome", "moves")}
    return say(language, "telegram-result", **facts)
