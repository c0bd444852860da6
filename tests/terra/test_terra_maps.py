import pytest

from labirint.dice import seed_from
from labirint.editor import blank_draft
from labirint.errors import MapError
from labirint.maps import read_map, strict_faults
from labirint.presets import make_map
from labirint.text import LANGUAGES, explain

TRUE = 'things = [ { at = "A1", treasures = ["true"] } ]\n'


def row(cells, more=TRUE):
    edge = "+---" * (len(cells) // 4) + "+"
    return f"format = 1\ngame = \"terra\"\ngrid = '''\n{edge}\n{cells}\n{edge}\n'''\n{more}"


def codes(faults):
    assert all(explain(language, fault) for fault in faults for language in LANGUAGES)
    return [fault.code.removeprefix("map-").removeprefix("terra-") for fault in faults]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (row("      1 |"), "lone-pit"),
        (row("      1   1 |"), "pit-twice"),
        (row("      > | ~ |"), "river-wall"),
        (row("      >     |"), "no-delta"),
        (row("|     >  "), "no-delta"),
        (row("      >   < |"), "river-circle"),
        (row("  б     |"), "not-on-land"),
        (row("        |", ""), "no-true"),
        (row("        |", TRUE + 'starts = [ { at = "B1", treasure = "true" } ]'), "second-true"),
        (row("|       |"), "no-exit"),
        (row("        |", TRUE.replace("} ]", '}, { at = "A1", bullets = 1 } ]')), "cell-twice"),
        (row("        |", TRUE + 'starts = [ { at = "B1", wounded = true, bullets = 1 } ]'), "wounded-start"),
        (row("        |", TRUE + 'starts = [ { at = "B1", wounded = 1 } ]'), "switch"),
        (row("        |", TRUE + 'hidden_exits = [ { at = "A1", side = "E" } ]'), "hidden-exit"),
        (row("        |", TRUE + "rules = { river_pull = 0 }"), "number"),
    ],
)
def test_a_map_that_cannot_be_played_has_its_fault(text, code):
    with pytest.raises(MapError) as refused:
        read_map(text)
    assert codes(refused.value.faults) == [code]


def test_strictness_asks_for_each_thing_and_for_a_way_from_everywhere():
    things = 'things = [ { at = "A1", treasures = ["true", "false"] } ]'
    assert codes(strict_faults(read_map(row("        |")))) == ["lacks"] * 4
    assert codes(strict_faults(read_map(row("      h   а  ", things)))) == []
    for cells in ("      h | a  ", "      h   →   ~   a  "):
        assert set(codes(strict_faults(read_map(row(cells, things))))) == {"no-way"}


@pytest.mark.parametrize(("preset", "side"), [("small", 4), ("standard", 5), ("large", 7)])
def test_generated_maps_are_strict(preset, side):
    for seed in range(15):
        labyrinth = make_map("terra", preset, seed_from(seed))
        assert (labyrinth.board.sheet.width, labyrinth.board.sheet.height) == (side, side)
        assert not strict_faults(labyrinth)
        if preset == "standard":
            assert 2 <= len(labyrinth.cells_of("delta")) <= 3
            for ground in ("hospital", "armory"):
                one, twin = labyrinth.cells_of(ground)
                assert twin not in labyrinth.board.beyond[4 * one : 4 * one + 4]


def test_a_blank_draft_has_its_outer_wall():
    assert not blank_draft("terra", "small", None).labyrinth.board.gaps
