import pytest

from labirint.dice import seed_from
from labirint.games.registry import PACKAGES
from labirint.presets import make_map
from labirint.render.booklet import booklet_pages
from labirint.render.page import A4_HEIGHT, MARGIN
from labirint.text import LANGUAGES, say
from tests.support.map_files import labirint


@pytest.mark.parametrize("game", PACKAGES)
def test_the_pages_are_where_the_cover_says(game):
    labyrinths = [make_map(game, None, seed_from(seed)) for seed in range(2)]
    for language in LANGUAGES:
        cover, *pages = booklet_pages(labyrinths, language)
        player, rules, *maps = ([words.text for words in page.words] for page in pages)
        assert max(words.y for words in cover.words) < A4_HEIGHT - MARGIN
        assert [words.text for words in cover.words].count("1") == 2, "how to play, and how to use it"
        assert say(language, "paper-player") in player
        assert say(language, "paper-rules") in rules
        titles = [texts[0] for texts in maps if say(language, "paper-host") in texts]
        assert titles == [say(language, "booklet-labyrinth", number=number) for number in (1, 2)]


def test_one_command_writes_it(tmp_path):
    assert labirint("booklet", "treasure", "--count", "2", "-o", tmp_path / "class.pdf") == (0, "", "")
    assert b"/Count 5" in (tmp_path / "class.pdf").read_bytes()
    assert labirint("booklet", "treasure", "-o", tmp_path / "class.png")[0] == 2
