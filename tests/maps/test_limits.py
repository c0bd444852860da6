"""Input past a limit is refused, and any input at all gives a map or a MapError."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labirint.errors import MapError
from labirint.maps import MAX_BYTES, decode_map, read_map, read_map_file, strict_faults, write_map
from tests.support.map_files import RING, TREASURE, file_of, refusal, summary

SCRAPS = [
    *"+-| \t\n\"'[]{},.=#0\\\0xov><~я—“\ud800",
    "'''",
    "```",
    "[[things]]",
    "at",
    "rules",
    "1e9",
    "-1",
    "true",
]


def open_field(width, height):
    corners = "+ " * width + "+"
    return file_of("ring", *[corners, ""] * height, corners)


def test_a_huge_file_is_not_read_to_its_end(tmp_path):
    huge = tmp_path / "huge.toml"
    with huge.open("wb") as file:
        file.truncate(50_000_000)
    assert refusal(huge, read_map_file) == ["too-big"]


def test_the_size_limit_is_in_bytes():
    full = RING + "#" * (MAX_BYTES - len(RING))
    assert read_map(full) == read_map(RING)
    assert refusal(full[:-1] + "я") == ["too-big"]


def test_the_largest_sheet_is_100_by_100():
    assert read_map(open_field(100, 100)).board.sheet.name_of(9999) == "CV100"
    assert refusal(open_field(101, 1)) == refusal(open_field(1, 101)) == ["drawing-too-big 4"]


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("things = " + "[" * 50_000 + "]" * 50_000, "too-deep 8"),
        ("rules = " + "{ a = " * 50_000, "too-deep 8"),
        ("a." * 50_000 + "a = 1", "too-deep 8"),
        ("[" + '"a" . ' * 50_000 + "a]", "too-deep 8"),
        ("shift = " + "9" * 50_000, "number-huge 8"),
        ("shift = 0x" + "f" * 50_000, "number-huge 8"),
        ("shift = -" + "1_" * 50_000 + "1", "number-huge 8"),
    ],
    ids=range(7),
)
def test_what_would_stall_the_toml_reader_never_gets_there(keys, fault):
    assert refusal(file_of("ring", "|   |", keys=keys)) == [fault]


def test_brackets_and_dots_in_a_text_are_only_text():
    title = "[{a." * 50
    assert read_map(file_of("ring", "|   |", keys=f'title = "{title}" # {title}')).title == title


def test_a_flood_of_faults_is_cut_short():
    with pytest.raises(MapError) as caught:
        read_map(RING + "".join(f"key{number} = 1\n" for number in range(1200)))
    assert len(caught.value.faults) == 1001
    assert summary(caught.value.faults[-1:]) == ["more-faults"]


def test_a_quoted_scrap_is_short_and_has_no_escapes():
    with pytest.raises(MapError) as caught:
        read_map(RING + '"\\u001b[2J' + "a" * 5000 + '" = 1')
    assert caught.value.faults[0].arguments["key"] == "\\x1b[2J" + "a" * 36 + "…"


def plays_or_is_explained(text):
    try:
        labyrinth = read_map(text)
    except MapError as error:
        assert summary(error.faults)  # noqa: PT017 - either outcome is right
    else:
        summary(strict_faults(labyrinth))
        assert read_map(write_map(labyrinth)) == labyrinth


@settings(derandomize=True, deadline=None, max_examples=600)
@given(
    st.sampled_from([RING, TREASURE]),
    st.lists(st.tuples(st.integers(60, 480), st.integers(0, 3), st.sampled_from(["", *SCRAPS])), max_size=3),
)
def test_a_damaged_map_plays_or_is_explained(text, edits):
    for place, cut, scrap in edits:
        text = text[:place] + scrap + text[place + cut :]
    plays_or_is_explained(text)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text() | st.lists(st.sampled_from(SCRAPS)).map("".join), st.binary())
def test_any_text_or_bytes_play_or_are_explained(text, data):
    plays_or_is_explained(text)
    plays_or_is_explained(file_of("ring", "+-+", text, "+-+"))
    with contextlib.suppress(MapError):
        plays_or_is_explained(decode_map(data))
