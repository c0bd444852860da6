"""Brackets, phrases, and the deeds of one phrase with their counts."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from labirint.games.conditions import MAX_DEPTH
from labirint.orders.counts import bind
from labirint.orders.grammar import Clause, Deed, clauses_of
from labirint.orders.tokens import Kind, Token, pattern, refusal, shape_of

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
# Where several marks come together, the strongest speaks for them.
_BREAKS = (Kind.AND, Kind.COMMA, Kind.COLON, Kind.THEN)
_UNCOUNTED = (Deed.GO, Deed.COUNT, Deed.STOPS, Deed.THREE_STOPS, Deed.UNTIL)
_STEPLESS = pattern("[GO CONTINUE COUNT UNTIL AGAIN]+")
_LOOPED = (Deed.MOVE, Deed.BRACKET, Deed.REFERENCE, Deed.AGAIN, Deed.WAIT)


class Act(NamedTuple):
    clause: Clause
    times: int
    until: Token | None = None
    counted_by: Token | None = None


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
                raise refusal("order-too-deep", token, limit=MAX_DEPTH)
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
    shape = shape_of(words)
    if _STEPLESS.fullmatch(shape):
        clauses = _with_step_before(clauses, words)
    counts = bind(list(_counts_with_neighbours(clauses))) if Kind.COUNT in shape else {}
    acts = [
        Act(clause, _times(clause, counts.get(place)), counted_by=counts.get(place))
        for place, clause in enumerate(clauses)
        if clause.deed not in (Deed.GO, Deed.COUNT)
    ]
    if loops := shape.count(Kind.UNTIL):
        acts = _with_loops(acts)
    if Kind.REPEAT in shape and not len(acts) == len(counts) + loops == 1:
        raise refusal("order-repeat-what", words[shape.index(Kind.REPEAT)])
    if Kind.AGAIN in shape and not acts:
        raise refusal("order-repeat-what", words[shape.index(Kind.AGAIN)])
    return Phrase(after, acts, next((tokens[0] for deed, tokens in clauses if deed is Deed.GO), None))


def _with_step_before(clauses: list[Clause], words: list[Token]) -> list[Clause]:
    """With no step of its own, "again" or "keep going until …" takes the one before."""
    has_until = words[-1].kind is Kind.UNTIL
    again = [word for word in words if word.kind is Kind.AGAIN or (word.kind is Kind.CONTINUE and has_until)]
    again += [word for word in words if word.kind is Kind.COUNT and word.value.is_more]
    if not again:
        return clauses
    # «Опять!» alone is a complaint.
    if again[0].word == "опять" and not clauses:
        raise refusal("order-repeat-what", again[0])
    # "One more step" is a move even after a bomb.
    goes = any(word.kind is Kind.COUNT and word.value.unit is Kind.CELLS for word in words)
    goes = goes or any(clause.deed is Deed.GO for clause in clauses)
    step = Clause(Deed.REFERENCE if goes else Deed.AGAIN, again[:1])
    return [step, *(clause for clause in clauses if clause.deed is not Deed.GO)]


def _with_loops(acts: list[Act]) -> list[Act]:
    """Give each "until" the step before it, or the one after it in a phrase that starts with "until"."""
    leads = acts[0].clause.deed is Deed.UNTIL
    looped: list[Act] = []
    for place, act in enumerate(ordered := acts[::-1] if leads else acts):
        if act.clause.deed is not Deed.UNTIL:
            looped.append(act)
            continue
        until = act.clause.tokens[0]
        if not looped or looped[-1].until or looped[-1].times > 1:
            raise refusal("order-until-what", until)
        step = looped[-1]
        # A corridor is followed to its fork or its end anyway.
        if step.clause.deed is Deed.FOLLOW and (
            until.value == "fork" or until.text.endswith(("конца", "end"))
        ):
            continue
        # Only a wall is sure to be meant for the nearest step alone.
        is_shared = len(looped) > 1 and not looped[-2].until and until.value != "wall"
        if step.clause.deed not in _LOOPED or is_shared:
            raise refusal("order-until-what", until)
        if not leads:
            _refuse_placed(until, ordered[place + 1 : place + 3])
        looped[-1] = step._replace(until=until)
    return looped[::-1] if leads else looped


def _refuse_placed(until: Token, following: list[Act]) -> None:
    """In "east until there is a wall to the north" the last word is no move."""
    if following and following[0].clause.deed is Deed.MOVE and following[-1].clause.deed is not Deed.UNTIL:
        way = following[0].clause.tokens[0]
        if until.source[until.end : way.start].lower().split()[:1] in (["to"], ["on"], ["на"], ["к"]):
            raise refusal("order-two-readings", [until, way])


def _counts_with_neighbours(clauses: list[Clause]) -> Iterator[tuple[Token, int | None, int | None]]:
    # "No axe" stands aside, so that the count in "east without the axe twice" finds its move.
    places = [place for place, clause in enumerate(clauses) if clause.deed is not Deed.NO_BLOW]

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
    if clause.deed is Deed.BLOW and number > 1:
        raise refusal("order-two-blows", count)
    # A bomb does not fly two cells, and "drop arrows x2" may mean two arrows.
    is_distance = count.value.unit is Kind.CELLS and clause.deed in (Deed.BOMB, Deed.SHOT) and number > 1
    is_amount = clause.deed in (Deed.DROP, Deed.THROW) and (
        count.value.unit is not Kind.TIMES or clause.tokens[-1].kind is Kind.ARROWS
    )
    if is_distance or is_amount:
        raise refusal("order-misplaced", count)
    return number
