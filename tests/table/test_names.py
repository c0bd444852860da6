import pytest

from labirint.errors import GameError
from labirint.table import names
from labirint.table.commands import Join
from labirint.table.names import ByName, clean_name, name_key, same_name
from tests.support.tables import CELLS, CORRIDOR, Seated


@pytest.mark.parametrize("name", ["Аня", "<script>", "a" * 40, "O'Neil & Co", "👩\u200d🚀", "A/B #1"])
def test_a_name_is_only_trimmed(name):
    assert clean_name(f"  {name}\t") == name


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (" ", "empty"),
        ("\u200b", "empty"),
        ("\u3164", "empty"),
        ("\u2800 \u115f\ufe0f", "empty"),
        ("\u0301", "empty"),
        ("a" * 41, "too-long"),
        ("a:b", "marks"),
        ("#a", "marks"),
        ("/a", "marks"),
        ("a\nb", "unprintable"),
        ("a\x1b[2J", "unprintable"),
        ("a\u202eb", "unprintable"),
        ("a\ud800", "unprintable"),
    ],
    ids=ascii,
)
def test_a_bad_name_is_refused_with_its_cause(name, code):
    with pytest.raises(GameError, match=f"table-name-{code}"):
        clean_name(name)


@pytest.mark.parametrize("other", ["ЙОЖ ИК", "и\u0306ож ик", "йож\u200b ик", "йож  ик"])
def test_names_that_look_alike_but_for_case_are_one_name(other):
    assert name_key(other) == name_key("Йож ик")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Kate", "K\u0430te"),
        ("Kate", "\u041aate"),
        ("Kate", "k\u0430te"),
        ("Kate", "\u041a\u0410\u0422\u0415"),
        ("Kate", "Ｋａｔｅ"),
        ("Kate", "Kate\u3164"),
        ("Kate", "Ka\ufe0fte"),
        ("Ann Lee", "Ann\u2800Lee"),
        ("Ian", "lan"),
        ("Пётр", "Петр"),
        ("Пётр", "ПЕТР"),
        ("Пётр", "П\u00ebтр"),
        ("Вера", "Bepa"),
    ],
    ids=ascii,
)
def test_names_that_look_alike_are_one_name(one, other):
    assert same_name(one, other)
    assert same_name(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Lia", "Ila"), ("Ali", "All"), ("Зоя", "Соя"), ("Май", "Маи"), ("Bot 1", "Bot 11"), ("🐱", "🐶")],
)
def test_names_that_look_different_are_two(one, other):
    assert not same_name(one, other)


def test_the_first_name_of_a_game_does_not_wait_for_unicodes_data(monkeypatch):
    monkeypatch.setattr(names, "_prototypes", None)
    seats = ByName()
    assert seats.find("Аня") is None
    seats.add("Аня", "seat")
    assert seats.find("аня") == "seat"


@pytest.mark.parametrize(("text", "mode"), [(CELLS, "group"), (CORRIDOR, "race")], ids=["rounds", "runs"])
def test_a_look_alike_gets_no_seat_but_keeps_one_from_an_old_game(text, mode):
    game = Seated(text, mode)
    old = ["Пётр", "Петр", "\u3164"]
    for name in old:
        game.table.apply(Join(name, rules=1), 0)
    game.parts = game.table.parts()
    game.do(Join("Kate"))
    assert [game.table.seat_named(name).number for name in (*old, "ПЕТР", "K\u0430te")] == [0, 1, 2, 1, 3]
    for name, code in (("K\u0430te", "taken"), ("П\u0065тр", "taken"), ("\u2800", "empty")):
        with pytest.raises(GameError, match=f"table-name-{code}"):
            game.do(Join(name))
