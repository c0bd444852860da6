"""A map file's bytes as text, in whichever encoding an editor saved it."""

import codecs
import re
from os import PathLike
from pathlib import Path

from labirint.errors import Fault, MapError
from labirint.maps.limits import MAX_BYTES, check_size, quoted
from labirint.maps.marks import mark_spelled

# UTF-32 goes first, since its mark begins as UTF-16's does.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_PLAIN_TEXT = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff")
_OLD_ENCODINGS = ("cp1251", "koi8-r", "cp866", "cp1252")
_COMMONEST_FIRST = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё"
_PUNCTUATION = "\xa0«»“”„‘’–—…№"
_WORDS_JUDGED = 2000
_LONGEST_PATH = 300
_FILE_FAULTS = {FileNotFoundError: "map-file-missing", IsADirectoryError: "map-file-is-folder"}


def read_map_file(path: str | PathLike[str]) -> str:
    """Never reads past the size limit, so a huge or endless file is refused at once."""
    try:
        with Path(path).open("rb") as file:
            return decode_map(file.read(MAX_BYTES + 1))
    except OSError as error:
        code = _FILE_FAULTS.get(type(error), "map-file-unreadable")
        raise MapError([Fault(code, path=shown_path(path), reason=error.strerror or "")]) from None


def shown_path(path: str | PathLike[str]) -> str:
    return quoted(str(path), _LONGEST_PATH)


def decode_map(data: bytes) -> str:
    check_size(len(data))
    if not data.startswith(_NOT_PLAIN_TEXT):
        encoding = _encoding_of(data)
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise MapError([Fault("map-encoding", line=line)]) from None
        if "\0" not in text:
            return text
    raise MapError([Fault("map-not-text")])


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) // 8:
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    text = data.decode(errors="replace")
    damaged = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    # Text in an old encoding is hardly ever valid UTF-8, so a file that mostly is, is a damaged one.
    if sound >= damaged:
        return "utf-8"
    return max(_OLD_ENCODINGS, key=lambda encoding: _sense(data.decode(encoding, "replace")))


def _sense(text: str) -> int:
    """How much the text looks like a map written by a person."""
    words = [word for word in re.split(r"""[\s|"'=,.+-]+""", text, flags=re.ASCII) if not word.isascii()]
    return sum(_sense_of_word(word.strip(_PUNCTUATION)) for word in words[:_WORDS_JUDGED])


def _sense_of_word(word: str) -> int:
    if word.isascii() or mark_spelled("treasure", word) is not None:
        return 40
    letters = [sign for sign in word.lower() if not sign.isascii() and sign not in _PUNCTUATION]
    is_russian = all(letter in _COMMONEST_FIRST for letter in letters)
    if len(re.findall("[A-Za-z]", word)) > 1:
        return 10 if not is_russian and "".join(letters).isalpha() else 0
    if not is_russian:
        return -20 * len(letters)
    usual_case = word.islower() or word.istitle() or word.isupper()
    return (
        sum(24 - _COMMONEST_FIRST.index(letter) for letter in letters) if usual_case else -10 * len(letters)
    )
