"""Buttons that several parts of the bot show. A button's data is an action and its words, with colons."""

from labirint.board import Sheet
from labirint.games import Json
from labirint.telegram import links
from labirint.telegram.messages.message import Button
from labirint.text import say

_MOST_IN_A_ROW = 8


def in_pairs(keys: list[Button]) -> list[list[Button]]:
    return [keys[first : first + 2] for first in range(0, len(keys), 2)]


def action(language: str, name: str, *words: str) -> Button:
    return Button(say(language, f"telegram-button-{name}"), ":".join([name, *words]))


def join(language: str, bot: str, game_id: str) -> Button:
    """A link, since the bot cannot write first to somebody who has never written to it."""
    return Button(say(language, "game-join"), url=links.invitation(bot, game_id))


def steps(game_id: str) -> list[Button]:
    ways = {"west": "⬅️", "north": "⬆️", "south": "⬇️", "east": "➡️"}
    return [Button(sign, f"step:{game_id}:{way}") for way, sign in ways.items()]


def cells(view: Json) -> list[list[Button]]:
    """The sheet, if Telegram can show it as buttons."""
    width, height = view["sheet"]["width"], view["sheet"]["height"]
    if max(width, height) > _MOST_IN_A_ROW:
        return []
    names = [*map(Sheet(width, height).name_of, range(width * height))]
    keys = [Button(name, f"cell:{view['id']}:{name}") for name in names]
    return [keys[first : first + width] for first in range(0, len(keys), width)]


def powers(language: str, view: Json) -> list[Button]:
    """What the organiser is likely to want now."""
    if view["mode"] == "group" and view["status"] == "waiting":
        return [action(language, "begin", view["id"])]
    players = view["players"]
    is_run = (
        view["mode"] == "race"
        and 0 < len(players) == view["player_count"]
        and not any(player["running"] for player in players)
    )
    return [action(language, "end", view["id"])] if is_run and view["status"] != "over" else []
