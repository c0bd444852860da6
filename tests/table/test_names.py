import pytest

from labirint.errors import GameError
from labirint.table.seats import clean_name, name_key


@pytest.mark.parametrize("name", ["Аня", "<script>", "a" * 40, "O'Neil & Co", "👩\u200d🚀", "A/B #1"])
def test_a_name_is_only_trimmed(name):
    assert clean_name(f"  {name}\t") == name


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (" ", "empty"),
        ("\u200b", "empty"),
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
