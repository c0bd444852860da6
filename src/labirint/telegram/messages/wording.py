"""How a game stands, in words. Everything here is made from what is public."""

from collections.abc import Sequence

from labirint.games import Json
from labirint.games.program import Order
from labirint.games.registry import game_named
from labirint.table import Mode, Seat, Table
from labirint.table.setup import DAY
from labirint.text import say
from labirint.text.orders import describe_steps

_UNITS = (("days", DAY), ("hours", 60 * 60), ("minutes", 60))
_NAMES_SHOWN = 12
_RESULTS_SHOWN = 20


def pitch_of(language: str, table: Table) -> str:
    if table.setup.mode is Mode.SOLO:
        return say(language, f"home-about-{table.setup.game}")
    return say(language, f"game-pitch-{table.setup.mode}")


def span(language: str, seconds: float) -> str:
    """Roughly, in the largest unit that there are two of."""
    unit, length = next(((unit, length) for unit, length in _UNITS if seconds >= 2 * length), ("seconds", 1))
    return say(language, f"telegram-span-{unit}", count=max(round(seconds / length), 1))


def names(language: str, everyone: Sequence[str]) -> str:
    shown, others = ", ".join(everyone[:_NAMES_SHOWN]), len(everyone) - _NAMES_SHOWN
    return say(language, "game-and-others", shown=shown, count=others) if others > 0 else shown


def program_of(language: str, game: str, you: Json) -> str:
    """The steps that a seat has waiting. Its view holds only the first of them."""
    return describe_steps(
        language, Order.from_json({"steps": you["program"]}, game_named(game)).steps, you["program_length"]
    )


def terms_of(language: str, view: Json, now: float) -> list[str]:
    """What a newcomer should know of the game's time and its secrets."""
    lines = []
    if view["mode"] == Mode.GROUP:
        pace = view["pace"]
        if view["starts_at"]:
            wait = span(language, view["starts_at"] - now)
            lines.append(say(language, "telegram-starts-when", count=pace["start_players"], span=wait))
        wait, burst, missed = (
            span(language, pace["round_deadline_s"]),
            pace["burst_rounds"],
            pace["sleep_after"],
        )
        lines.append(say(language, "game-fact-pace", span=wait, burst=burst, missed=missed))
    if view.get("closes_at") and view["status"] != "over":
        lines.append(say(language, "telegram-closes-in", span=span(language, view["closes_at"] - now)))
    if view["organiser"] == "referee":
        lines.append(say(language, "game-fact-organiser-referee"))
    if view["mode"] != Mode.DUEL and view["labyrinths"][0]["uploaded"]:
        lines.append(say(language, "game-fact-uploaded"))
    if view["open_log"]:
        lines.append(say(language, "game-fact-open-log"))
    return lines


def duel_terms(language: str, view: Json) -> str:
    terms = view["terms"]
    if not terms["largest"]:
        return say(language, f"game-fact-terms-{terms['name']}")
    return say(language, "game-fact-terms-small", width=terms["largest"][0], height=terms["largest"][1])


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
        walking = [player["name"] for player in view["players"] if player["running"]]
        return say(language, "telegram-walking", names=names(language, walking)) if walking else ""
    awaited = names(language, view["waiting_for"])
    if view["status"] == "waiting":
        return (
            say(language, "telegram-first-orders", names=awaited)
            if awaited
            else say(language, "telegram-gathering")
        )
    parts = [say(language, "game-round", round=str(view["round"] + 1))]
    parts += [say(language, "game-awaits", names=awaited)] if awaited else []
    return " ".join(f"{part}." for part in parts)


def standing_of(language: str, table: Table, view: Json, seat: Seat) -> str:
    """A few words for a list of games."""
    if table.is_turn_of(seat):
        return f"{say(language, 'game-your-turn' if table.has_started else _first_task(table))}."
    if seat.reason:
        return f"{say(language, f'game-verdict-{seat.reason}')}."
    if table.over and table.winner:
        is_own = table.winner == seat.name
        return say(language, "game-verdict-you-won" if is_own else "notice-over", winner=table.winner)
    if not table.over and (seat.left or table.has_finished(seat)):
        return f"{say(language, 'game-verdict-resigned' if seat.left else 'game-verdict-finished')}."
    return waiting_of(language, view)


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


def _first_task(table: Table) -> str:
    return "game-draw-yours" if table.setup.mode is Mode.DUEL else "game-first-order"
