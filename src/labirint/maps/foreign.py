"""Other programs' drawings of a maze, redrawn in our signs: posts, box-drawing lines and blocks."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from labirint.board import MAX_SIDE
from labirint.errors import Fault

_BOX = "\u2500-\u257f"
_BLOCKS = "#█▓▒■"
_POSTS = "+oO0*.·•●"
_STROKES = "-‐‑‒−―–—="
_UPRIGHTS = "|¦ǀ∣｜"
_LINED_EDGE = re.compile(f"(?=.*[{_STROKES}{_BOX}])[{_POSTS}{_BOX}][{_STROKES}{_POSTS}{_BOX} \t]{{2,}}")
_BLOCK_EDGE = re.compile(f"(?=.{{3}})[{_BLOCKS}][{_BLOCKS}SE \t]*[{_BLOCKS}]")
_RULER = re.compile(r"([─═━])\1*")
# Floor, and the way out that a solver has drawn.
_FLOOR = str.maketrans(dict.fromkeys("+.·░", " "))
_LONGEST_LINE = 10 * MAX_SIDE
_MOST_LINES = 4 * MAX_SIDE + 1
_WIDEST_CELL = 7


class Redrawn(NamedTuple):
    """Each of the `lines` stands for `step` lines of the file."""

    lines: list[str]
    step: float = 1


def find_maze(text: str) -> tuple[str, int] | None:
    """The drawing among whatever is said around it, and its first line's number."""
    lines = text.split("\n")
    first = next((number for number, line in enumerate(lines) if line and _is_edge(line)), None)
    if first is None:
        return None
    last = next(number for number in reversed(range(len(lines))) if _is_drawn(lines[number]))
    return ("\n".join(lines[first : last + 1]), first + 1) if last > first else None


def is_foreign(grid: str) -> bool:
    return not grid.lstrip().startswith("+")


def redrawn(lines: list[str], first_line: int) -> Redrawn | None:
    """None if this is no drawing that we know. Raises a Fault for one that cannot be made out."""
    if not _is_edge(lines[0]):
        return None
    if len(lines) > _MOST_LINES or max(len(line.strip()) for line in lines) > _LONGEST_LINE:
        raise Fault("map-maze-too-big", line=first_line, most=MAX_SIDE)
    spacing = 2 if len(lines) > 4 and not "".join(lines[1::2]).strip() else 1
    lines = _without_margin(lines[::spacing])
    if lines[0][0] in _BLOCKS:
        ours, step = _from_blocks(lines, first_line, spacing)
    else:
        ours, step = _from_lines(lines)
    return Redrawn(ours, step * spacing)


def _is_edge(line: str) -> bool:
    line = line.strip()
    return bool(_LINED_EDGE.fullmatch(line) or _BLOCK_EDGE.fullmatch(line)) and not _RULER.fullmatch(line)


def _is_drawn(line: str) -> bool:
    start = line.lstrip()[:1]
    return _is_edge(line) or (bool(start) and (start in _UPRIGHTS + "+" or bool(_arms(start) & {"N", "S"})))


def _without_margin(lines: list[str]) -> list[str]:
    indents = [len(line) - len(line.lstrip()) for line in lines[1:] if line.strip()]
    margin = min(indents, default=0)
    # A copied drawing often loses the indent of its first line.
    return [lines[0].strip(), *(line[margin:].rstrip() for line in lines[1:])]


@lru_cache(1000)
def _arms(sign: str) -> frozenset[str]:
    """The ways in which a sign's lines leave its middle, by Unicode's name for it."""
    if sign in _STROKES or sign in _UPRIGHTS:
        return frozenset("WE" if sign in _STROKES else "NS")
    words = unicodedata.name(sign, "").split()
    ways = {"UP": "N", "DOWN": "S", "LEFT": "W", "RIGHT": "E", "VERTICAL": "NS", "HORIZONTAL": "WE"}
    return frozenset("".join(ways.get(word, "") for word in words) if words[:1] == ["BOX"] else "")


def _is_corner(sign: str) -> bool:
    return sign in _POSTS or bool(_arms(sign) and _arms(sign) != {"W", "E"})


def _from_lines(lines: list[str]) -> Redrawn:
    """Corners lie evenly apart, whether or not each is drawn."""
    width = max(len(lines[0]), len(lines[-1]))
    columns = [column for line in lines[::2] for column, sign in enumerate(line) if _is_corner(sign)]
    if _is_compact(lines):
        columns += [column for line in lines[1::2] for column, sign in enumerate(line) if _is_corner(sign)]
        return Redrawn([*_spread([line.ljust(width) for line in lines], gcd(width - 1, *columns))], 0.5)
    pitch = gcd(width - 1, *columns)
    if not 1 < pitch <= _WIDEST_CELL:
        pitch = next((usual for usual in (4, 3, 2) if (width - 1) % usual == 0), width - 1)

    def corner_sign(column: int, sign: str) -> str:
        if column % pitch == 0 and (sign == " " or sign in _POSTS or _arms(sign)):
            return "+"
        return "-" if _arms(sign) == {"W", "E"} else sign

    return Redrawn(
        [
            "".join("|" if _arms(sign) == {"N", "S"} else sign for sign in line)
            if number % 2
            else "".join(corner_sign(*placed) for placed in enumerate(line.ljust(width)))
            for number, line in enumerate(lines)
        ]
    )


def _is_compact(lines: list[str]) -> bool:
    """Whether every line is one of corners, with no rows of cells between them."""
    is_boxes = all(re.fullmatch(f"[{_BOX} ]+", line) for line in lines)
    return is_boxes and all(any(_arms(sign) - {"N", "S"} for sign in line) for line in lines[1::2])


def _spread(lines: list[str], pitch: int) -> Iterator[str]:
    for number, line in enumerate(lines, start=1):
        corners = [_arms(sign) for sign in line[::pitch]]
        walls = ("---" if "E" in left and "W" in right else "   " for left, right in pairwise(corners))
        yield f"+{'+'.join(walls)}+"
        if number < len(lines):
            yield "   ".join("|" if "S" in arms else " " for arms in corners)


def _from_blocks(lines: list[str], first_line: int, spacing: int) -> Redrawn:
    width = len(lines[0])
    rows = [re.sub(f"[{_BLOCKS}]", "#", line.translate(_FLOOR)).ljust(width) for line in lines]
    # Two signs to a block make it look square.
    if width % 2 == 0 and all(re.fullmatch("(?:##|[^#]{2})+", row) for row in rows):
        rows = ["".join(pair.strip()[:1] or " " for pair in re.findall("..", row)) for row in rows]
    if _has_thin_walls(rows):
        return Redrawn(_thin_walls(rows))
    for number, line in enumerate(lines):
        if len(line) != width:
            raise Fault("map-maze-ragged", line=first_line + spacing * number, width=width)
    if set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"#"} and len(rows) > 2:
        rows = [row[1:-1] for row in rows[1:-1]]
    return Redrawn([*_thick_walls(rows)][:-1], 0.5)


def _has_thin_walls(rows: list[str]) -> bool:
    """Whether cells and walls take turns both ways, as in mazelib's drawings."""
    width = len(rows[0])
    if len(rows) % 2 == 0 or width % 2 == 0 or any(len(row) != width or row.isspace() for row in rows):
        return False
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            is_inside = 0 < x < width - 1 and 0 < y < len(rows) - 1
            around = {row[x - 1], row[x + 1], rows[y - 1][x], rows[y + 1][x]} if is_inside else set()
            if x % 2 and y % 2:
                fits = sign != "#" or around == {"#"}
            elif x % 2 or y % 2:
                fits = sign in "# " or not is_inside
            else:
                fits = sign == "#" or (sign == " " and is_inside and "#" not in around)
            if not fits:
                return False
    return True


def _thin_walls(rows: list[str]) -> list[str]:
    signs = [list(row) for row in rows]
    right, bottom = len(rows[0]) - 1, len(rows) - 1
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if x % 2 and y % 2:
                signs[y][x] = signs[y][x].replace("#", " ")
            elif sign != " " or not (x % 2 or y % 2):
                signs[y][x] = "-" if x % 2 else "|" if y % 2 else "+"
                if sign not in "# ":
                    # A door in the outer wall belongs to the cell behind it.
                    inner = signs[min(max(y, 1), bottom - 1)]
                    column = min(max(x, 1), right - 1)
                    inner[column] = inner[column].strip() + sign
    widened = ((f"{sign:^3}" if x % 2 else sign for x, sign in enumerate(row)) for row in signs)
    return ["".join(row).replace(" - ", "---") for row in widened]


def _thick_walls(rows: list[str]) -> Iterator[str]:
    """Every sign is a cell, and a block is a cell walled all round."""
    beyond = " " * len(rows[0])
    for above, row in pairwise([beyond, *rows, beyond]):
        yield f"+{'+'.join('---' if '#' in pair else '   ' for pair in zip(above, row, strict=True))}+"
        sides = ("|" if "#" in pair else " " for pair in pairwise(f" {row} "))
        cells = "".join(f"{side} {sign} " for side, sign in zip(sides, f"{row} ", strict=True))
        yield cells.replace("#", " ")
