"""What phones and forums put around an order."""

import re
import unicodedata
from functools import lru_cache

# One mark at a time: normalising a long pile of them at once takes quadratic time.
_DECOMPOSED = re.compile("\\w[\u0302-\u036f]")
# Stress marks, and what dresses an emoji.
_ORNAMENTS = frozenset("\u0300\u0301\ufe0e\ufe0f\u20e3🏻🏼🏽🏾🏿")
_LOOKALIKE_SIGNS = {"’": "'", "ʼ": "'", "➕": "+", "‑": "-"}
_DECORATION = re.compile(r"\[/?[iu]\]|\[b\](?=.{0,999}\[/b\])|\[/b\]|\*\*|^[ \t]*\*(?= )|-ка\b", re.I | re.M)
# In Russian, one bracket after the last word is a smile too.
_SMILE = re.compile(r"[:;]-?\)+|\){2,}|(?<=[а-яё]{2})\)\Z", re.I)
_LIST_MARK = r"(?:(?:ход|шаг|turn|step|move) ?([0-9]{1,5}) ?[:.)]|([0-9]{1,5})[.)](?![0-9]))(?=[ \t]*\S)"
_LIST_MARKS = (re.compile(rf"^[ \t]*{_LIST_MARK}", re.I | re.M), re.compile(rf"(?<!\S){_LIST_MARK}", re.I))


def tidy(text: str) -> str:
    """The order with plain letters and spaces, and with no markup, smiles or list numbers."""
    if not text.isascii():
        text = "".join(map(_plain, _DECOMPOSED.sub(lambda pair: unicodedata.normalize("NFC", pair[0]), text)))
    text = _DECORATION.sub(" ", text).strip()
    if "(" not in text:
        text = _SMILE.sub(" ", text)
    return _without_list_numbers(text)


@lru_cache(maxsize=1024)
def _plain(sign: str) -> str:
    if sign in _ORNAMENTS or unicodedata.category(sign) == "Cf":
        return ""
    plain = _LOOKALIKE_SIGNS.get(sign) or unicodedata.normalize("NFKC", sign)
    # A few signs stand for whole words, which would make the order far longer than its limit.
    return plain if len(plain) == 1 else "." if sign in "…‼" else sign


def _without_list_numbers(text: str) -> str:
    """A list counts up from 1, and starts the order, a line or what follows a colon."""
    for marks in _LIST_MARKS:
        found = list(marks.finditer(text))
        numbers = [int(mark[1] or mark[2]) for mark in found]
        if len(found) > 1 and numbers == list(range(1, len(found) + 1)):
            before = text[: found[0].start()].rstrip(" ")
            if not before or before[-1] in ":+\n":
                return marks.sub(";", text)
    first = _LIST_MARKS[0].match(text)
    return text[first.end() :] if first and int(first[1] or first[2]) == 1 else text
