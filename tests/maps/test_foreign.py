"""Other programs' mazes read as the same maze in our own drawing does."""

import random
import unicodedata

import pytest

from labirint.errors import MapError
from labirint.maps import draft_to_json, read_draft, read_map, write_map
from labirint.text import LANGUAGES, explain

OURS = """\
+---+---+---+
| x     |   |
+   +   +   +
|   |       |
+---+   +---+
|         o |
+---+---+---+
"""
POSTS = OURS.replace("x", "S").replace("o", "G").replace("+", "o")
BLOCKS = """\
#######
#S  # #
# # # #
# #   #
### ###
#    E#
#######
"""
BOXES = """\
┌───────┬───┐
│ x     │   │
│   ╷   ╵   │
│   │       │
├───┘   ╶───┤
│         o │
└───────────┘
"""
DRAWINGS = {
    "ours": OURS,
    "posts": POSTS,
    "blocks": BLOCKS,
    "boxes": BOXES,
    "doors in the wall": BLOCKS.replace("#S  ", "S   ").replace("E#", " E"),
    "solved": BLOCKS.replace("S  ", "S++").replace("### ###", "###+###"),
    "square blocks": "".join(2 * s if s in "# " else s.ljust(2) if s != "\n" else s for s in BLOCKS),
    "full blocks": BLOCKS.replace("#", "█"),
    "double lines": BOXES.translate(str.maketrans("┌┐└┘├┤┬─│╷╵╶", "╔╗╚╝╠╣╦═║║║═")),
    "few pluses": BOXES.translate(str.maketrans("┌┐└┘├┤┬─│╷╵╶", "+++++++-|+++")),
}
WRAPPINGS = {
    "bare": lambda text: text,
    "in a map": lambda text: f"format = 1\ngame = 'treasure'\ngrid = '''\n{text}'''\n",
    "with talk": lambda text: f"# Maze 3\nA hard one.\n\n{text}\nDrawn in 2019.\n",
    "on a forum": lambda text: f"My maze: [code]{text.rstrip()}[/code] Good luck!",
    "indented": lambda text: "".join(f"    {line}\r\n" for line in text.splitlines()),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
}
CLEAN = WRAPPINGS["in a map"](OURS)


def faults_of(text):
    with pytest.raises(MapError) as refusal:
        read_map(text)
    assert all(explain(language, refusal.value) for language in LANGUAGES)
    return [(f.code, f.arguments.get("line") or f.arguments["cell"]) for f in refusal.value.faults]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("drawing", DRAWINGS)
def test_the_same_maze_reads_the_same(drawing, wrapping):
    assert write_map(read_map(WRAPPINGS[wrapping](DRAWINGS[drawing]))) == write_map(read_map(CLEAN))


def boxes_of(ours):
    """Each corner gets just the arms that its walls give it."""
    lines = [f" {line:<{len(ours[0])}} " for line in ["", *ours, ""]]

    def sign(y, x):
        if lines[y][x] != "+":
            return {"-": "─", "|": "│"}.get(lines[y][x], lines[y][x])
        up, down, left, right = (lines[y + b][x + a] != " " for a, b in ((0, -1), (0, 1), (-1, 0), (1, 0)))
        upright = ("", "DOWN", "UP", "VERTICAL")[2 * up + down]
        level = ("", "RIGHT", "LEFT", "HORIZONTAL")[2 * left + right]
        name = " AND ".join(filter(None, (upright, level)))
        return unicodedata.lookup(f"BOX DRAWINGS LIGHT {name}") if name else " "

    return ["".join(sign(y, x) for x in range(1, len(ours[0]) + 1)) for y in range(1, len(ours) + 1)]


@pytest.mark.parametrize("seed", range(10))
def test_any_walls_survive_each_style(seed):
    dice = random.Random(seed)
    width, height = dice.randint(6, 12), dice.randint(3, 9)

    def is_wall(x, y):
        is_outer = x in (0, 2 * width) or y in (0, 2 * height)
        return is_outer or not (x % 2 or y % 2) or (not (x % 2 and y % 2) and dice.random() < 0.5)

    walls = [[is_wall(x, y) for x in range(2 * width + 1)] for y in range(2 * height + 1)]
    blocks = ["".join("#" if wall else " " for wall in row) for row in walls]
    signs = ((("+", "+"), ("   ", "---")), ((" ", "|"), ("   ", "   ")))
    ours = ["".join(signs[y % 2][x % 2][wall] for x, wall in enumerate(row)) for y, row in enumerate(walls)]
    boxes = boxes_of(ours)
    compact = [line[::2] for line in boxes[::2]]
    wanted = read_draft(WRAPPINGS["in a map"]("\n".join(ours)))
    for style in (blocks, boxes, compact, [line.replace("+", "o") for line in ours]):
        assert read_draft("\n".join(style)) == wanted, "\n".join(style)


def test_thick_walls_become_cells_walled_all_round():
    thick = read_map("######\n#S.#E#\n#....#\n######\n")
    ours = "+---+---+---+---+\n| x     |   | o |\n+   +   +---+   +\n|               |\n+---+---+---+---+"
    assert thick == read_map(ours)


def test_two_gaps_in_the_outer_wall_are_the_doors():
    gaps = "+  +--+\n|     |\n+--+  +\n|     |\n+--+  +\n"
    assert draft_to_json(read_draft(gaps))["marks"] == {"A1": "entrance", "B2": "exit"}


def test_a_doubled_or_missing_door_is_named_and_still_opens_as_a_draft():
    goals = POSTS.replace("|         G |", "|     G   G |").replace("S", " ")
    assert faults_of(goals) == [("map-no-entrance", 1), ("map-second-exit", "C3")]
    assert draft_to_json(read_draft(goals))["marks"] == {"B3": "exit", "C3": "exit"}


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (POSTS.replace("|   |       |", "|  |       |"), "map-drawing-shifted", 4),
        (BOXES.replace("│   │       │", "│  │       │"), "map-drawing-shifted", 4),
        (BOXES.replace("├───┘   ╶", "├──┘   ╶"), "map-drawing-wall", 5),
        (BLOCKS.replace("# #   #", "##   #"), "map-maze-ragged", 4),
        (BLOCKS + "\n" + BLOCKS, "map-maze-ragged", 8),
        (POSTS.rsplit("\n", 2)[0], "map-drawing-unfinished", 6),
        (POSTS.replace("S", "Q"), "map-mark-unknown", 2),
        ("#####\n" * 1000, "map-maze-too-big", 1),
    ],
    ids=range(8),
)
def test_a_damaged_maze_is_refused_at_its_line(text, code, line):
    assert faults_of(text)[0] == (code, line)


@pytest.mark.parametrize(
    "text",
    [
        f"My map: [code]{CLEAN}[/code]",
        f"Map #2 =) [CODE]{CLEAN.rstrip()}[/CODE] what's your time?",
        f"Look: ```toml\n{CLEAN}``` and tell me",
        f"# Paste it in [code] tags.\n{CLEAN}",
        CLEAN.replace("format", "Format").replace("game", "Game").replace("grid", "GRID"),
        f"Вот: [code]{CLEAN.replace('grid', 'Grid')}[/code]",
    ],
    ids=range(6),
)
def test_talk_on_the_fences_line_and_a_phones_capitals_change_nothing(text):
    assert read_map(text) == read_map(CLEAN)


def test_a_title_keeps_its_capitals_and_tags():
    text = f"Title = 'A = [code] Big'\n{CLEAN}[Rules]\nBombs = 1\n"
    assert (read_map(text).title, read_map(text).options.bombs) == ("A = [code] Big", 1)
