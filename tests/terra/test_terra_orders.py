import pytest

from labirint.errors import OrderError
from labirint.orders import read_order, write_order
from labirint.text import LANGUAGES
from labirint.text.orders import describe_order

ONWARD, B3 = [{"move": "onward"}], [{"start": "B3"}]
WHOLE_TURN = [{"shoot": "E"}, {"move": "N"}, {"grenade": "W"}]
IF_FOUND = [{"move": "E"}, {"if": "find", "then": [{"shoot": "N"}]}]
ACCEPTED = {
    "shoot east, north, grenade west": WHOLE_TURN,
    "стреляю вправо, иду вверх, взрываю слева": WHOLE_TURN,
    "граната вниз": [{"grenade": "S"}],
    "бросаю гранату на юг и иду туда": [{"grenade": "S"}, {"move": "S"}],
    "shoot north twice": [{"shoot": "N"}] * 2,
    "grenade n x20": [{"grenade": "N"}] * 20,
    "east, and if I find a treasure, shoot north": IF_FOUND,
    "на восток, и если найду клад, стреляю на север": IF_FOUND,
    "жду": [{"wait": True}],
    "start anywhere": [{"start": True}],
    **dict.fromkeys(("onward", "go downstream", "по течению", "вниз по течению", "в следующую яму"), ONWARD),
    **dict.fromkeys(("start B3", "I start at b3.", "начинаю с B3", "начинаю с В3", "старт б3"), B3),
    "начинаю с с3": [{"start": "C3"}],
}
REFUSED = {
    "east, south": "order-terra-two-movements",
    "2 north": "order-terra-two-movements",
    "onward, east": "order-terra-two-movements",
    "east, if there is a wall, north": "order-terra-two-movements",
    "grenade n x20, east": "order-terra-too-many",
    "shoot north, wait": "order-terra-alone",
    "north until the wall": "order-terra-no-loops",
    "if there is a wall, north": "order-terra-if-first",
    "+ north": "order-terra-no-append",
    "start": "order-terra-start-where",
    "start B3, north": "order-terra-start-where",
    "начинаю с Г3": "order-terra-column",
    "shoot north 2 cells": "order-misplaced",
    "axe north, east": "order-not-in-game",
    "north, stop on wall": "order-no-such-stop",
}


@pytest.mark.parametrize("text", ACCEPTED)
def test_an_order_is_read_and_so_are_its_read_back_and_its_short_text(text):
    order = read_order(text, "terra")
    assert order.to_json() == {"steps": ACCEPTED[text]}
    for language in LANGUAGES:
        assert read_order(describe_order(language, order), "terra") == order
        assert read_order(write_order(order.steps, language), "terra") == order


@pytest.mark.parametrize("text", REFUSED)
def test_a_refusal_names_its_cause(text):
    with pytest.raises(OrderError) as refused:
        read_order(text, "terra")
    assert refused.value.code == REFUSED[text]
