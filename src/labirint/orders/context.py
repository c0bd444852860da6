"""Words that mean one thing or another by their neighbours. After this, every token counts."""

import re
from collections.abc import Iterator
from dataclasses import replace

from labirint.orders.counts import gather_counts
from labirint.orders.doubts import (
    ADJECTIVE_ENDINGS,
    ATTACKS,
    refuse_doubtful_neighbours,
    refuse_doubtful_wording,
)
from labirint.orders.remarks import mark_places
from labirint.orders.tokens import NO_TOKEN, Kind, Token, pattern, refusal, shape_of
from labirint.orders.vocabulary import PAGE_WORDS, TALK

_SILENT = frozenset({Kind.FILLER, Kind.NOUN, Kind.TIMES, Kind.TURNS, Kind.CELLS, Kind.FIRST})
_PLACES = frozenset(
    {Kind.NOUN, Kind.CELLS, Kind.WALL, Kind.VOLCANO, Kind.GROUND, Kind.BEAST, Kind.TARGET, Kind.SIGHT}
)
_INSTRUMENTAL = ("ом", "ем", "ой", "ами", "ью", "лука", "топора")
_GENITIVE = ("а", "ой", "ей", "го", "верху", "низу")
_HALF_ADVERBS = ("лево", "право", "верх", "низ", "верху", "низу")
_HALF_PLACES = ("верхе", "низе", "севере", "востоке", "юге", "западе")
_PUT_DOWN = pattern("DROP (?:FILLER|ALL|COUNT|AND|ARROWS|ARROW|AXE|RING)++ WAY")
_MAY_BE_ASIDE = pattern("[STRAIGHT BACK UNTIL VOLCANO]")
_SMALL_BRACKET = pattern("OPEN [FILLER COMMA THEN]++ CLOSE")
_ONTO = re.compile(" (?:into|onto|на|в) ", re.IGNORECASE)


def settle(tokens: list[Token]) -> list[Token]:
    tokens = gather_counts(tokens)
    refuse_doubtful_wording(tokens)
    shape = shape_of(tokens)
    for match in _PUT_DOWN.finditer(shape):
        verb, last = tokens[match.start()], tokens[match.end() - 1]
        if last.word == "down" and verb.word in ("put", "lay", "set"):
            last.kind = Kind.GROUND
    for match in _SMALL_BRACKET.finditer(shape):
        inside = tokens[match.start() : match.end()]
        if any(token.value is TALK for token in inside):
            inside[0].kind = inside[-1].kind = Kind.FILLER
    if any(token.word in ("в", "с") or token.kind is Kind.FROM for token in tokens):
        tokens = list(_read_prepositions(tokens))
    refuse_doubtful_neighbours(tokens)
    mark_places(tokens)
    tokens = [token for token in tokens if token.kind not in _SILENT]
    if not _MAY_BE_ASIDE.search(shape_of(tokens)):
        return tokens
    return [
        token
        for before, token, after in zip([NO_TOKEN, *tokens], tokens, [*tokens[1:], NO_TOKEN], strict=False)
        if not _is_aside(before, token, after)
    ]


def _is_aside(before: Token, token: Token, after: Token) -> bool:
    """Words that add nothing to a direction: "straight north", "back south", "north onto the volcano"."""
    if token.kind is Kind.STRAIGHT or token.kind is Kind.BACK:
        if after.kind is Kind.VOLCANO or (after.kind is Kind.WAY and after.word not in PAGE_WORDS):
            return True
        if token.kind is Kind.STRAIGHT:
            raise refusal("order-relative", token)
        # "Back up" may be a retreat, which «обратно вверх» cannot be.
        return after.kind is Kind.WAY and not token.word.isascii()
    if token.word == "up" and after.kind is Kind.UNTIL and token.end + 1 == after.start:
        # "North up to the wall" is one walk, and "walk up to the wall" may have no direction.
        if before.kind is Kind.WAY and before.word not in PAGE_WORDS:
            return True
        if before.kind is Kind.WAY or (before.kind is Kind.GO and after.text.lower().startswith("to")):
            raise refusal("order-two-readings", [before, after])
    is_place = token.kind is Kind.VOLCANO and before.kind is Kind.WAY
    return is_place and _ONTO.match(token.source, before.end) is not None


def _read_prepositions(tokens: list[Token]) -> Iterator[Token]:
    """«в» and «с» are directions only where they cannot be prepositions."""
    padded = [NO_TOKEN, *tokens, NO_TOKEN, NO_TOKEN]
    is_side = False
    for before, token, after, beyond in zip(padded, tokens, padded[2:], padded[3:], strict=False):
        kind: Kind | None = token.kind
        if token.kind is Kind.LETTER and token.word in ("в", "с"):
            kind = _read_v(before, token, after) if token.word == "в" else _read_s(token, after, beyond)
        if is_side and kind in (Kind.WAY, Kind.SIDE):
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
    if after.kind in _PLACES or after.word in _HALF_PLACES:
        return None
    if after.kind is Kind.WAY:
        follows_verb = before.kind in ATTACKS or before.kind is Kind.GO
        if follows_verb or after.word in _HALF_ADVERBS or after.word.endswith(ADJECTIVE_ENDINGS):
            return None
        raise refusal("order-preposition", [letter, after])
    if after.kind is Kind.LETTER and before.kind in ATTACKS:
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
