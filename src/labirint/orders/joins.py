"""Two phrases that are clear apart, and not side by side."""

from collections.abc import Sequence

from labirint.games.steps import Move, Step
from labirint.orders.grammar import Deed
from labirint.orders.phrases import Phrase
from labirint.orders.tokens import Kind, refusal


def refuse_unclear_join(previous: Phrase, phrase: Phrase, steps: Sequence[Step]) -> None:
    """`steps` are those read so far."""
    last, first = previous.acts[-1].clause, phrase.acts[0].clause
    if phrase.after is Kind.THEN:
        # In "east, no axe, then north" the words lean to the move before, and the rule to the move after.
        is_lone_no_blow = last.deed is Deed.NO_BLOW and len(previous.acts) == 1
        if is_lone_no_blow and steps and previous.after is not Kind.THEN:
            raise refusal("order-no-axe-where", last.tokens)
        return
    _refuse_unclear_loop(previous, phrase)
    if phrase.verb:
        return
    # "Bomb north and east" is two bombs, or a bomb and a move.
    if phrase.after is Kind.AND:
        if last.deed in (Deed.SHOT, Deed.BLOW, Deed.BOMB) and first.deed is Deed.MOVE:
            raise refusal("order-and-what", first.tokens)
    # «Назад, на юг» and «на восток, по коридору» may each say one thing twice.
    elif last.deed in (Deed.REFERENCE, Deed.AGAIN) and first.deed is Deed.MOVE:
        if isinstance(steps[-1], Move) and first.tokens[0].value == (steps[-1].direction,):
            raise refusal("order-two-readings", last.tokens + first.tokens)
    elif Deed.FOLLOW in (last.deed, first.deed) and Deed.MOVE in (last.deed, first.deed):
        follow = last if last.deed is Deed.FOLLOW else first
        if len(follow.tokens) == 1 and (follow is last or follow.tokens[0].kind is Kind.CORRIDOR):
            raise refusal("order-two-readings", last.tokens + first.tokens)


def _refuse_unclear_loop(previous: Phrase, phrase: Phrase) -> None:
    """A wall ends a straight walk, but "north and east until I find something" may repeat both."""
    last, first = previous.acts[-1], phrase.acts[0]
    if last.until and last.until.end <= last.clause.tokens[0].start and last.until.value != "wall":
        raise refusal("order-until-what", last.until)
    if first.until and first.until.value != "wall" and not last.until and first.clause.deed is Deed.MOVE:
        is_apart = "," in first.until.source[first.clause.tokens[-1].end : first.until.start]
        if last.clause.deed is Deed.MOVE and not phrase.verb and (phrase.after is Kind.AND or is_apart):
            raise refusal("order-until-what", first.until)
