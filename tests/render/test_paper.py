import re
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from labirint.board import Board, E, N, Sheet, Surface
from labirint.dice import seed_from
from labirint.games.ring.maps.generator import generate_ring
from labirint.games.ring.rules.map import BeastKind, BeastStart, RingMap
from labirint.games.treasure.maps.generator import generate_treasure
from labirint.maps import read_map
from labirint.render.host_sheet import host_pages
from labirint.render.lettering import width_of
from labirint.render.page import A4_HEIGHT, A4_WIDTH
from labirint.render.paper import paper_file
from labirint.render.player_sheet import player_page
from labirint.render.png import svg_to_png
from labirint.render.svg import map_svg
from labirint.text import LANGUAGES
from labirint.text.rules import rules_summary
from tests.support.map_files import RING, RING_FILE, TREASURE, TREASURE_FILE, file_of, labirint
from tests.support.server import Server

SEED = seed_from(1)


def words_of(svg):
    texts = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return " ".join(text.text or "" for text in texts)


def extent(words):
    width = width_of(words.text, words.size, bold=words.bold)
    left = words.x - {"start": 0, "middle": width / 2, "end": width}[words.anchor]
    return left, words.y - 0.75 * words.size, left + width, words.y


def assert_legible(page):
    boxes = [(*extent(words), words.text) for words in page.words]
    for number, (left, top, right, bottom, text) in enumerate(boxes):
        assert 5 < left <= right < A4_WIDTH - 5, text
        assert 5 < top < bottom < A4_HEIGHT - 5, text
        for other in boxes[:number]:
            assert right <= other[0] or other[2] <= left or bottom <= other[1] or other[3] <= top, (
                text,
                other[4],
            )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sheet_fits_its_pages_and_no_words_overlap(language):
    maps = [generate_ring(SEED, surface=surface) for surface in Surface]
    maps += [generate_treasure(SEED), read_map(RING), read_map(TREASURE), read_map(file_of("ring", "|   |"))]
    maps.append(replace(maps[0], title="Ш" * 1000, author="very " * 200))
    for labyrinth in maps:
        pages = host_pages(labyrinth, language)
        assert len(pages) == 2
        for page in (*pages, player_page(labyrinth, language)):
            assert_legible(page)


def test_the_host_is_told_what_is_where_and_the_rules():
    words = words_of(paper_file(read_map(TREASURE), "svg", "host", "ru"))
    for part in (
        "Мокрый подвал",
        "автор: Анна",
        "C1: фонарь",
        "A2: Вор, −1 бомба",
        "Нападает только один раз",
    ):
        assert part in words
    assert all(rule in words for rule in rules_summary("ru", "treasure"))
    assert "На этой карте" in words


def test_a_glued_opening_names_the_cell_that_it_leads_to():
    text = file_of(
        "ring", "+---+---+", "", "+   +   +", "|       |", "+---+---+", keys='surface = "cylinder"'
    )
    [page, _] = host_pages(read_map(text), "en")
    named = {words.text: words.x for words in page.words if re.fullmatch(r"[AB]\d", words.text)}
    assert named.keys() == {"A1", "B1"}
    assert named["B1"] < named["A1"]


def test_a_twist_a_compass_and_a_heading_are_in_words():
    assert "up and down swap" in words_of(map_svg(generate_ring(SEED, surface=Surface.MOEBIUS), "en"))
    words = words_of(map_svg(read_map(RING), "en"))
    assert "C2: north is up, east is left" in words
    assert "A1: flies up" in words


@pytest.mark.parametrize("generate", [generate_ring, generate_treasure])
def test_the_players_sheet_tells_nothing_of_the_labyrinth(generate):
    maps = [replace(generate(seed_from(seed)), title=str(seed)) for seed in range(4)]
    assert len({paper_file(labyrinth, "svg", "player", "en") for labyrinth in maps}) == 1


def test_a_title_stays_text():
    title = '<script>&"]]>'
    assert title in words_of(map_svg(replace(read_map(RING), title=title + "\uffff"), "en"))


def test_a_png_has_its_letters():
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><text y="15">Ёж</text></svg>'
    assert Image.open(BytesIO(svg_to_png(svg))).getchannel("A").getbbox() is not None


def test_a_crowded_map_takes_a_bounded_number_of_pages():
    beasts = tuple(
        BeastStart(BeastKind.NAZGUL, cell, heading=heading) for cell in range(900) for heading in (N, E)
    )
    labyrinth = RingMap(Board(Sheet(30, 30)), beasts=beasts)
    pages = host_pages(labyrinth, "en")
    assert len(pages) == 7
    assert pages[-2].words[-1].text == "The rest is in the map file."
    assert paper_file(labyrinth, "pdf", "host", "en").count(b"/Type /Page\n") == 7


def test_the_command_writes_by_the_files_name(tmp_path):
    for name, flags in (("a.pdf", []), ("a.PNG", ["--player"]), ("a.svg", ["--lang", "ru"])):
        assert labirint("render", TREASURE_FILE, "-o", tmp_path / name, *flags) == (0, "", "")
    assert (tmp_path / "a.pdf").read_bytes().count(b"/Type /Page\n") == 2
    assert Image.open(tmp_path / "a.PNG").size == (1654, 2339)
    assert "Только для ведущего" in words_of((tmp_path / "a.svg").read_bytes())


@pytest.mark.parametrize(
    ("source", "name", "status", "words"),
    [
        (RING_FILE, "a.doc", 2, ".pdf"),
        (RING_FILE, "none/a.svg", 1, "Cannot write"),
        ("none.toml", "a.svg", 1, "no file"),
    ],
)
def test_the_command_says_what_is_wrong(tmp_path, source, name, status, words):
    answer = labirint("render", source, "-o", tmp_path / name)
    assert answer[0] == status
    assert words in answer[2]
    assert not list(tmp_path.iterdir())


def test_the_route(tmp_path):
    with Server(tmp_path, rate_limits=True) as server, server.client() as client:
        sheet = client.post("/api/paper", map=RING, format="svg", sheet="player", lang="ru")
        assert sheet.content == paper_file(read_map(RING), "svg", "player", "ru")
        assert sheet.headers["content-disposition"] == 'attachment; filename="labirint-player.svg"'
        assert client.post("/api/paper", map=TREASURE).content.startswith(b"%PDF")
        refused = client.post("/api/paper", map=file_of("treasure", "| x     |"))
        assert refused.status_code == 422
        assert "no exit" in refused.text
        assert client.post("/api/paper/booklet", game="terra", count=1).content.startswith(b"%PDF")
        for wrong in ({"game": "chess"}, {"game": "terra", "preset": "kids"}, {"game": "terra", "count": 13}):
            assert client.post("/api/paper/booklet", **wrong).status_code == 422
        assert 429 in {client.post("/api/paper", map="").status_code for _ in range(61)}
