"""A map as the text of its file."""

import json
from collections.abc import Mapping

from labirint.board import Board, E, N, S, Surface, W
from labirint.games import Json
from labirint.maps.draft import Draft
from labirint.maps.limits import FORMAT
from labirint.maps.map import Map, format_of

_EMOJI_JOINER = "\u200d"


def write_map(labyrinth: Map) -> str:
    sheet, own = labyrinth.board.sheet, format_of(labyrinth.game)
    head: Json = {
        "format": FORMAT,
        "game": labyrinth.game,
        "title": labyrinth.title,
        "author": labyrinth.author,
    }
    if "surface" in own.keys:
        head |= {"surface": sheet.surface, "shift": sheet.shift if sheet.surface is Surface.TORUS else 0}
    head["rules"] = labyrinth.options.differences()
    spellings = {cell: own.spelling_of(mark) for cell, mark in own.marks_of(labyrinth).items()}
    lines = [f"{key} = {_toml(value)}" for key, value in head.items() if value]
    lines += ["grid = '''", *drawn_lines(labyrinth.board, spellings), "'''"]
    for key, entries in own.lists_of(labyrinth).items():
        if entries:
            lines += [f"{key} = [", *(f"  {_toml(entry)}," for entry in entries), "]"]
    return "\n".join(lines) + "\n"


def write_draft(draft: Draft) -> str:
    return write_map(draft.labyrinth)


def drawn_lines(board: Board, labels: Mapping[int, str]) -> list[str]:
    """The board's drawing, with a label of up to three signs in any cell."""
    width = board.sheet.width
    rows = [range(first, first + width) for first in range(0, board.sheet.size, width)]

    def corner_line(row: range, direction: int) -> str:
        return "+" + "".join("---+" if board.has_wall(cell, direction) else "   +" for cell in row)

    lines = [corner_line(rows[0], N)]
    for row in rows:
        cells = (f"{labels.get(cell, ''):^3}{'|' if board.has_wall(cell, E) else ' '}" for cell in row)
        lines += [
            (("|" if board.has_wall(row[0], W) else " ") + "".join(cells)).rstrip(),
            corner_line(row, S),
        ]
    return lines


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(inner)}" for key, inner in value.items()) + " }"
    # JSON's strings, numbers and lists are TOML's too. Odd spaces are escaped so that reading leaves them be.
    written = json.dumps(value, ensure_ascii=False)
    return "".join(
        sign if sign.isprintable() or sign == _EMOJI_JOINER else f"\\U{ord(sign):08X}" for sign in written
    )
