"""A program of which only the beginning is at hand."""

import random
import re

import pytest

from labirint.games.catalogue import RING
from labirint.orders import read_order
from labirint.text.orders import describe_steps


@pytest.mark.parametrize(
    "text",
    ["598 north", "500 north", " ".join(random.Random(1).choices("nesw", k=598))],
    ids=["one-loop", "whole", "cut-twice"],
)
def test_every_step_that_is_not_shown_is_counted(text):
    steps = read_order(text, RING).steps
    words = describe_steps("en", steps[:500], len(steps))
    shown, more = re.fullmatch(r"(.+?)(?: … and (\d+) more steps)?", words).groups("0")
    assert read_order(shown, RING).steps == steps[: len(steps) - int(more)]
