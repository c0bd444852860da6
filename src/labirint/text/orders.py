"""An order read back to its player. These are clauses, with no capital letter or full stop."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from labirint.games.program import Order
from labirint.games.steps import Attack, Bomb, Drop, Move, Step, Wait
from labirint.text.catalogue import say
from labirint.text.things import listed, name_things

_LONGEST_LOOP = 12
_MOST_PARTS = 100


def describe_order(language: str, order: Order) -> str:
    parts = []
    if order.cancel or order.resign:
        parts.append(say(language, "order-cancel" if order.cancel else "order-resign"))
    if order.explore:
        parts.append(say(language, "order-explore", count=order.explore))
    if order.steps:
        steps = describe_steps(language, order.steps)
        parts.append(say(language, "order-append", steps=steps) if order.append else steps)
    parts += [
        say(language, "order-stop-on" if is_set else "order-stop-off", stop=stop)
        for stop, is_set in order.stops.items()
    ]
    return "; ".join(parts)


def describe_steps(language: str, steps: Sequence[Step], total: int = 0) -> str:
    """Repeats are folded, as in "north ×3, (east, south) ×4", and a very long tail is only counted.

    `total` is the length of the whole program, if `steps` are only its beginning.
    """
    total = max(total, len(steps))
    if total == len(steps) == 1:
        return _describe_step(language, steps[0])
    turns = [_describe_step(language, step) for step in steps]
    comma = "; " if any("," in turn for turn in turns) else ", "
    parts: list[str] = []
    told = 0
    for loop, times in islice(_loops(turns), _MOST_PARTS):
        text = comma.join(loop)
        is_compound = len(loop) > 1 or "," in text or isinstance(steps[told], Drop)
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


@lru_cache(maxsize=1024)
def _describe_step(language: str, step: Step) -> str:
    if isinstance(step, Move | Attack):
        parts = [] if step.shoot is None else [say(language, "order-shoot", way=step.shoot.name)]
        if step.axe is False:
            parts.append(say(language, "order-no-axe"))
        elif step.axe is not None:
            parts.append(say(language, "order-axe", way=step.axe.name))
        if isinstance(step, Move):
            parts.append(say(language, "order-go" if parts else "order-move", way=step.direction.name))
        return ", ".join(parts)
    if isinstance(step, Bomb):
        return say(language, "order-bomb", way=step.direction.name)
    if isinstance(step, Drop):
        return say(language, "order-drop", things=_describe_dropped(language, step))
    return say(language, "order-wait" if isinstance(step, Wait) else "order-throw")


def _describe_dropped(language: str, drop: Drop) -> str:
    arrows = (
        [say(language, "order-drop-all-arrows")]
        if drop.arrows == "all"
        else name_things(language, drop.arrows)
    )
    others = (("order-drop-axe", drop.axe), ("order-drop-ring", drop.ring))
    return listed(language, arrows + [say(language, message) for message, is_dropped in others if is_dropped])
