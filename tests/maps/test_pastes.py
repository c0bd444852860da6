"""Maps as people really save and paste them."""

import codecs
import re
from textwrap import indent

import pytest

from labirint.maps import decode_map, read_map, read_map_file, write_map
from tests.support.map_files import RING, TREASURE, file_of, refusal


def in_drawing(change):
    return lambda text: re.sub(r"(?s)(?<='''\n).*(?=''')", lambda drawing: change(drawing[0]), text)


def curly(text):
    return re.sub(r'"(.*?)"', r"“\1”", text).replace("= '''", "= ‘‘‘").replace("'''", "’’’")


def with_tabs(drawing):
    """As `unexpand` leaves it."""
    lines = (re.findall(".{1,8}", line) for line in drawing.split("\n"))
    return "\n".join("".join(re.sub(" {2,}$", "\t", part) for part in line) for line in lines)


PASTES = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF twice": lambda text: text.replace("\n", "\r\r\n"),
    "BOM": lambda text: "\ufeff" + text,
    "indented": lambda text: indent(text, "    "),
    "indented by a tab": lambda text: indent(text, "\t"),
    "first line of the drawing not indented": in_drawing(lambda drawing: indent(drawing, "  ").lstrip()),
    "trailing blanks": lambda text: text.replace("\n", "  \n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "zero-width spaces": lambda text: text.replace("|", "|\u200b"),
    "curly quotes": curly,
    "guillemets": lambda text: re.sub(r'"(.*?)"', r"«\1»", text),
    "double quotes round the drawing": lambda text: text.replace("'''", '"""'),
    "en dashes": in_drawing(lambda drawing: drawing.replace("-", "–")),
    "an em dash for three hyphens": in_drawing(lambda drawing: drawing.replace("---", "—")),
    "an en dash for two hyphens": in_drawing(lambda drawing: drawing.replace("--", "–")),
    "box drawing": in_drawing(lambda drawing: drawing.translate(str.maketrans("+-|", "┼─│"))),
    "capital marks": in_drawing(str.upper),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "Markdown fence": lambda text: f"Here's mine:\n```toml\n{text}```\nGood luck!",
    "forum fence": lambda text: f"[CODE]{text.rstrip()}[/CODE]",
    "quoted": lambda text: indent(text, "> ", lambda _: True),
    "Russian lookalikes": lambda text: text.translate(str.maketrans("aceoxpABCE", "асеохрАВСЕ")),
    "Latin lookalikes": in_drawing(lambda drawing: drawing.translate(str.maketrans("асохкС", "acoxkC"))),
    "full-width letters": lambda text: text.replace('"C', '"Ｃ'),
    "small letters in cell names": lambda text: re.sub(r'"[A-Z]+\d?"', lambda name: name[0].lower(), text),
}


@pytest.mark.parametrize("clean", [RING, TREASURE], ids=["ring", "treasure"])
@pytest.mark.parametrize("paste", PASTES.values(), ids=PASTES)
def test_a_pasted_map_reads_as_the_clean_one(clean, paste):
    assert read_map(paste(clean)) == read_map(clean)


def test_a_fault_in_a_paste_names_the_line_as_pasted():
    text = "Look:\r\n```\r\n" + file_of("ring", "| z |", keys="shift = 2").replace("\n", "\r\n") + "\r\n```"
    assert refusal(text) == ["mark-unknown 7 A1", "shift 10"]


def test_a_title_keeps_its_own_quotes_and_dashes():
    title = "«Ёлка» — “a ‘b’” ``` '''+ 👩‍🔧 #1 “”"
    labyrinth = read_map(file_of("ring", "|   |", keys=f'title = "{title}"'))
    assert labyrinth.title == title
    assert title in write_map(labyrinth)


def test_the_right_hand_wall_tells_how_wide_a_tab_is():
    assert read_map(in_drawing(with_tabs)(TREASURE)) == read_map(TREASURE)


def test_tabs_that_could_mean_two_maps_are_refused():
    edge = "+---+---+---+"
    assert refusal(file_of("ring", edge, "|\t v", edge)) == ["drawing-tabs 5"]


def test_a_drawing_that_lost_its_blanks_says_so():
    assert refusal(re.sub(" +", " ", TREASURE)) == ["drawing-squeezed 7"]


# The detector cannot tell these by two or three lone letters.
UNTOLD = {"| х   о |": ["cp866"], "| Х   О   Я |": ["utf-16-le", "utf-16-be", "cp1251", "koi8-r", "cp866"]}


@pytest.mark.parametrize("row", [None, *UNTOLD])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "koi8-r", "cp866"],
)
def test_any_encoding_reads_the_same_or_else_is_refused(row, encoding):
    text = file_of("treasure", row) if row else TREASURE
    if encoding in UNTOLD.get(row, ()):
        assert refusal(decode_map(text.encode(encoding)))
    else:
        assert decode_map(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        *(
            (title, encoding)
            for title in ("Пещера", "логово дракона", "Тёмный лес")
            for encoding in ("cp1251", "koi8-r", "cp866")
        ),
        ("Café Zoë", "cp1252"),
    ],
)
def test_an_old_encoding_is_told_by_a_title_alone(title, encoding):
    text = file_of("ring", "|   |", keys=f'title = "{title}"')
    assert decode_map(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (codecs.BOM_UTF16_LE + b"f\0o", "encoding 1"),
        (b"PK\x03\x04 a document", "not-text"),
        (b"{\\rtf1 format = 1}", "not-text"),
        (bytes(100), "not-text"),
    ],
)
def test_bytes_that_are_no_text(data, fault):
    assert refusal(data, lambda data: read_map(decode_map(data))) == [fault]


def test_a_file_in_two_encodings_is_refused():
    assert refusal(decode_map(TREASURE.encode().replace("Вор".encode(), "Вор".encode("cp1251"))))


def test_a_file_that_cannot_be_read(tmp_path):
    assert refusal(tmp_path / "none.toml", read_map_file) == ["file-missing"]
    assert refusal(tmp_path, read_map_file) == ["file-is-folder"]
    assert refusal(tmp_path / ("x" * 5000), read_map_file) == ["file-unreadable"]
