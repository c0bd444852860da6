"""The place of a fault, and its mending."""

import pytest

from labirint.errors import OrderError
from labirint.orders import read_order
from labirint.text import explain


def refusal_of(text):
    with pytest.raises(OrderError) as refusal:
        read_order(text, "ring")
    return refusal.value


@pytest.mark.parametrize(
    ("before", "fault", "after"),
    [
        ("3 south\n" * 37 + "north ", "3", " east" + "\n3 west" * 22),
        ("  [quote]юг[/quote] @gm :) Ход 3: ", "васток", " "),
        ("⬆️ се\u0301вер, ", "е\u0308жик", ", юг"),
        ("1) north\n2) [b]", "esat", "[/b]"),
        ("north ", "until Tuesday", ", east"),
        ("", "hello", ""),
    ],
)
def test_a_refusal_has_its_place_in_the_text_as_typed(before, fault, after):
    error = refusal_of(before + fault + after)
    assert (error.start, error.end) == (len(before), len(before + fault))


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("свер", "север"),
        ("ctdth", "север"),
        ("yf .u", "на юг"),
        ("2 на свер, потом васток :)", "2 на север, потом восток :)"),
        ("⬆️, nroth until the wall", "⬆️, north until the wall"),
        ("if wall, east; south", "if wall, east. south"),
        ("nouth", None),
        ("d", None),
        ("shoot nroth", None),
        ("north 3 east", None),
    ],
)
def test_a_slip_is_mended_only_into_an_order_that_is_taken(text, mended):
    assert refusal_of(text).suggestion == mended
    assert mended is None or read_order(mended, "ring").steps


@pytest.mark.parametrize("text", ["north, banana", "north, blocked"])
def test_a_stray_word_gets_no_advice_about_something_else(text):
    message = explain("en", refusal_of(text))
    assert "The directions" not in message
    assert "Did you mean" not in message
