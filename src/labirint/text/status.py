"""How a game stands, in words, for the page and the chat. All of it is made from one reader's view."""

from collections.abc import Sequence

from labirint.games import Json
from labirint.games.registry import game_named
from labirint.text.catalogue import has_words, say
from labirint.text.spans import describe_span


def some_names(language: str, names: Sequence[str], most: int = 3) -> str:
    shown, others = ", ".join(names[:most]), len(names) - most
    return say(language, "game-and-others", shown=shown, count=others) if others > 0 else shown


def awaits_reader(view: Json) -> bool:
    """Alone, it is always your turn, and saying so is noise."""
    return (
        bool(view["you"] and view["you"]["my_turn"]) and view["mode"] != "solo" and view["status"] != "paused"
    )


def mood_of(view: Json) -> str:
    """`won` for a seat that has won, or has escaped and not been beaten; `mine` on its turn; or nothing."""
    you, winner = view["you"], view["winner"]
    if not you:
        return ""
    is_beaten = winner and view["mode"] != "solo"
    if winner == you["name"] or (you.get("outcome") == "escaped" and not is_beaten):
        return "won"
    # Whoever walks alone holds nobody up from move to move, so has no turns to announce.
    has_turns = view["status"] == "waiting" or not game_named(view["game"]).walks_alone
    return "mine" if has_turns and awaits_reader(view) else ""


def verdict_of(language: str, view: Json) -> str:
    """How it ended for this seat, or for everyone; nothing while it goes on."""
    you, winner, is_over = view["you"] or {}, view["winner"], view["status"] == "over"
    result = you.get("result")
    if is_over and view["mode"] == "duel" and result and not winner:
        return say(language, "game-verdict-draw")
    if is_over and winner and not (view["mode"] == "solo" and result):
        return say(
            language, "game-verdict-you-won" if winner == you.get("name") else "game-verdict-won", name=winner
        )
    if result:
        return say(language, f"game-verdict-{result['reason'] or result['outcome']}", moves=result["moves"])
    if is_over:
        return say(language, "game-verdict-over")
    return say(language, f"game-verdict-{you['reason'] or 'resigned'}") if you.get("left") else ""


def situation_of(language: str, view: Json) -> str:
    """What the game is waiting for, in one line."""
    if verdict := verdict_of(language, view):
        return verdict
    you, awaited = view["you"] or {}, view.get("waiting_for")
    is_solo, is_waiting = view["mode"] == "solo", view["status"] == "waiting"
    # The first that holds.
    situations = {
        "paused": view["status"] == "paused",
        "piloted": you.get("pilot"),
        "exploring": is_solo and you.get("explore"),
        "asleep": you.get("asleep"),
        "draw-yours" if you.get("my_turn") else "awaits-labyrinths": is_waiting and view["mode"] == "duel",
        "first-order" if you.get("my_turn") else "awaits-start": is_waiting,
        "joining": you.get("on_board") is False,
        "late": any(player.get("late") and player["name"] == you.get("name") for player in view["players"]),
        "your-turn": mood_of(view) == "mine",
        "awaits": awaited and not is_solo,
        "goal" if you else "going-on": True,
    }
    situation = next(name for name, holds in situations.items() if holds)
    # The options may change what a game's goal is.
    facts = view.get("options", {}) | {"game": view["game"], "names": some_names(language, awaited or ())}
    return say(language, f"game-{situation}", **facts)


def facts_of(language: str, view: Json) -> list[tuple[str, str]]:
    """What every player is told of a game: each fact's name, and its sentence."""
    is_shared = view["mode"] != "solo"
    facts: list[tuple[str, Json]] = []
    if is_shared:
        heir = view.get("heir")
        facts.append(("heir", {"name": heir}) if heir else (f"organiser-{view['organiser']}", {}))
    facts += [_origin(language, view, one) for one in view["labyrinths"] if one["commitment"]]
    if terms := view.get("terms"):
        facts += _terms(language, terms, [player["name"] for player in view["players"]])
    if is_shared and (pace := view.get("pace")):
        span = describe_span(language, pace["round_deadline_s"])
        facts.append(("pace", {"span": span, "burst": pace["burst_rounds"], "missed": pace["sleep_after"]}))
    if is_shared:
        facts.append(("open-log" if view["open_log"] else "private", {}))
    if view["paper"]:
        facts.append(("paper", {}))
    return [(name, say(language, f"game-fact-{name}", game=view["game"], **said)) for name, said in facts]


def _origin(language: str, view: Json, labyrinth: Json) -> tuple[str, Json]:
    if labyrinth["author"]:
        return "drawn-by" if labyrinth["uploaded"] else "generated-for", {"name": labyrinth["author"]}
    if labyrinth["uploaded"]:
        return "uploaded", {}
    preset = str(view["preset"])
    if has_words(language, f"preset-{preset}"):
        preset = say(language, f"preset-{preset}", game=view["game"])
    return "generated", {"preset": preset}


def _terms(language: str, terms: Json, names: list[str]) -> list[tuple[str, Json]]:
    largest, names = terms["largest"], [*names, *[say(language, "game-guest")] * 2]
    lives = zip(names, terms["extra_lives"], strict=False)
    return [
        ("terms-small", {"width": largest[0], "height": largest[1]})
        if largest
        else (f"terms-{terms['name']}", {}),
        *[("extra-lives", {"name": name, "count": count}) for name, count in lives if count],
        ("run-deadline", {"span": describe_span(language, terms["run_deadline_s"])}),
    ]
