"""Plain letters for whatever a phone has typed, and the way back to a place in the typed text."""

import re
import unicodedata
from functools import lru_cache

# One mark at a time: normalising a long pile of them at once takes quadratic time.
_DECOMPOSED = re.compile("\\w[\u0302-\u036f]")
# Stress marks, and what dresses an emoji.
_ORNAMENTS = frozenset("\u0300\u0301\ufe0e\ufe0f\u20e3🏻🏼🏽🏾🏿")
_LOOKALIKE_SIGNS = {"’": "'", "ʼ": "'", "➕": "+", "‑": "-"}
_UNUSUAL = re.compile("[^\x00-\x7fа-яёА-ЯЁ]")
_NO_WIDTH = "\u200b"


def tidy(typed: str) -> str:
    return "".join(_signs(typed)) if _UNUSUAL.search(typed) else typed


def typed_place(typed: str, start: int, end: int) -> tuple[int, int]:
    """Where a stretch of the tidied text was in the typed one."""
    places = [place for place, sign in enumerate(_signs(typed)) if sign] + [len(typed)]
    return places[start], places[end]


def _signs(typed: str) -> "map[str]":
    """One sign, or none, for each that was typed."""
    return map(_plain, _DECOMPOSED.sub(_composed, typed))


def _composed(pair: re.Match[str]) -> str:
    letter = unicodedata.normalize("NFC", pair[0])
    return letter + _NO_WIDTH if len(letter) == 1 else pair[0]


@lru_cache(maxsize=1024)
def _plain(sign: str) -> str:
    if sign in _ORNAMENTS or unicodedata.category(sign) == "Cf":
        return ""
    plain = _LOOKALIKE_SIGNS.get(sign) or unicodedata.normalize("NFKC", sign)
    # A few signs stand for whole words, which would make the order far longer than its limit.
    return plain if len(plain) == 1 else "." if sign in "…‼" else sign
