"""Characters to tokens: words, numbers, arrows and punctuation, as phones and forums write them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from labirint.board import DIRECTIONS
from labirint.games.program import MAX_STEPS
from labirint.orders import vocabulary
from labirint.orders.tokens import Kind, Token, refusal

_ARROWS = {
    arrow: way
    for way, arrows in zip(
        DIRECTIONS, ("↑⬆⇧⇑▲🔼🡅👆☝", "→➡⇨⇒▶►⮕➔➜🡆👉", "↓⬇⇩⇓▼🔽🡇👇", "←⬅⇦⇐◀◄🡄👈"), strict=True
    )
    for arrow in arrows
}
_SIGNS = {
    sign: kind
    for signs, kind in (
        (",-‐–—−+•·|", Kind.COMMA),
        (".;!", Kind.THEN),
        ("&", Kind.AND),
        (":=", Kind.COLON),
        ("/\\", Kind.SLASH),
        ("\n\r\v\f\x85\u2028\u2029", Kind.LINE),
        ("([{", Kind.OPEN),
        (")]}", Kind.CLOSE),
        ("*×✕✖", Kind.SIGN),
        ("💣🧨", Kind.BOMB),
        ("🏹", Kind.BOW),
        ("🪓", Kind.AXE),
        ("💍", Kind.RING),
        ("🌋", Kind.VOLCANO),
        ("\"'`«»„“”‘_🙂😊😀😃😄😁😅😉😎🙏👍🤞🚶🏃", Kind.FILLER),
    )
    for sign in signs
}
_UNCLEAR_SIGNS = dict.fromkeys("↖↗↘↙⬈⬉⬊⬋", "order-diagonal") | {"?": "order-question"}
# Stress marks, the dots of a decomposed ё, and what dresses an emoji.
_ORNAMENTS = frozenset("\u0300\u0301\u0308\ufe0e\ufe0f\u20e3🏻🏼🏽🏾🏿")
_LETTERS = r"[^\W\d_]+"
_PIECE = re.compile(
    rf"""(?P<word>{_LETTERS}(?:'{_LETTERS})?)
    |(?P<odd_number>[0-9]+(?:[.\-–/][0-9]+|,[0-9]{{3}})|(?<!\S)[-−][0-9]+)
    |(?P<number>[0-9]+)
    |(?P<arrows>[{"".join(_ARROWS)}]+)
    |(?P<then>(?<=[\w)])\ ?[-=]{{1,2}}>(?=\ ?[\w(]))
    |(?P<sign>[^ \t])""",
    re.VERBOSE,
)
_DECORATION = re.compile(r"\[/?[iu]\]|\[b\](?=.{0,999}\[/b\])|\[/b\]|\*\*|^[ \t]*\*(?= )|-ка\b", re.I | re.M)
_SMILE = re.compile(r"[:;]-?\)+|\){2,}")
_LIST_MARK = r"(?:(?:ход|шаг|turn|step|move) ?([0-9]{1,5}) ?[:.)]|([0-9]{1,5})[.)](?![0-9]))(?=[ \t]*\S)"
_LIST_MARKS = (re.compile(rf"^[ \t]*{_LIST_MARK}", re.I | re.M), re.compile(rf"(?<!\S){_LIST_MARK}", re.I))


def tidy(text: str) -> str:
    """The order with plain letters and spaces, and with no markup, smiles or list numbers."""
    if not text.isascii():
        text = "".join(map(_plain, text.replace("и\u0306", "й").replace("И\u0306", "Й")))
    text = _DECORATION.sub(" ", text).strip()
    if "(" not in text:
        text = _SMILE.sub(" ", text)
    return _without_list_numbers(text)


@lru_cache(maxsize=1024)
def _plain(sign: str) -> str:
    if sign in _ORNAMENTS or unicodedata.category(sign) == "Cf":
        return ""
    return {"’": "'", "ʼ": "'", "➕": "+", "‑": "-"}.get(sign) or unicodedata.normalize("NFKC", sign)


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


def scan(text: str) -> list[Token]:
    """Raises OrderError at the first thing that is not known."""
    in_russian = vocabulary.has_cyrillic(text)
    pieces = [token for piece in _PIECE.finditer(text) for token in _read_piece(piece, in_russian)]
    tokens = []
    place = 0
    while place < len(pieces):
        token, length = _longest_entry(text, pieces, place)
        if token.kind is Kind.UNCLEAR:
            raise refusal(token.value, token) if token.value else vocabulary.unknown(token.text, token.word)
        tokens.append(token)
        place += length
    return tokens


def _read_piece(piece: re.Match[str], in_russian: bool) -> Iterator[Token]:
    typed, (start, end) = piece[0], piece.span()
    if piece.lastgroup == "word":
        yield from _read_word(piece, in_russian)
    elif piece.lastgroup == "number":
        # A number too long to be a count is never converted.
        digits = typed.lstrip("0") or "0"
        yield Token(
            Kind.NUMBER, piece.string, start, end, "", int(digits) if len(digits) < 9 else MAX_STEPS + 1
        )
    elif piece.lastgroup == "odd_number":
        raise refusal("order-count-whole", typed)
    elif piece.lastgroup == "arrows":
        ways = tuple(_ARROWS[arrow] for arrow in typed)
        yield Token(Kind.RUN if len(ways) > 1 else Kind.LETTER, piece.string, start, end, "", ways)
    elif piece.lastgroup == "then":
        yield Token(Kind.THEN, piece.string, start, end)
    elif typed in _SIGNS:
        yield Token(_SIGNS[typed], piece.string, start, end, typed)
    else:
        raise refusal(_UNCLEAR_SIGNS.get(typed, "order-unknown"), typed)


def _read_word(piece: re.Match[str], in_russian: bool) -> Iterator[Token]:
    """One token, or two where the sign of a count is stuck to a word, as in "nx3" and "3xn"."""
    typed, (start, end) = piece[0], piece.span()
    cuts = [start, end]
    if len(typed) > 1 and not _entry(typed, in_russian)[1]:
        if typed[-1] in "xXхХ" and piece.string[end : end + 1].isdigit():
            cuts = [start, end - 1, end]
        elif typed[0] in "xXхХ" and piece.string[start - 1 : start].isdigit():
            cuts = [start, start + 1, end]
    for left, right in pairwise(cuts):
        part = piece.string[left:right]
        word, entry = _entry(part, in_russian)
        kind, value = entry[1:] if entry else (Kind.UNCLEAR, None)
        yield Token(kind, piece.string, left, right, word, value)


def _entry(typed: str, in_russian: bool) -> tuple[str, vocabulary.Entry | None]:
    word = vocabulary.spelling(typed, in_russian)
    entry = vocabulary.look_up(word)
    # With its apostrophe gone, "n's" would be a run of letters.
    return word, None if "'" in typed and word not in vocabulary.ENTRIES else entry


def _longest_entry(text: str, pieces: list[Token], place: int) -> tuple[Token, int]:
    """The token that starts here, and how many pieces make it: "blow up" and «кого-то» are one each."""
    first = pieces[place]
    following = pieces[place : place + vocabulary.LONGEST_PHRASE]
    if first.word in vocabulary.PHRASE_STARTS or text[first.end : first.end + 1] == "-":
        for length in range(len(following), 1, -1):
            words = " ".join(piece.word for piece in following[:length]).replace(" - ", "-")
            if entry := vocabulary.ENTRIES.get(words):
                end = following[length - 1].end
                return Token(entry.kind, text, first.start, end, words, entry.value), length
    if first.kind is Kind.UNCLEAR and not first.value and (entry := vocabulary.look_up_stem(first.word)):
        first.kind = entry.kind
    elif first.value == "order-diagonal" and (whole := re.compile(r"[\w-]+").match(text, first.start)):
        first.end = whole.end()
    return first, 1
