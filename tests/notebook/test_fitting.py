"""Placements, merges and the hints."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labirint.board import COMPASSES, Compass, E, Surface
from labirint.hosting.seat_notebook import SeatNotebook
from labirint.notebook import UNMOVED, Placement, Side, fit, new_notebook, placements
from labirint.notebook.advice import advise, hints_between, may_be_a_repeat
from labirint.notebook.collage import Binder, merged_groups
from labirint.notebook.layer import Layer, Merge, Same
from tests.support.notebooks import ring_notebook, treasure_notebook
from tests.support.walks import walk_ring, walk_treasure

numbers = st.integers(-9, 9)
any_placement = st.builds(Placement, st.sampled_from(COMPASSES), numbers, numbers)


@settings(derandomize=True, deadline=None, database=None)
@given(any_placement, any_placement, st.tuples(numbers, numbers))
def test_placements_compose_and_invert(first, second, place):
    assert first.then(second).carry(place) == second.carry(first.carry(place))
    assert first.then(first.inverse()) == UNMOVED


def test_a_bump_clashes_with_a_way_into_a_plain_cell_but_not_into_a_volcano():
    bumped = ring_notebook("| .   A   v |", "e").scrap
    into_volcano = ring_notebook("| A   false   v |", "e, e").scrap
    assert fit(into_volcano, bumped, Placement(x=1)).clash == []
    assert fit(into_volcano, bumped, Placement(x=0)).clash == [(0, 0)]


def test_a_scrap_fits_one_drawn_by_a_mirrored_compass_only_when_mirrored():
    diagram = "| {}   .   . |\n| . | .   . |\n - . -\n| .   .   . |"
    plain = ring_notebook(diagram.format("A"), "e, s, w, s, e, n, w, e, n, e, n, e").scrap
    mirrored = ring_notebook(diagram.format("A:NW"), "w, s, e, s, w, n, e, w, n, w, n, w").scrap
    best = placements(plain, mirrored, COMPASSES)[0]
    assert (best.placement, len(best.agree)) == (Placement(Compass.named("NW")), len(plain.cells))


def test_the_best_hint_for_two_long_treasure_scraps_is_the_true_placement():
    tried = 0
    for seed in range(30):
        walk = walk_treasure(seed)
        base, laid = (sorted(walk.notebook.scraps, key=lambda scrap: -len(scrap.cells)) * 2)[:2]
        blasts = walk.notebook.blasts_between({base.number, laid.number})
        for true in walk.true_placements(laid.number, base.number) if base is not laid else ():
            if len(fit(base, laid, true, blasts).agree) >= 10:
                tried += 1
                assert placements(base, laid, blasts=blasts)[0].placement == true
    assert tried >= 10


def test_the_hints_find_that_a_sheet_repeats_and_say_it_once():
    notebook = ring_notebook("| A   false   v   . |", "11e", surface="cylinder")
    binder = Binder(notebook)
    collage = binder.collages(Layer())[0]
    shifts = [hint.fit.placement for hint in advise(binder, collage, [collage]).hints]
    assert shifts
    assert not any(shift == UNMOVED or shift.inverse() in set(shifts) - {shift} for shift in shifts)


def test_a_scrap_that_is_only_symmetrical_is_not_hinted_to_repeat():
    notebook = ring_notebook("| .   .   A   .   . |", "3e, 5w")
    binder = Binder(notebook)
    collage = binder.collages(Layer())[0]
    assert placements(collage.scrap, collage.scrap, COMPASSES)[0].placement.carry((0, 0)) == (0, 0)
    hinted = [hint.fit.placement for hint in hints_between(binder, collage, collage)]
    assert not any(placement.carry(place) == place for placement in hinted for place in collage.scrap.cells)


@pytest.mark.parametrize(
    ("compass", "x", "y", "may"),
    [
        ("NE", 3, 1, True),
        ("SE", 4, 1, True),
        ("SE", 0, 1, False),
        ("SW", 1, 1, True),
        ("SW", 1, 0, False),
        ("ES", 1, 0, True),
        ("ES", 1, 1, False),
    ],
)
def test_a_sheet_repeats_by_a_shift_a_glide_or_a_turn_round_a_corner(compass, x, y, may):
    assert may_be_a_repeat(Placement(Compass.named(compass), x, y)) == may


def test_a_same_cell_mark_clashes_when_it_is_wrong():
    notebook = ring_notebook("| A   false   v   . |", "11e", surface="cylinder")
    right, wrong = (Same(scrap=0, x=2, y=0, to_x=to_x, to_y=0) for to_x in (6, 5))
    repeats = Binder(notebook).collages(Layer(same=(right, wrong)))[0].repeats
    assert [bool(repeat.fit.clash) for repeat in repeats] == [False, True]


def test_a_collage_lies_as_its_latest_scrap_does_whichever_was_laid_on_which():
    merge = Merge(scrap=2, onto=0, compass="ES", x=3, y=1)
    back = merge.placement.inverse()
    other_way = Merge(scrap=0, onto=2, compass=back.compass.name, x=back.x, y=back.y)
    assert merged_groups([merge], 3) == merged_groups([other_way], 3) == [((0, back), (2, UNMOVED))]


def test_a_merge_of_scraps_already_merged_or_not_yet_drawn_is_passed_over():
    first = Merge(scrap=1, onto=0, x=1, y=0)
    others = [
        Merge(scrap=0, onto=1, x=5, y=5),
        Merge(scrap=7, onto=0, x=0, y=0),
        Merge(scrap=2, onto=2, x=1, y=0),
    ]
    assert merged_groups([first, *others], 3) == merged_groups([first], 3)


def test_in_a_collage_a_wall_that_was_blown_up_later_is_open():
    notebook = treasure_notebook("| x   >   ~ | .   o |", "e", "w", "bomb e, w")
    layer = Layer(merges=(Merge(scrap=3, onto=1, x=0, y=0),))
    collage = Binder(notebook).collages(layer)[3]
    assert (collage.scrap.side((0, 0), E), collage.clash) == (Side.OPEN, frozenset())


def test_a_collage_kept_up_to_date_is_the_one_built_afresh_and_a_wrong_merge_shows():
    reports = walk_ring(3, Surface.KLEIN, rounds=400, sides=(6, 8)).reports
    notebook = new_notebook("ring")
    binder = Binder(notebook)
    for report in reports:
        notebook.read(report)
        merges = tuple(Merge(scrap=n, onto=n - 1, x=0, y=0) for n in range(1, len(notebook.scraps)))
        (kept,) = binder.collages(Layer(merges=merges)).values()
        if report.round % 10 == 0:
            (fresh,) = Binder(notebook).collages(Layer(merges=merges)).values()
            assert (kept.scrap.cells, kept.clash) == (fresh.scrap.cells, fresh.clash)
    assert kept.clash


def test_a_page_that_is_sent_only_the_changes_has_the_same_collage_as_one_that_is_sent_everything():
    walk = walk_ring(3, Surface.KLEIN, rounds=400, sides=(6, 8))
    kept, held = SeatNotebook("ring"), {}
    for report in walk.reports:
        after, revision = kept.notebook.seq, kept.revision
        kept.notebook.read(report)
        if (count := len(kept.notebook.scraps)) > len(kept.layer.merges) + 1:
            kept.layer = Layer(merges=[Merge(scrap=n, onto=0, x=n % 3, y=0) for n in range(1, count)])
            kept.revision, held = count, {}
        for news, whole in zip(kept.news(after, revision)["collages"], kept.news()["collages"], strict=True):
            held |= {(cell["x"], cell["y"]): cell for cell in news["cells"]}
            assert held == {(cell["x"], cell["y"]): cell for cell in whole["cells"]}
    assert len(held) > 20
