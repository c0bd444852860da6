"""What both the page and the server must work out comes out the same on the same vectors."""

from itertools import product

import pytest

from labirint.board import COMPASSES
from labirint.notebook.placement import Placement
from labirint.text.spans import describe_span
from tests.support.browser import run_module

SPANS = {
    -5: ("0 seconds", "0 с"),
    1: ("1 second", "1 с"),
    60: ("60 seconds", "60 с"),
    150: ("3 minutes", "3 мин"),
    1260: ("21 minutes", "21 мин"),
    7200: ("2 hours", "2 часа"),
    75_600: ("21 hours", "21 час"),
    86_400: ("24 hours", "24 часа"),
    604_800: ("7 days", "7 дней"),
    31_536_000: ("365 days", "365 дней"),
}
PLACINGS = """({putting, carry, inverse, twisted}, vectors) =>
    vectors.map(([point, onto, compass, twist, other]) => {
        const placement = putting(point, onto, compass);
        return [placement, inverse(placement), carry(placement, other), twisted(compass, twist)];
    })"""


@pytest.mark.parametrize(("column", "language"), [(0, "en"), (1, "ru")])
def test_spans(server, new_page, column, language):
    page = new_page(server.url, language=language)
    on_page = run_module(page, "ui/time.js", "({describeSpan}, spans) => spans.map(describeSpan)", [*SPANS])
    expected = [words[column] for words in SPANS.values()]
    for said in (on_page, [describe_span(language, seconds) for seconds in SPANS]):
        assert [" ".join(words.split()) for words in said] == expected


def test_placing_a_scrap(server, new_page):
    def point(place):
        return dict(zip("xy", place, strict=True))

    def placed(placement):
        return {"compass": placement.compass.name} | point(placement[1:])

    vectors, expected = [], []
    for compass, twist in product(COMPASSES, repeat=2):
        place, onto, other = (2, -3), (-7, 11), (5, len(vectors))
        vectors.append([point(place), point(onto), compass.name, twist.name, point(other)])
        lies = Placement.putting(place, onto, compass)
        expected.append(
            [placed(lies), placed(lies.inverse()), point(lies.carry(other)), compass.then(twist).name]
        )
    assert run_module(new_page(server.url), "notebook/geometry.js", PLACINGS, vectors) == expected
