"""Maps go to a file or to JSON, and come back the same."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labirint.board import NOWHERE, PLAIN, Sheet, Surface, side_of
from labirint.errors import MapError
from labirint.maps import (
    draft_from_json,
    draft_of,
    draft_to_json,
    map_of,
    read_draft,
    read_map,
    write_draft,
    write_map,
)
from labirint.maps.seams import seams_of
from tests.support.map_files import RING, TREASURE, file_of, refusal, summary
from tests.support.random_games import dice_for, random_ring_map, random_treasure_map

BLANK = {"game": "treasure", "width": 2, "height": 1}
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 3)
    | st.sampled_from(["A1", "NE", "river", "torus", "bear", ""]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["at", "A1", "kind", "rings", "lives", "\ud800"]), inner, max_size=2
        )
    ),
    max_leaves=4,
)


def through_json(labyrinth):
    return map_of(draft_from_json(json.loads(json.dumps(draft_to_json(draft_of(labyrinth))))))


def test_maps_round_trip():
    made = (make(dice_for(seed)) for seed in range(100) for make in (random_ring_map, random_treasure_map))
    for labyrinth in (read_map(RING), read_map(TREASURE), *made):
        assert read_map(write_map(labyrinth)) == labyrinth
        assert through_json(labyrinth) == labyrinth


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("\"'“”’\\`[]\xa0\u2028\ufeff+#"))
def test_any_title_round_trips(title):
    draft = draft_from_json(BLANK | {"title": title})
    assert read_draft(write_draft(draft)) == draft


def test_a_written_map_has_cells_three_wide():
    assert write_map(read_map(file_of("treasure", "+-+--+-+", "|Х|кс|о|", "+-+--+-+"))) == (
        file_of("treasure", "| x |tr | o |")
    )


def test_the_shape_of_a_draft():
    keys = 'surface = "moebius"\nthings = [{ at = "A2", rings = ["true"] }]'
    text = file_of("ring", "+---+---+", "    | o", "+   +   +", "", "+---+---+", keys=keys)
    assert draft_to_json(read_draft(text)) == {
        "format": 1,
        "game": "ring",
        "title": "",
        "author": "",
        "rules": {},
        "width": 2,
        "height": 2,
        "surface": "moebius",
        "shift": 0,
        "walls": {"A1": "NE", "B1": "NW", "A2": "S", "B2": "S"},
        "marks": {"B1": "orodruin"},
        "flows": {},
        "seams": [
            {
                "one": {"side": "W", "cells": ["A1", "A2"]},
                "other": {"side": "E", "cells": ["B2", "B1"]},
                "twist": "SE",
            }
        ],
        "things": [{"at": "A2", "rings": ["true"]}],
        "beasts": [],
        "starts": [],
    }


def test_a_treasure_draft_tells_what_is_dealt():
    assert draft_to_json(read_draft(TREASURE))["items"] == {
        "C1": "lantern",
        "E1": "thread",
        "B3": "shield",
        "C3": "ladder",
    }


def test_a_blank_draft_is_well_formed_but_cannot_be_played():
    assert refusal(draft_from_json(BLANK), map_of) == ["no-entrance", "no-exit"]


@pytest.mark.parametrize(
    ("shape", "faults"),
    [
        ([], ["table"]),
        ({"game": "ring"}, ["key-missing", "key-missing"]),
        (BLANK | {"width": 10**9}, ["number"]),
        (BLANK | {"walls": {"C1": "N", "A1": "up"}}, ["cell-off-sheet", "choice"]),
        (BLANK | {"marks": {"A1": "volcano", "B1": "river"}}, ["choice", "river-no-flow B1"]),
    ],
)
def test_a_bad_draft(shape, faults):
    assert refusal(shape, draft_from_json) == faults


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from([RING, TREASURE]), st.integers(0, 20), JSON)
def test_any_json_is_a_draft_or_is_explained(text, place, value):
    shape = draft_to_json(read_draft(text))
    shape[list(shape)[place % len(shape)]] = value
    try:
        draft = draft_from_json(shape)
    except MapError as error:
        assert summary(error.faults)  # noqa: PT017 - either outcome is right
    else:
        assert read_draft(write_draft(draft)) == draft


@pytest.mark.parametrize("surface", Surface)
def test_seams_list_every_glued_side_once_with_its_twin_and_twist(surface):
    sheets = [Sheet(width, height, surface) for width in range(1, 6) for height in range(1, 6)]
    sheets += [replace(sheet, shift=2) for sheet in sheets if surface is Surface.TORUS]
    for sheet in (sheet for sheet in sheets if surface.fits(sheet.width, sheet.height)):
        listed = []
        for one, other, twist in seams_of(sheet):
            for cell, twin in zip(one.cells, other.cells, strict=True):
                listed += [side := side_of(cell, one.side), facing := side_of(twin, other.side)]
                assert (sheet.facing_side(side), sheet.gluing.twists.get(side, PLAIN)) == (facing, twist)
        flat = Sheet(sheet.width, sheet.height).gluing.beyond
        assert sorted(listed) == [
            side for side, cell in enumerate(sheet.gluing.beyond) if cell != flat[side] == NOWHERE
        ]


def test_a_seam_is_as_long_as_it_can_be():
    lengths = {
        surface: [len(seam.one.cells) for seam in seams_of(Sheet(4, 4, surface, 1))] for surface in Surface
    }
    assert (lengths["klein"], lengths["torus"], lengths["pillow"]) == ([4, 4], [4, 3, 1], [2, 2, 4])
