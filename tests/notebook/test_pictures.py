from io import BytesIO
from textwrap import dedent
from typing import get_args
from xml.etree import ElementTree

import pytest
from PIL import Image

from labirint.board import Surface
from labirint.errors import GameError
from labirint.notebook.collage import Collage
from labirint.notebook.layer import Icon, Layer, Line, Mark
from labirint.render.notebook import notebook_legend, notebook_png, notebook_svg, notebook_text
from labirint.render.notebook_plan import FAINT
from labirint.text.catalogue import LANGUAGES
from tests.support.notebooks import ring_notebook, treasure_notebook
from tests.support.walks import walk_ring, walk_treasure


def picture(text):
    return dedent(text).strip("\n")


def words_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_a_ring_scrap_in_characters():
    notebook = ring_notebook("| A   false   v |", "n, e, s, e")
    assert notebook_text(notebook) == picture("""
        +-?-+ . + . +
        : ·   $  @v :
        + . +---+ . +
    """)
    assert [mark for mark, _ in notebook_legend(notebook, "en")] == ["@", "$", "v", "·", ". :", "-?- ?"]


def test_a_treasure_scrap_in_characters():
    assert notebook_text(treasure_notebook("| x   c | .   o |", "e, bomb e, bomb s")) == picture("""
        +---+---+ . +
        | x  @c✓'   :
        +---+===+ . +
    """)


def test_a_scrap_too_large_for_the_room_is_shown_around_the_player():
    notebook = ring_notebook("| A   . |", "40e, 9w", surface="cylinder")
    lines = notebook_text(notebook, width=22, height=3).splitlines()
    assert [len(line) for line in lines][::2] == [21, 21]
    assert (len(lines), lines[1].index("@")) == (3, 10)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_cell_can_be_drawn_and_has_its_words(language):
    for walk in (*(walk_ring(seed, Surface.TORUS) for seed in range(6)), *map(walk_treasure, range(6))):
        for scrap in walk.notebook.scraps:
            assert notebook_legend(walk.notebook, language, scrap)[0][0] == "@"
        assert str(len(walk.notebook.scraps)) in words_in(notebook_svg(walk.notebook, language))[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_picture_has_the_pencil_and_notes_stay_text(language):
    marks = [Mark(scrap=0, x=x, y=1, icon=icon) for x, icon in enumerate(get_args(Icon))]
    layer = Layer(marks=(*marks, Mark(scrap=0, x=0, y=0, note="<script>&")))
    svg = notebook_svg(ring_notebook("| A |", "n"), language, layer=layer)
    assert "1. <script>&" in words_in(svg)


def test_a_pencil_line_a_million_cells_away_does_not_make_the_picture_large():
    layer = Layer(lines=(Line(scrap=0, x=1_000_000, y=-1_000_000, side="N"),))
    assert len(notebook_svg(ring_notebook("| A |", "n"), "en", layer=layer)) < 5000


def test_a_thing_that_was_picked_up_is_fainter_than_one_that_lies_there():
    taken, left = (ring_notebook("| A   axe   . |", order) for order in ("e, e", "e, drop axe, e"))
    assert [FAINT in notebook_svg(notebook, "en") for notebook in (taken, left)] == [True, False]


def with_notes(*notes):
    marks = [Mark(scrap=0, x=number % 30, y=number // 30, note=note) for number, note in enumerate(notes)]
    notebook = ring_notebook("| A |", "n")
    return notebook, "en", Collage.of(notebook.scrap), Layer(marks=marks)


def test_a_picture_lists_every_note_whole():
    words = words_in(notebook_svg(*with_notes(*["a pit"] * 299, "ж" * 200)))
    assert "299. a pit" in words
    assert "".join(words).endswith("300. " + "ж" * 200)


def test_two_notes_on_a_cell_share_one_number():
    layer = Layer(marks=[Mark(scrap=0, x=0, y=0, note=note) for note in ("deep", "wet")])
    words = words_in(notebook_svg(ring_notebook("| A |", "n"), "en", layer=layer))
    assert ("1" in words, "2" in words, words[-1]) == (True, False, "1. deep; wet")


@pytest.mark.parametrize("pair", [("🔥", "💀"), ("fire 🔥", "fire 💀"), ("👍🏽 🇷🇺 🐉", "👍🏽 🇷🇺 🪤")])
def test_emoji_are_not_all_the_same_box(pair):
    first, second = (notebook_png(*with_notes(note), dots_per_inch=60) for note in pair)
    assert first != second


def test_a_png_of_many_notes_is_bounded_and_of_too_many_is_refused():
    assert 15_000 < Image.open(BytesIO(notebook_png(*with_notes(*["x"] * 900)))).height <= 16_000
    with pytest.raises(GameError, match="notebook-too-many-notes"):
        notebook_png(*with_notes(*["x"] * 1200))
