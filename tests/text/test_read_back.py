import pytest

from labirint.errors import OrderError
from labirint.games.catalogue import RING
from labirint.orders import read_order
from labirint.text.orders import describe_order


@pytest.mark.parametrize(
    ("text", "english", "russian"),
    [
        ("n", "north", "на север"),
        ("nnn es es w", "north ×3, (east, south) ×2, west", "на север ×3, (на восток, на юг) ×2, на запад"),
        (
            "shoot n, axe s, 2e",
            "shoot north, axe south, go east; east",
            "выстрел на север, топор на юг, шаг на восток; на восток",
        ),
        (
            "axe n, n, no axe, n",
            "axe north, go north; no axe, go north",
            "топор на север, шаг на север; без топора, шаг на север",
        ),
        (
            "+ drop 22 arrows and ring",
            "add to the program: drop 22 arrows and the ring",
            "добавить к программе: положить 22 стрелы и кольцо",
        ),
        (
            "stop on wall, no stop on death",
            "stop on a wall; no stop on death",
            "стоп при стене; без стопа при смерти",
        ),
        (
            "n until wall. If I see someone, shoot n, e, else w. (s e) until find",
            "north until a wall; (if you see someone: shoot north, go east, otherwise west); "
            "(south, east) until you find something",
            "на север до стены; (если кто-то виден: выстрел на север, шаг на восток, иначе на запад); "
            "(на юг, на восток) до находки",
        ),
        (
            "Всем привет! На север не иду, иду на юг :)",
            "south; left out: “Всем привет! На север не иду”, “:)”",
            "на юг; не учтено: «Всем привет! На север не иду», «:)»",
        ),
        ("explore 21", "explore for 21 turns", "исследовать 21 ход"),
        ("cancel", "cancel the program", "отменить программу"),
        ("resign", "resign", "сдаться"),
    ],
)
def test_an_order_is_read_back(text, english, russian):
    order = read_order(text, RING)
    assert (describe_order("en", order), describe_order("ru", order)) == (english, russian)


def test_a_read_back_names_the_stops_that_differ_from_the_defaults():
    order, stops = read_order("north, no stop on wall", RING), {"wall": True, "death": False}
    assert describe_order("en", order, stops) == "north; no stop on a wall; still in force: no stop on death"
    assert (
        describe_order("ru", order, stops)
        == "на север; без стопа при стене; по-прежнему: без стопа при смерти"
    )


def test_what_was_left_out_is_no_part_of_the_order():
    plain, chatty = read_order("north", RING), read_order("hi, north", RING)
    assert (chatty.left_out, chatty, chatty.to_json()) == (("hi",), plain, plain.to_json())


def test_a_long_loop_is_read_back_in_one_line():
    assert describe_order("en", read_order("(n e s) x3333", RING)) == "(north, east, south) ×3333"


def test_the_tail_of_a_long_program_with_no_loops_is_counted():
    order = read_order(" ".join(f"{count}n e" for count in range(13, 73)), RING)
    assert describe_order("en", order).endswith("north ×62, east … and 685 more steps")
    for language in ("en", "ru"):
        with pytest.raises(OrderError):
            read_order(describe_order(language, order), RING)
