"""The examples in the tables of docs/players/orders.md."""

import re
from pathlib import Path

import pytest

from labirint.errors import OrderError
from labirint.games.catalogue import RING, TREASURE
from labirint.orders import read_order
from labirint.text.orders import describe_order

MANUAL = (Path(__file__).parents[2] / "docs/players/orders.md").read_text(encoding="utf-8")


def examples(heading):
    """Each order in the tables of that heading, with the cells of its row."""
    tables = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", MANUAL, re.MULTILINE)
    assert tables
    rows = [row.strip("| ").split(" | ") for table in tables for row in table.splitlines()]
    return [(text, row) for row in rows for text in re.findall("`(.+?)`", " ".join(row)) if text[0] != "{"]


@pytest.mark.parametrize(("text", "row"), examples("Step") + examples("Game"))
def test_a_step_or_stop_is_taken_in_its_game(text, row):
    order = read_order(text, TREASURE if "Treasure" in row else RING)
    assert len(order.steps) + len(order.stops) == 1


@pytest.mark.parametrize(("text", "row"), examples("Order"))
def test_an_order_means_what_the_manual_says(text, row):
    assert describe_order("en", read_order(text, RING)) == row[1]


@pytest.mark.parametrize("text", [text for text, _ in examples("Refused")])
def test_what_the_manual_refuses_is_refused(text):
    with pytest.raises(OrderError):
        read_order(text, RING)
