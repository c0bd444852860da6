import pytest

from labirint.board import Compass, E, N, Sheet, Surface, W
from labirint.games.ring.options import RingOptions
from labirint.games.ring.rules.map import BeastKind, BeastStart, Ring, Start, Things
from labirint.games.treasure.objects import Item, Monster
from labirint.games.treasure.options import TreasureOptions
from labirint.maps import read_draft, read_map
from tests.support.map_files import RING, TREASURE, file_of, refusal

EDGE = "+---+---+"


def test_a_ring_map_of_format_1():
    labyrinth = read_map(RING)
    assert labyrinth.board.sheet == Sheet(3, 3, Surface.TORUS, 1)
    assert (labyrinth.volcanoes, labyrinth.orodruins, labyrinth.board.rocks) == ({2, 6}, {2}, {8})
    assert labyrinth.options == RingOptions(gollum_pace=2, bear_can_end=True)
    assert labyrinth.things == {1: Things(2, 1, (Ring.TRUE, Ring.FALSE))}
    assert labyrinth.beasts == (
        BeastStart(BeastKind.BEAR, 5, compass=Compass.named("NW")),
        BeastStart(BeastKind.NAZGUL, 0, heading=N),
        BeastStart(BeastKind.COW, 6),
    )
    assert labyrinth.starts == (Start(4, Compass.named("ES")), Start(3))
    sides = ["".join(side.name for side in labyrinth.board.open_sides(cell)) for cell in range(9)]
    assert sides == ["NESW", "W", "ES", "NEW", "ESW", "NEW", "E", "NSW", ""]


def test_a_treasure_map_of_format_1():
    labyrinth = read_map(TREASURE)
    assert (labyrinth.title, labyrinth.author) == ("Мокрый подвал", "Анна")
    assert " ".join(labyrinth.objects.get(cell, "-") for cell in range(15)) == (
        "entrance - chest exit room monster river mouth pit stakes aid bonus chest depot depot"
    )
    assert labyrinth.flows == {6: E}
    assert (labyrinth.holds, labyrinth.monsters) == ({2: Item.LANTERN}, {5: Monster("Вор", 0, 0, 1)})
    assert labyrinth.options == TreasureOptions(bombs=1, monsters_bite="once")


def test_cells_may_be_of_any_width_and_an_unglued_edge_needs_no_wall():
    narrow = file_of("treasure", "+ +     +", " X   O", "+-+-----+")
    assert read_map(narrow) == read_map(file_of("treasure", "| x   o |"))


def test_a_wall_on_either_glued_side_stands_on_both():
    board = read_map(file_of("ring", EDGE, "|", EDGE, keys='surface = "cylinder"')).board
    assert [board.open_sides(0), board.open_sides(1)] == [[E], [W]]


def test_lists_may_be_written_as_sections():
    sections = '[rules]\narrows = 1\n[[things]]\nat = "A1"\naxes = 1\n[[things]]\nat = "A1"\narrows = 2'
    inline = 'rules.arrows = 1\nthings = [{ at = "A1", axes = 1, arrows = 2 }]'
    assert read_map(file_of("ring", "|   |", keys=sections)) == read_map(
        file_of("ring", "|   |", keys=inline)
    )


def test_a_draft_need_not_be_playable():
    assert read_draft(file_of("treasure", "| >     |")).labyrinth.flows == {0: E}


def test_control_characters_never_come_out_of_a_map():
    assert read_map(file_of("ring", "|   |", keys=r'title = "a\u001b[2J\nb"')).title == "a [2J b"


@pytest.mark.parametrize(
    ("rows", "faults"),
    [
        (["| x   o |", EDGE], ["drawing-start 4"]),
        (["+++", "xo", "+++"], ["drawing-start 4"]),
        (["", ""], ["drawing-start 4"]),
        ([EDGE, "| x   o |"], ["drawing-unfinished 5"]),
        ([EDGE, ""], ["drawing-unfinished 4"]),
        ([EDGE, EDGE, "| x   o |", EDGE], ["drawing-row-missing 5"]),
        ([EDGE, "| x   o |", "|       |", EDGE], ["drawing-corners-missing 6"]),
        ([EDGE, "| x   o |", "", EDGE], ["drawing-corners-missing 6"]),
        ([EDGE, "| x   o |", "+--+----+"], ["drawing-corner 6 B1"]),
        ([EDGE, "| x   o |", "+---+--"], ["drawing-corner 6 B1"]),
        ([EDGE, "| x   o |", "+-  +-=-+"], ["drawing-wall 6 A1", "drawing-wall 6 B1"]),
        ([EDGE, "| x I o |", EDGE], ["drawing-side 5 B1"]),
        ([EDGE, "| x  o |", EDGE], ["drawing-shifted 5 B1"]),
        ([EDGE, "| x   o | c |", EDGE], ["drawing-outside 5"]),
        (["| x   o   z |"], ["mark-unknown 5 C1"]),
        (["| x   o  cc |"], ["mark-unknown 5 C1"]),
        (["| x   o   # |"], ["mark-unknown 5 C1"]),
        (["| x   o   ? |"], ["mark-lost 5 C1"]),
        (["| x   o   В |"], ["mark-ambiguous 5 C1"]),
        (["|       |"], ["no-entrance 4", "no-exit 4"]),
        (["| x   o   x   o |"], ["second-entrance C1", "second-exit D1"]),
        (["| x   o   > | ~ |"], ["river-wall C1"]),
        (["| x   o   ^   ~ |"], ["river-wall C1"]),
        (["| >   >   x   o |"], ["river-dry B1"]),
        (["| x   o   >   >   < |"], ["river-circle E1"]),
    ],
)
def test_a_bad_drawing(rows, faults):
    assert refusal(file_of("treasure", *rows)) == faults


@pytest.mark.parametrize(
    ("keys", "faults"),
    [
        ("colour = 1", ["key-unknown 8"]),
        ("cells = []", ["key-unknown 8"]),
        ("title = 5", ["text 8"]),
        (f'author = "{"a" * 1001}"', ["text 8"]),
        ('surface = "sphere"', ["choice 8"]),
        ('surface = "pillow"', ["surface-pillow 8"]),
        ('surface = "triangle"', ["surface-triangle 8"]),
        ("shift = 1", ["shift 8"]),
        ('surface = "torus"\nshift = -1', ["number 9"]),
        ("rules = 3", ["table 8"]),
        ("[rules]\nlives = 1\narrows = 1001\ngollum_pace = 0", ["key-unknown 9", "number 10", "number 11"]),
        (
            "rules = { arrows = true, bear_can_end = 1, gollum_hunts = [] }",
            ["number 8", "choice 8", "choice 8"],
        ),
        ('things = { at = "A1" }', ["list 8"]),
        (
            'things = [\n{ at = "A1" },\n{ at = "D1" },\n{ at = 1 }, {} ]',
            ["cell-off-sheet 10", "cell-name 11", "key-missing 11"],
        ),
        ('things = [{ at = "A1", arrows = 1.5, rings = "true" }]', ["list 8 A1", "number 8 A1"]),
        ('things = [{ at = "A1", rings = [true] }]', ["choice 8 A1"]),
        ('things = [{ at = "A1", axes = 1000 }, { at = "A1", axes = 1 }]', ["heap 8 A1"]),
        ('things = [{ at = "B1", axes = 1 }, { at = "C1", axes = 1 }]', ["on-volcano B1", "on-rock C1"]),
        ('starts = [{ at = "B1" }, { at = "C1" }]', ["on-volcano B1", "on-rock C1"]),
        ('[[starts]]\nat = "A1"\n[[starts]]\nat = "A1"\ncompass = "NS"', ["choice 12 A1"]),
        ('beasts = [{ at = "C1", kind = "cow" }]', ["on-rock C1"]),
        ('beasts = [{ at = "A1" }, { at = "A1", kind = "orc" }]', ["key-missing 8 A1", "choice 8 A1"]),
        ('beasts = [{ at = "A1", kind = "bear", heading = "N" }]', ["key-unknown 8 A1"]),
        ('beasts = [{ at = "A1", kind = "bear" }, { at = "B1", kind = "bear" }]', ["second-bear B1"]),
        ('game = "ring"', ["key-twice 8"]),
        ("surface = torus", ["syntax-value 8"]),
        ("surface torus", ["syntax 8"]),
        ('starts = [{ at = "A1",\ncompass = "NE" }]', ["syntax-braces 8"]),
        ('title = "Cave\nauthor = "Ann"', ["syntax-quote 8"]),
        ('starts = [{ at = "A1" }\n{ at = "A1" }]', ["syntax-bracket 9"]),
    ],
)
def test_a_bad_key_in_ring(keys, faults):
    assert refusal(file_of("ring", "|     v   # |", keys=keys)) == faults


@pytest.mark.parametrize(
    ("keys", "faults"),
    [
        ('surface = "plane"\nbeasts = []', ["key-unknown 8", "key-unknown 9"]),
        ("rules = { lives = 0 }", ["number 8"]),
        ('cells = [{ at = "C1", holds = "sword" }]', ["choice 8 C1"]),
        ('cells = [{ at = "A1", holds = "bomb" }]', ["holds-nothing A1"]),
        ('cells = [{ at = "C1", lives = 1 }]', ["not-a-monster C1"]),
        ('cells = [{ at = "C1", holds = "bomb" }, { at = "C1", holds = "bomb" }]', ["cell-twice 8 C1"]),
    ],
)
def test_a_bad_key_in_treasure(keys, faults):
    assert refusal(file_of("treasure", "| x   o   c |", keys=keys)) == faults


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (" \n", ["empty"]),
        ('title = ""', ["format 1", "key-missing 1", "grid 1"]),
        (RING.replace("format = 1", "format = 2"), ["format-newer 2"]),
        (RING.replace("format = 1", "format = true"), ["format 2"]),
        (RING.replace('"ring"', '"chess"'), ["choice 3"]),
        (RING.replace("'''\nrules", "rules"), ["syntax-quote 6"]),
        (
            RING.replace("'''", "").replace("grid = ", "").replace("+   +---", "+---+---"),
            ["syntax-drawing 7"],
        ),
        (file_of("ring", "| v   # |"), ["no-plain-cell 4"]),
    ],
)
def test_a_bad_file(text, faults):
    assert refusal(text) == faults


def test_all_faults_are_listed_at_once():
    keys = 'colour = "red"\nrules = { lives = 0 }\ncells = [{ at = "Z9" }]'
    assert refusal(file_of("treasure", "| x   z   > |", keys=keys)) == [
        "mark-unknown 5 B1",
        "key-unknown 8",
        "number 9",
        "cell-off-sheet 10",
        "no-exit 4",
        "river-wall C1",
    ]


@pytest.mark.parametrize("heading", ["[rules]", "[[things]]"])
def test_a_section_that_swallows_the_drawing_is_named_as_the_cause(heading):
    text = file_of("ring", "|   |").replace("grid =", f"{heading}\narrows = 2\ngrid =")
    assert refusal(text) == ["grid-in-section 5"]
