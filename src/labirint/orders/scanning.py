"""Characters to tokens: words, numbers, arrows and punctuation, as phones and forums write them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise, takewhile

from labirint.board import DIRECTIONS
from labirint.errors import OrderError
from labirint.games.program import MAX_STEPS
from labirint.orders import conditions, vocabulary
from labirint.orders.tokens import Kind, Token, refusal, refusal_at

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
        ("\"'`«»„“”‘_", Kind.FILLER),
    )
    for sign in signs
}
_UNCLEAR_SIGNS = dict.fromkeys("↖↗↘↙⬈⬉⬊⬋", "order-diagonal") | {"?": "order-question"}
_SURE_MOVES = frozenset({Kind.LETTER, Kind.RUN})
_BETWEEN_MOVES = frozenset({Kind.COMMA, Kind.THEN, Kind.LINE, Kind.NUMBER, Kind.OPEN, Kind.CLOSE})
_WORDS_TO_COME = 10
_LONGEST_REMEMBERED = 30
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


def scan(text: str, own: Mapping[str, list[vocabulary.Entry]] | None = None) -> list[Token]:
    """A game's `own` phrases go first. Raises OrderError at the first thing that is not known."""
    pieces = _pieces(text)
    tokens: list[Token] = []
    place = 0
    while place < len(pieces):
        token, length = pieces[place], 1
        if own and token.word in own and (phrase := _own_phrase(own[token.word], pieces, place)):
            token, length = phrase
        elif token.word in conditions.STARTS and (condition := conditions.condition_at(pieces, place)):
            token, length = condition
        elif token.word in vocabulary.PHRASE_STARTS or token.kind is Kind.UNCLEAR:
            token, length = _longest_entry(text, pieces, place)
        if token.kind is Kind.UNCLEAR:
            raise _unclear(pieces, place, token, tokens)
        tokens.append(token)
        place += length
    return tokens


def _own_phrase(entries: list[vocabulary.Entry], pieces: list[Token], place: int) -> tuple[Token, int] | None:
    for word, kind, value in entries:
        said = pieces[place : place + word.count(" ") + 1]
        if " ".join(piece.word for piece in said) == word:
            return Token(kind, said[0].source, said[0].start, said[-1].end, word, value), len(said)
    return None


def _unclear(pieces: list[Token], place: int, token: Token, before: list[Token]) -> OrderError:
    if token.value == "order-condition":
        # The fault is in what follows "until", so the whole condition is quoted.
        words = takewhile(lambda piece: piece.word.isalpha(), pieces[place : place + _WORDS_TO_COME])
        return refusal("order-condition", [token, *words])
    if token.value:
        return refusal(token.value, token)
    error = vocabulary.unknown(token)
    phrase = takewhile(lambda word: word.word.isalpha(), reversed(before[-_WORDS_TO_COME:]))
    head = next((word for word in phrase if word.kind is Kind.IF), None)
    return refusal("order-condition", [head, token]) if head and "guess" not in error.arguments else error


def _pieces(text: str) -> list[Token]:
    in_russian = vocabulary.has_cyrillic(text)
    pieces: list[Token] = []
    # A letter is a move unless a word uses it up, so a row of too many is refused before its end is read.
    sure_steps = 0
    for match in _PIECE.finditer(text):
        for piece in _read_piece(match, in_russian):
            if piece.kind in _SURE_MOVES:
                sure_steps += len(piece.value)
            elif piece.kind not in _BETWEEN_MOVES:
                sure_steps -= 1
            pieces.append(piece)
        if sure_steps > MAX_STEPS + _WORDS_TO_COME:
            raise refusal("order-too-many-steps", pieces[-1], limit=MAX_STEPS)
    return pieces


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
        raise refusal_at("order-count-whole", piece.string, start, end)
    elif piece.lastgroup == "arrows":
        ways = tuple(_ARROWS[arrow] for arrow in typed)
        yield Token(Kind.RUN if len(ways) > 1 else Kind.LETTER, piece.string, start, end, "", ways)
    elif piece.lastgroup == "then":
        yield Token(Kind.THEN, piece.string, start, end)
    elif typed in _SIGNS:
        yield Token(_SIGNS[typed], piece.string, start, end, typed)
    else:
        raise refusal_at(_UNCLEAR_SIGNS.get(typed, "order-unknown"), piece.string, start, end)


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
    return (_short_entry if len(typed) <= _LONGEST_REMEMBERED else _any_entry)(typed, in_russian)


def _any_entry(typed: str, in_russian: bool) -> tuple[str, vocabulary.Entry | None]:
    word = vocabulary.spelling(typed, in_russian)
    entry = vocabulary.look_up(word)
    # With its apostrophe gone, "n's" would be a run of letters.
    return word, None if "'" in typed and word not in vocabulary.ENTRIES else entry


_short_entry = lru_cache(maxsize=2048)(_any_entry)


def _longest_entry(text: str, pieces: list[Token], place: int) -> tuple[Token, int]:
    """The token that starts here, and how many pieces make it: "blow up" and «кого-то» are one each."""
    first = pieces[place]
    words, end, longest = first.word, place + 1, None
    while words in vocabulary.PHRASE_STARTS and end < len(pieces):
        words += f" {pieces[end].word}"
        end += 1
        if entry := vocabulary.PHRASES.get(words):
            longest = (
                Token(entry.kind, text, first.start, pieces[end - 1].end, entry.word, entry.value),
                end - place,
            )
    if longest:
        return longest
    if first.kind is Kind.UNCLEAR and not first.value and (entry := vocabulary.look_up_stem(first.word)):
        first.kind, first.value = entry.kind, entry.value
    elif first.value == "order-diagonal" and (whole := re.compile(r"[\w-]+").match(text, first.start)):
        first.end = whole.end()
    return first, 1
