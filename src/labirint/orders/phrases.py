"""Brackets, phrases, and the deeds of one phrase with their counts."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from labirint.errors import OrderError
from labirint.orders.counts import bind
from labirint.orders.grammar import Clause, Deed, clauses_of
from labirint.orders.tokens import Kind, Token, refusal

MAX_DEPTH = 10

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
# Where several marks come together, the strongest speaks for them.
_BREAKS = (Kind.AND, Kind.COMMA, Kind.COLON, Kind.THEN)
_UNCOUNTED = (Deed.GO, Deed.COUNT, Deed.STOPS, Deed.THREE_STOPS)


class Act(NamedTuple):
    clause: Clause
    times: int


class Phrase(NamedTuple):
    """`after` is the mark that the phrase follows. `verb` is its verb of going, if it has one."""

    after: Kind
    acts: list[Act]
    verb: Token | None


def nest(tokens: list[Token]) -> list[Token]:
    """Make one token of each bracket."""
    levels: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind is Kind.OPEN:
            if len(levels) > MAX_DEPTH:
                raise OrderError("order-too-deep", limit=MAX_DEPTH)
            levels.append([token])
        elif token.kind is Kind.CLOSE:
            if len(levels) == 1 or _CLOSERS[levels[-1][0].text] != token.text:
                raise refusal("order-bracket", token)
            opener, *inside = levels.pop()
            levels[-1].append(replace(opener, kind=Kind.BRACKET, end=token.end, value=inside))
        else:
            levels[-1].append(token)
    if len(levels) > 1:
        raise refusal("order-bracket", levels[-1][0])
    return levels[0]


def phrases_of(tokens: list[Token]) -> Iterator[Phrase]:
    after = Kind.THEN
    words: list[Token] = []
    for token in tokens:
        if token.kind not in _BREAKS:
            words.append(token)
        elif words:
            yield _phrase(after, words)
            after, words = token.kind, []
        else:
            after = max(after, token.kind, key=_BREAKS.index)
    if words:
        yield _phrase(after, words)


def _phrase(after: Kind, words: list[Token]) -> Phrase:
    clauses = [clause for clause in clauses_of(words) if clause.deed is not Deed.NOTHING]
    # "No axe" stands aside, so that the count in "east without the axe twice" finds its move.
    places = [place for place, clause in enumerate(clauses) if clause.deed is not Deed.NO_BLOW]
    counts = bind(list(_counts_with_neighbours(clauses, places)))
    acts = [
        Act(clause, _times(clause, counts.get(place)))
        for place, clause in enumerate(clauses)
        if clause.deed not in (Deed.GO, Deed.COUNT)
    ]
    for word in words:
        if (word.kind is Kind.AGAIN and not acts) or (
            word.kind is Kind.REPEAT and not len(acts) == len(counts) == 1
        ):
            raise refusal("order-repeat-what", word)
    return Phrase(after, acts, next((tokens[0] for deed, tokens in clauses if deed is Deed.GO), None))


def _counts_with_neighbours(
    clauses: list[Clause], places: list[int]
) -> Iterator[tuple[Token, int | None, int | None]]:
    def deed_at(index: int) -> Deed:
        return clauses[places[index]].deed if 0 <= index < len(places) else Deed.COUNT

    def step_at(index: int) -> int | None:
        return None if deed_at(index) in _UNCOUNTED else places[index]

    for index, place in enumerate(places):
        deed, tokens = clauses[place]
        if deed is Deed.COUNT:
            left = step_at(index - 1)
            right = step_at(index + 1 + (deed_at(index + 1) is Deed.GO))
            # A verb starts a new step, unless nothing follows it: «на север иду 3 раза».
            if right is None and deed_at(index - 1) is Deed.GO and deed_at(index - 2) is Deed.MOVE:
                left = places[index - 2]
            yield tokens[0], left, right
        elif deed in (Deed.SHOT, Deed.BOMB):
            yield from ((token, place, None) for token in tokens if token.kind is Kind.COUNT)


def _times(clause: Clause, count: Token | None) -> int:
    if count is None:
        return 1
    number: int = count.value.number
    if clause.deed in (Deed.SHOT, Deed.BLOW) and number > 1:
        raise refusal("order-two-shots" if clause.deed is Deed.SHOT else "order-two-blows", count)
    # A bomb does not fly two cells, and "drop arrows x2" may mean two arrows.
    is_distance = count.value.unit is Kind.CELLS and clause.deed is Deed.BOMB and number > 1
    is_amount = clause.deed in (Deed.DROP, Deed.THROW) and (
        count.value.unit is not Kind.TIMES or clause.tokens[-1].kind is Kind.ARROWS
    )
    if is_distance or is_amount:
        raise refusal("order-misplaced", count)
    return number
