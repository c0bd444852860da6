"""A map as text for a terminal or a forum: the file's drawing, with coordinates and who is where."""

from collections import defaultdict
from collections.abc import Iterator

from labirint.board import column_name
from labirint.games import Json
from labirint.maps import Map
from labirint.maps.map import format_of
from labirint.maps.writing import drawn_lines
from labirint.text import say

_CELL_WIDTH = 3


def map_text(labyrinth: Map, state: Json | None = None) -> str:
    """`state` is the referee's view. Its players are drawn as their numbers, which `map_key` explains."""
    sheet = labyrinth.board.sheet
    signs: dict[str, list[str]] = defaultdict(list)
    for name, sign in _signs(labyrinth, state):
        signs[name].append(sign)
    labels = {
        cell: _label(signs[name]) for cell in range(sheet.size) if (name := sheet.name_of(cell)) in signs
    }
    margin = len(str(sheet.height))
    lines = [" " * (margin + 1) + "".join(f" {column_name(x):^{_CELL_WIDTH}}" for x in range(sheet.width))]
    for number, line in enumerate(drawn_lines(labyrinth.board, labels)):
        lines.append(f"{number // 2 + 1 if number % 2 else '':>{margin}} {line}")
    return "\n".join(line.rstrip() for line in lines)


def map_key(language: str, labyrinth: Map, state: Json | None = None) -> str:
    """What the signs of `map_text` mean."""
    key = say(language, f"map-key-{labyrinth.game}")
    names = state["players"] if state else ()
    players = ", ".join(f"{number} {name}" for number, name in enumerate(names, start=1))
    return f"{key}\n{say(language, 'map-key-players', players=players)}" if players else key


def _signs(labyrinth: Map, state: Json | None) -> Iterator[tuple[str, str]]:
    """By cell name, the most important first."""
    view = state or {}
    for number, player in enumerate(view.get("players", {}).values(), start=1):
        yield player["at"], str(number)
    yield from format_of(labyrinth.game).signs(labyrinth, view)


def _label(signs: list[str]) -> str:
    """Players 1 and 2 must not read as player 12, and a `+` stands for whatever does not fit."""
    label = signs[0]
    for count, sign in enumerate(signs[1:], start=2):
        if sign.isdigit() or len(label + sign) + (count < len(signs)) > _CELL_WIDTH:
            return (label + "+")[:_CELL_WIDTH]
        label += sign
    return label[:_CELL_WIDTH]
