"""The keys under a private chat. They put an order's words together, and it is read like any other."""

from dataclasses import replace
from functools import cache

from labirint.board import DIRECTIONS
from labirint.games import Json
from labirint.games.registry import all_games, game_named
from labirint.games.spec import GameSpec
from labirint.notebook.gestures import has_gestures
from labirint.telegram.chat import Chat
from labirint.telegram.messages.message import Pad
from labirint.text import LANGUAGES, say

WAYS = ("north", "east", "south", "west")
RUNS = dict(zip((f"run-{way}" for way in WAYS), DIRECTIONS, strict=True))
_KEYS = {key.name: key for game in all_games() for key in game.pad}
_SIGNS = {
    **dict(zip(WAYS, ("⬆️", "➡️", "⬇️", "⬅️"), strict=True)),
    **{name: key.sign for name, key in _KEYS.items()},
    **dict(zip(RUNS, "⏫⏩⏬⏪", strict=True)),
    "notebook": "🗺",
    "untried": "🔍",
}
_WORDS = {"notebook": "game-view-notebook", "untried": "gesture-untried"} | dict.fromkeys(RUNS, "gesture-run")


def key_named(text: str) -> str | None:
    """The key that sends this text, in any language: the old keys stay on show for a while."""
    return _keys_by_label().get(text)


def pad_for(language: str, game: GameSpec) -> Pad:
    """The corner is for the first key that is always of use."""
    first = [key.name for key in game.pad if not (key.needs or key.things)][:1]
    others = [key.name for key in game.pad if key.name not in first]
    rows = [[*first, "north", "notebook"], ["west", "south", "east"], others]
    if has_gestures(game):
        rows[2:] = [["run-west", "run-north", "run-south", "run-east"], [*others, "untried"]]
    return [[_label(language, key) for key in row] for row in rows if row]


def things_of(game: str) -> list[str]:
    return [thing for key in game_named(game).pad for thing in key.things]


def show_pad(chat: Chat) -> None:
    """If the chat has the wrong keys, send the right ones with a message that has no buttons of its own."""
    follow = chat.current
    game = follow.game if follow and follow.seat is not None and not follow.is_finished else None
    pad = pad_for(chat.language, game_named(game)) if game else ()
    wanted = game and f"{game} {chat.language} {sum(map(len, pad))}"
    free = [place for place, message in enumerate(chat.messages) if not message.buttons]
    if free and wanted != chat.memory.pad:
        chat.messages[free[0]] = replace(chat.messages[free[0]], pad=pad)
        chat.memory.pad = wanted


def press(language: str, aim: Json, key: str) -> str | None:
    """The order that a key completes. If it completes none, `aim` has changed, and `question` has words."""
    aiming = aim.pop("aiming", None)
    if key in _KEYS and _KEYS[key].asks in ("aim", "way", "action"):
        aim["aiming"] = key
        return None
    words = say(language, f"pad-say-{key}")
    if aiming and key in WAYS:
        words = say(language, f"pad-say-{aiming}", way=words)
        if _KEYS[aiming].asks == "action":
            aim[aiming] = ", ".join(filter(None, [aim.get(aiming), words]))
            return None
        if _KEYS[aiming].asks == "aim":
            aim[aiming] = words
            return None
    if any(_KEYS[weapon].asks == "action" for weapon in aim):
        # Actions need no movement after them.
        parts = [*_attack(aim), *([] if key == "wait" else [words])]
    else:
        parts = [*_attack(aim), words] if key in WAYS else [words]
    aim.clear()
    return ", ".join(parts)


def question(language: str, aim: Json) -> str:
    if "aiming" in aim:
        return say(language, f"pad-aim-{aim['aiming']}")
    return say(language, "pad-aim-move", attack=", ".join(_attack(aim)))


def _attack(aim: Json) -> list[str]:
    return [aim[weapon] for weapon in _KEYS if weapon in aim]


def _label(language: str, key: str) -> str:
    return f"{_SIGNS[key]} {say(language, _WORDS.get(key, f'pad-{key}'))}"


@cache
def _keys_by_label() -> dict[str, str]:
    return {_label(language, key): key for language in LANGUAGES for key in _SIGNS}
