"""Counts: how they are written, and which step each one repeats."""

from collections.abc import Sequence
from typing import NamedTuple

from labirint.games.program import MAX_STEPS
from labirint.orders.tokens import Kind, Token, pattern, refusal, shape_of

LEFT, RIGHT = -1, 1

_UNITS = (Kind.TIMES, Kind.TURNS, Kind.CELLS)
_COUNT = pattern(
    """COUNT | (?: SIGN NUMBER | NUMBER (?: COMMA? NUMBER){0,2} (?: SIGN (?! NUMBER))?)
    (?: AGAIN? [TIMES TURNS CELLS])?"""
)
_STICKY = frozenset({Kind.WAY, Kind.LETTER, Kind.RUN, Kind.OPEN, Kind.CLOSE, Kind.WAIT})


class Count(NamedTuple):
    """`leans` is the side that the count is written against: "3n" and "n x3" leave no doubt.

    `is_more` is for "3 more times", which needs no step of its own.
    """

    number: int
    unit: Kind | None
    leans: int
    is_more: bool


def gather_counts(tokens: list[Token]) -> list[Token]:
    """Make one token of each count's numbers, sign and unit."""
    shape = shape_of(tokens)
    gathered: list[Token] = []
    place = 0
    while match := _COUNT.search(shape, place):
        start, end = match.span()
        end = _end_of_number(tokens, start, end)
        gathered += tokens[place:start]
        gathered.append(_count(tokens, start, end))
        place = end
    return gathered + tokens[place:]


def _end_of_number(tokens: list[Token], start: int, end: int) -> int:
    """Number words add up while they fall in size: "twenty-five" is one count, and "two three" is not."""
    last = start + (tokens[start].kind is Kind.SIGN)
    for place in range(last + 1, end):
        token, previous = tokens[place], tokens[last]
        if token.kind is Kind.NUMBER:
            room = 100 if previous.value >= 100 else 10 if previous.value >= 20 else 0
            is_joined = place == last + 1 or tokens[place - 1].text == "-"
            if not (is_joined and token.word and previous.word and 0 < token.value < room):
                return last + 1
            last = place
    return end


def _count(tokens: list[Token], start: int, end: int) -> Token:
    parts = tokens[start:end]
    first, last = parts[0], parts[-1]
    number = sum(part.value for part in parts if part.kind in (Kind.NUMBER, Kind.COUNT))
    if number < 1:
        raise refusal("order-count-whole", parts)
    if number > MAX_STEPS:
        raise refusal("order-count-large", parts, limit=MAX_STEPS)
    is_times = first.kind is Kind.COUNT or Kind.SIGN in (first.kind, last.kind)
    unit = last.kind if last.kind in _UNITS else Kind.TIMES if is_times else None
    before, after = tokens[max(start - 1, 0)], tokens[min(end, len(tokens) - 1)]
    touches_left = before.end == first.start and before.kind in _STICKY
    touches_right = after.start == last.end and after.kind in _STICKY
    leans = LEFT if first.kind is Kind.SIGN else touches_right - touches_left
    count = Count(number, unit, leans, is_more=len(parts) > 2 and parts[-2].kind is Kind.AGAIN)
    return Token(Kind.COUNT, first.source, first.start, last.end, value=count)


def bind(counts: Sequence[tuple[Token, int | None, int | None]]) -> dict[int, Token]:
    """Give each count to the step on its left or right, at most one to a step, if there is just one way.

    The counts come in order, each with the places of its neighbouring steps. The answer is by place.
    """
    choices = []
    for token, left, right in counts:
        leans = token.value.leans
        if leans == LEFT and left is not None:
            right = None
        elif leans == RIGHT and right is not None:
            left = None
        choices.append((token, [place for place in (left, right) if place is not None]))
    bound: dict[int, Token] = {}
    # A count with one choice settles its neighbour's, so one sweep each way settles all that can be.
    for token, places in (*choices, *reversed(choices)):
        places[:] = [place for place in places if bound.get(place, token) is token]
        if not places:
            raise refusal("order-count-alone", token)
        if len(places) == 1:
            bound[places[0]] = token
    for token, places in choices:
        if len(places) > 1:
            raise refusal("order-count-two-ways", token)
    return bound
