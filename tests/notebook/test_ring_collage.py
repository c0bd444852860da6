from labirint.board import N
from labirint.notebook import Side
from labirint.notebook.collage import Binder
from labirint.notebook.layer import Layer, Merge
from tests.support.notebooks import ring_notebook


def test_a_merged_sheet_follows_whichever_of_its_scraps_grows():
    notebook = ring_notebook("| A   false   v   . |", "e, e, throw")
    binder, layer = Binder(notebook), Layer(merges=(Merge(scrap=1, onto=0, x=0, y=0),))
    before = binder.collages(layer)[1].scrap
    assert before.side((1, 0), N) is Side.UNKNOWN
    older = notebook.scraps[0]
    older.seq = notebook.seq + 1
    older.learn_side((1, 0), N, Side.WALL)
    after = binder.collages(layer)[1].scrap
    assert (after.side((1, 0), N), after.seq) == (Side.WALL, older.seq)
    assert binder.collages(layer)[1].scrap is after
