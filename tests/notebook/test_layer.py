import json
from pathlib import Path

import pytest
from pydantic import ValidationError

from labirint.errors import GameError
from labirint.notebook.layer import MAX_SAME, Edit, Entries, Layer, Line, Mark, Same

SAMPLE = json.loads((Path(__file__).parents[1] / "formats" / "notebook-layer-1.json").read_text("utf-8"))
NORTH, EAST = (Line(scrap=0, x=0, y=0, side=side) for side in "NE")


def test_a_layer_of_format_1_is_read_and_written_back_whole():
    assert Layer.model_validate(SAMPLE).model_dump(mode="json") == SAMPLE


def test_a_layer_of_a_later_format_is_refused_rather_than_cut_down():
    with pytest.raises(ValidationError):
        Layer.model_validate(SAMPLE | {"format": 2})


def test_an_edit_made_twice_is_made_once():
    edit = Edit(add=Entries(lines=(EAST,)), remove=Entries(lines=(NORTH,)), paper=True)
    once = Layer(lines=(NORTH,)).edited(edit)
    assert once == once.edited(edit) == Layer(lines=(EAST,), paper=True)


def test_a_full_layer_refuses_more():
    marks = [Same(scrap=0, x=0, y=0, to_x=x, to_y=0) for x in range(MAX_SAME + 1)]
    with pytest.raises(GameError, match="notebook-full"):
        Layer(same=marks[1:]).edited(Edit(add=Entries(same=marks[:1])))


@pytest.mark.parametrize("note", ["a\x00b", "two\nlines", "\ud800", "\uffff", "x" * 201, "last\n"])
def test_a_note_is_one_short_line_of_text(note):
    with pytest.raises(ValidationError):
        Mark(scrap=0, x=0, y=0, note=note)
