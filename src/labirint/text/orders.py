"""An order read back to its player. These are clauses, with no capital letter or full stop."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from labirint.games.conditions import MAX_DEPTH, Follow, If, Until, depth_of
from labirint.games.program import Order
from labirint.games.steps import MOVES, WAIT, Attack, Move, Step
from labirint.orders import quote
from labirint.text.catalogue import say
from labirint.text.words import words_of

_LONGEST_LOOP = 12
_MOST_PARTS = 100
_MOST_LEFT_OUT = 5


def describe_order(language: str, order: Order, stops: Mapping[str, bool] | None = None) -> str:
    """`stops` are the seat's stops that differ from the defaults, from before the order or after it."""
    parts = []
    if order.cancel or order.resign:
        parts.append(say(language, "order-cancel" if order.cancel else "order-resign"))
    if order.explore:
        parts.append(say(language, "order-explore", count=order.explore))
    if order.steps:
        steps = describe_steps(language, order.steps)
        parts.append(say(language, "order-append", steps=steps) if order.append else steps)
    parts += _describe_stops(language, order.stops)
    standing = {stop: is_set for stop, is_set in (stops or {}).items() if stop not in order.stops}
    if standing and not order.resign:
        parts.append(say(language, "order-standing", stops=", ".join(_describe_stops(language, standing))))
    if order.left_out:
        talk = [say(language, "order-quoted", word=quote(said)) for said in order.left_out[:_MOST_LEFT_OUT]]
        more = " …" * (len(order.left_out) > _MOST_LEFT_OUT)
        parts.append(say(language, "order-left-out", talk=", ".join(talk) + more))
    return "; ".join(parts)


def _describe_stops(language: str, stops: Mapping[str, bool]) -> list[str]:
    return [
        say(language, "order-stop-on" if is_set else "order-stop-off", stop=stop)
        for stop, is_set in stops.items()
    ]


def describe_steps(language: str, steps: Sequence[Step], total: int = 0) -> str:
    """Repeats are folded, as in "north ×3, (east, south) ×4", and a very long tail is only counted.

    `total` is the length of the whole program, if `steps` are only its beginning.
    """
    if total <= len(steps) == 1 and isinstance(steps[0], If):
        return _describe_branches(language, steps[0], MAX_DEPTH)
    return _describe_steps(language, steps, MAX_DEPTH, total)


def _describe_steps(
    language: str, steps: Sequence[Step], room: int, total: int = 0, *, is_branch: bool = False
) -> str:
    """`room` is how many more brackets may be opened, if the words are to be read as an order again."""
    total = max(total, len(steps))
    may_fold = depth_of(steps) < room
    turns = [_describe_turn(language, step, room - may_fold) for step in steps]
    if total == len(turns) == 1:
        return turns[0]
    comma = "; " if not is_branch and any("," in turn for turn in turns) else ", "
    parts: list[str] = []
    told = 0
    for loop, times in islice(_loops(turns) if may_fold else (([turn], 1) for turn in turns), _MOST_PARTS):
        text = comma.join(loop)
        is_compound = (
            len(loop) > 1 or "," in text or steps[told].has_amounts or isinstance(steps[told], Until | Follow)
        )
        parts.append(text if times == 1 else f"({text}) ×{times}" if is_compound else f"{text} ×{times}")
        told += len(loop) * times
    tail = f" {say(language, 'order-more-steps', count=total - told)}" if told < total else ""
    return comma.join(parts) + tail


def _loops(turns: list[str]) -> Iterator[tuple[list[str], int]]:
    """Cut the turns into loops and their repeats, each time taking the loop that covers most."""
    start = 0
    while start < len(turns):
        length, times = 1, 1
        for size in range(1, min(_LONGEST_LOOP, (len(turns) - start) // 2) + 1):
            end = start + size
            while end < len(turns) and turns[end] == turns[end - size]:
                end += 1
            repeats = (end - start) // size
            if repeats > 1 and size * repeats > length * times:
                length, times = size, repeats
        yield turns[start : start + length], times
        start += length * times


def _describe_turn(language: str, step: Step, room: int) -> str:
    if isinstance(step, If):
        return f"({_describe_branches(language, step, room - 1)})"
    if not isinstance(step, Until):
        return _describe_step(language, step)
    steps = _describe_steps(language, step.steps, room - 1)
    is_bare = len(step.steps) == 1 and step.steps[0] in (*MOVES, WAIT)
    return (
        f"{steps if is_bare else f'({steps})'} {_describe_condition(language, 'order-until', step.condition)}"
    )


def _describe_branches(language: str, step: If, room: int) -> str:
    then, otherwise = (
        _describe_steps(language, way, room, is_branch=True) for way in (step.then, step.otherwise)
    )
    text = f"{_describe_condition(language, 'order-if', step.condition)}: {then}"
    return f"{text}, {say(language, 'order-otherwise-word')} {otherwise}" if otherwise else text


@lru_cache(maxsize=64)
def _describe_condition(language: str, message: str, condition: str) -> str:
    return say(language, message, condition=condition)


@lru_cache(maxsize=1024)
def _describe_step(language: str, step: Step) -> str:
    if isinstance(step, Follow):
        return say(language, "order-follow", way=step.direction.name)
    if isinstance(step, Move | Attack):
        parts = [] if step.shoot is None else [say(language, "order-shoot", way=step.shoot.name)]
        if step.axe is False:
            parts.append(say(language, "order-no-axe"))
        elif step.axe is not None:
            parts.append(say(language, "order-axe", way=step.axe.name))
        if isinstance(step, Move):
            parts.append(say(language, "order-go" if parts else "order-move", way=step.direction.name))
        return ", ".join(parts)
    return words_of(step.game).step(language, step) if step.game else say(language, "order-wait")
