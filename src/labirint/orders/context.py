"""Words that mean one thing or another by their neighbours. After this, every token counts."""

import re
from collections.abc import Iterator
from dataclasses import replace

from labirint.orders.counts import gather_counts
from labirint.orders.tokens import Kind, Token, pattern, refusal, shape_of
from labirint.orders.vocabulary import PAGE_WORDS

_SILENT = frozenset({Kind.FILLER, Kind.NOUN, Kind.TIMES, Kind.TURNS, Kind.CELLS, Kind.FIRST})
_PLACES = frozenset(
    {Kind.NOUN, Kind.CELLS, Kind.WALL, Kind.VOLCANO, Kind.GROUND, Kind.BEAST, Kind.TARGET, Kind.SIGHT}
)
_ATTACKS = frozenset({Kind.SHOOT, Kind.STRIKE, Kind.BLAST, Kind.BOMB, Kind.AXE, Kind.ARROW, Kind.BOW})
_INSTRUMENTAL = ("ом", "ем", "ой", "ами", "ью", "лука", "топора")
_GENITIVE = ("а", "ой", "ей", "го", "верху", "низу")
_HALF_ADVERBS = ("лево", "право", "верх", "низ", "верху", "низу")
_ADJECTIVE = ("ый", "ий", "ую", "юю", "ое", "ее", "ом", "ем", "ой", "ей")
_END = Token(Kind.THEN, "", -1, -1)
_PAIR = pattern("[WAY LETTER] THEN? COMMA [WAY LETTER]")
_PUT_DOWN = pattern("DROP (?:FILLER|ALL|COUNT|AND|ARROWS|ARROW|AXE|RING)++ WAY")
_WAIT_SAID_TWICE = pattern("STAY GROUND? [COMMA AND]? WAIT | WAIT GROUND? [COMMA AND]? STAY")
_IN_A_STEPS_PLACE = pattern(
    """[WAY LETTER RUN] COMMA (?P<word> [FILLER NOUN GO]) (?= COMMA [WAY LETTER RUN COUNT])
    | [LETTER RUN] (?P<letter> [FILLER COMMA]) (?= [LETTER RUN])"""
)
_ONTO = re.compile(" (?:into|onto|на|в) ", re.IGNORECASE)
_AFTER_A_FALSE_START = (Kind.COMMA + Kind.GO, Kind.COMMA + Kind.FILLER)
_DIRECTION = pattern("WAY|LETTER|RUN|SIDE")
_BREAK = pattern("COMMA|AND|THEN|LINE")


def settle(text: str, tokens: list[Token]) -> list[Token]:
    _refuse_dashed_diagonal(text, tokens)
    tokens = gather_counts(tokens)
    shape = shape_of(tokens)
    _refuse_out_of_order(tokens, shape)
    _refuse_filler_in_a_steps_place(tokens, shape)
    for match in _PUT_DOWN.finditer(shape):
        verb, last = tokens[match.start()], tokens[match.end() - 1]
        if last.word == "down" and verb.word in ("put", "lay", "set"):
            last.kind = Kind.GROUND
    tokens = list(_read_prepositions(tokens))
    _refuse_unclear_neighbours(tokens)
    tokens = [token for token in tokens if token.kind not in _SILENT]
    if twice := _WAIT_SAID_TWICE.search(shape_of(tokens)):
        raise refusal("order-two-readings", tokens[twice.start() : twice.end()])
    return [
        token
        for before, token, after in zip([_END, *tokens], tokens, [*tokens[1:], _END], strict=False)
        if not _is_aside(before, token, after)
    ]


def _is_aside(before: Token, token: Token, after: Token) -> bool:
    """Words that add nothing to a direction: "straight north", "north onto the volcano"."""
    if token.kind is Kind.STRAIGHT:
        if after.kind is Kind.VOLCANO or (after.kind is Kind.WAY and after.word not in PAGE_WORDS):
            return True
        raise refusal("order-relative", token)
    is_place = token.kind is Kind.VOLCANO and before.kind is Kind.WAY
    return is_place and _ONTO.match(token.source, before.end) is not None


def _refuse_dashed_diagonal(text: str, tokens: list[Token]) -> None:
    """Two words, as in "north-east", make a diagonal, but "north-south" and "north-east-south" are routes."""
    if "-" not in text:
        return
    for first, last in _dashed_pairs(tokens):
        is_across = (first.value[0] - last.value[0]) % 2
        is_named_so = first.kind is Kind.WAY or first.value[0] % 2 == 0
        is_alone = "-" not in (text[first.start - 1 : first.start], text[last.end : last.end + 1])
        if is_across and is_named_so and is_alone and text[first.end : last.start] in ("-", ".-"):
            raise refusal("order-diagonal", text[first.start : last.end])


def _dashed_pairs(tokens: list[Token]) -> Iterator[tuple[Token, Token]]:
    shape = shape_of(tokens)
    for place, token in enumerate(tokens):
        if match := _PAIR.match(shape, place):
            yield token, tokens[match.end() - 1]


def _refuse_out_of_order(tokens: list[Token], shape: str) -> None:
    """In "north, but first east" and "go east, shooting north", what is done first is said last."""
    moved = _DIRECTION.search(shape)
    if not moved:
        return
    phrase_end = _BREAK.search(shape, moved.end())
    is_narrated = any(token.kind is Kind.GO and token.word.endswith("ing") for token in tokens)
    for place in range(moved.end(), len(tokens)):
        token = tokens[place]
        if token.kind is Kind.FIRST and phrase_end and place > phrase_end.start():
            raise refusal("order-out-of-order", token)
        is_participle = token.word in ("shooting", "firing", "bombing", "blasting", "blowing up", "swinging")
        if is_participle and not is_narrated and tokens[place - 1].kind not in (Kind.NO, Kind.NOT):
            raise refusal("order-out-of-order", token)


def _refuse_filler_in_a_steps_place(tokens: list[Token], shape: str) -> None:
    """In "up, let, down" and "w a s" a harmless word is more likely a slip for a step."""
    for match in _IN_A_STEPS_PLACE.finditer(shape):
        token, after = tokens[match.end() - 1 : match.end() + 1]
        if token.word.isalpha() and (after.text == "," if match["word"] else len(token.word) == 1):
            raise refusal("order-misplaced", token)


def _read_prepositions(tokens: list[Token]) -> Iterator[Token]:
    """«в» and «с» are directions only where they cannot be prepositions."""
    padded = [_END, *tokens, _END, _END]
    is_side = False
    for before, token, after, beyond in zip(padded, tokens, padded[2:], padded[3:], strict=False):
        kind: Kind | None = token.kind
        if token.kind is Kind.LETTER and token.word in ("в", "с"):
            kind = _read_v(before, token, after) if token.word == "в" else _read_s(token, after, beyond)
        if is_side and kind is Kind.WAY:
            kind, is_side = Kind.SIDE, False
        elif is_side and kind not in _SILENT:
            raise refusal("order-misplaced", before)
        if kind is Kind.FROM:
            is_side = after.kind in (Kind.WAY, Kind.FILLER) and beyond.kind is not Kind.BOW
            if not is_side and Kind.BOW not in (after.kind, beyond.kind):
                raise refusal("order-misplaced", token)
        elif kind:
            yield token if kind is token.kind else replace(token, kind=kind)


def _read_v(before: Token, letter: Token, after: Token) -> Kind | None:
    if after.kind in _PLACES:
        return None
    if after.kind is Kind.WAY:
        follows_verb = before.kind in _ATTACKS or before.kind is Kind.GO
        if follows_verb or after.word in _HALF_ADVERBS or after.word.endswith(_ADJECTIVE):
            return None
        raise refusal("order-preposition", [letter, after])
    if after.kind is Kind.LETTER and before.kind in _ATTACKS:
        raise refusal("order-preposition", [letter, after])
    return Kind.LETTER


def _read_s(letter: Token, after: Token, beyond: Token) -> Kind | None:
    if after.kind is Kind.WAY:
        if after.word.endswith(_GENITIVE):
            return Kind.FROM
        raise refusal("order-preposition", [letter, after])
    if after.kind is Kind.NOUN:
        return Kind.FROM if beyond.kind is Kind.WAY and after.word == "стороны" else Kind.WITH
    if after.word.endswith(_INSTRUMENTAL) and after.kind not in (Kind.THEN, Kind.FILLER):
        return Kind.WITH
    return Kind.WITH if after.kind in _PLACES else Kind.LETTER


def _refuse_unclear_neighbours(tokens: list[Token]) -> None:
    # "Right, I go north" may only clear the throat.
    if tokens and tokens[0].word == "right" and shape_of(tokens[1:3]) in _AFTER_A_FALSE_START:
        raise refusal("order-two-readings", tokens[:3])
    before = earlier = _END
    for token in tokens:
        if token.kind is Kind.COUNT and before.word == "по":
            raise refusal("order-two-readings", [before, token])
        if token.kind in (Kind.FILLER, Kind.NOUN) and token.word != "по":
            continue
        if _is_turning(before, token):
            raise refusal("order-relative", [before, token])
        if token.kind is Kind.WAY and before.kind is Kind.WAY:
            _refuse_unclear_pair(earlier, before, token)
        if token.text == "→" and before.kind in (Kind.WAY, Kind.LETTER, Kind.RUN) and before.word:
            raise refusal("order-arrow-or-then", [before, token])
        earlier, before = before, token


def _is_turning(first: Token, second: Token) -> bool:
    if first.word == "turn":
        return second.kind in (Kind.WAY, Kind.LETTER)
    return second.word == "turn" and first.word in ("left", "right")


def _refuse_unclear_pair(earlier: Token, first: Token, second: Token) -> None:
    # "Up north" is one move, or two.
    if first.value == second.value and (first.word in PAGE_WORDS) != (second.word in PAGE_WORDS):
        raise refusal("order-two-readings", [first, second])
    # "Shoot north east" is a diagonal shot, or a shot and a move.
    is_diagonal = first.value[0] % 2 == 0 and second.value[0] % 2 == 1 and second.start == first.end + 1
    if is_diagonal and earlier.kind in _ATTACKS:
        raise refusal("order-two-readings", [earlier, first, second])
