import pytest

from labirint.board import E, N
from labirint.errors import GameError
from labirint.games.catalogue import RING
from labirint.games.ring.events import Wall
from labirint.games.ring.options import RingOptions
from labirint.games.steps import Attack, Move
from labirint.games.treasure.options import TreasureOptions


def test_a_blow_to_the_north_is_not_the_same_step_as_no_blow():
    assert Move(E, axe=N) != Move(E, axe=False)
    assert Attack(E, axe=N) != Attack(E, axe=False)
    assert len({Move(E), Move(E, axe=N), Move(E, axe=False), Move(E, axe=N)}) == 3


def test_a_reader_ignores_fields_and_events_that_it_does_not_know():
    report = {
        "round": 1,
        "step": None,
        "new": 1,
        "kit": {"arrows": 0, "axe": False, "ring": False, "hat": True},
        "events": [{"type": "rain"}, {"type": "wall", "wet": True}],
    }
    assert RING.report_from_json(report).events == (Wall(),)


@pytest.mark.parametrize(
    ("options", "name", "value"),
    [
        (RingOptions(), "arrows", -1),
        (RingOptions(), "arrows", 1001),
        (RingOptions(), "arrows", True),
        (RingOptions(), "nazgul_pace", 0),
        (RingOptions(), "gollum_hunts", ["anyone"]),
        (RingOptions(), "bear_can_end", 1),
        (RingOptions(), "lives", 5),
        (TreasureOptions(), "lives", 0),
        (TreasureOptions(), "bombs", "3"),
        (TreasureOptions(), "monsters_bite", "never"),
    ],
)
def test_a_bad_option_is_refused_by_name(options, name, value):
    with pytest.raises(GameError) as refusal:
        options.changed({name: value})
    assert refusal.value.arguments["option"] == name


def test_only_changed_options_are_differences():
    assert RingOptions().changed({"arrows": 1000, "gollum_pace": 1}).differences() == {"arrows": 1000}
