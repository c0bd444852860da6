"""A program of which only the beginning is at hand."""

import pytest

from labirint.games.catalogue import RING
from labirint.orders import read_order
from labirint.text.orders import describe_steps


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("598 north", "north ×500 … and 98 more steps"),
        ("500 north", "north ×500"),
        (" ".join(f"{2 + count % 13}n e" for count in range(70)), "north ×12, east … and 171 more steps"),
    ],
    ids=["one-loop", "whole", "cut-twice"],
)
def test_every_step_that_is_not_shown_is_counted(text, ending):
    steps = read_order(text, RING).steps
    assert describe_steps("en", steps[:500], len(steps)).endswith(ending)
