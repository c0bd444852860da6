import re

import pytest

from labirint.errors import GameError
from labirint.games.catalogue import GAMES
from labirint.orders import read_order
from labirint.text import LANGUAGES
from labirint.text.rules import rules_html, rules_markdown, rules_summary

BOOKS = [(language, game) for language in LANGUAGES for game in GAMES]


@pytest.mark.parametrize("game", GAMES)
def test_the_translations_have_the_same_sections_lists_and_rulings(game):
    def outline(language):
        blocks = re.findall(r"<(h\d|ul|ol)>", rules_html(language, game))
        return blocks, rules_markdown(language, game).count("†"), len(rules_summary(language, game))

    assert outline("en") == outline("ru")


@pytest.mark.parametrize(("language", "game"), BOOKS)
def test_a_book_explains_every_option(language, game):
    assert all(f"`{option}`" in rules_markdown(language, game) for option in GAMES[game].options.describe())


@pytest.mark.parametrize(("language", "game"), BOOKS)
def test_every_order_in_a_book_is_understood(language, game):
    # The last two sections hold options; a map's marks stand alone in brackets.
    text = re.sub(r"\*\* \(`[^`]{1,2}`\)", "", rules_markdown(language, game).rsplit("\n## ", 2)[0])
    orders = set(re.findall(r"`([^`]+)`", text)) - {"+", *GAMES[game].stops.defaults}
    assert len(orders) > 5
    for order in orders:
        assert read_order(order, GAMES[game]).to_json(), order


@pytest.mark.parametrize(("language", "game"), BOOKS)
def test_a_summary_is_plain_text_for_one_page(language, game):
    summary = " ".join(rules_summary(language, game))
    assert 1000 < len(summary) < 2600
    assert not set(summary) & set("*`#†")


def test_there_is_no_book_for_an_unknown_game():
    with pytest.raises(GameError):
        rules_markdown("en", "../ru/ring")
