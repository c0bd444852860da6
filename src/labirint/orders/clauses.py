"""What a clause says: the direction of a shot, the things to drop, the stops to set."""

from typing import Literal

from labirint.board import Direction
from labirint.games.steps import Drop
from labirint.orders.grammar import Clause, Deed
from labirint.orders.tokens import Kind, Token, refusal

_DIRECTIONS = (Kind.WAY, Kind.LETTER, Kind.SIDE)
_SOURCE_STOPS = ("wall", "find", "death")
_STOPS = {
    Kind.WALL: "wall",
    Kind.FIND: "find",
    Kind.DEATH: "death",
    Kind.VOLCANO: "volcano",
    Kind.SIGHT: "sight",
    Kind.BEAST: "beast",
    Kind.HURT: "hurt",
    Kind.TARGET: "",
}


def direction_of(clause: Clause) -> Direction:
    direction: Direction = next(token.value[0] for token in clause.tokens if token.kind in _DIRECTIONS)
    return direction


def stops_of(clause: Clause) -> list[tuple[str, bool, Token]]:
    """Each stop that the clause names, its setting and its word. No game has a stop named ""."""
    if clause.deed is Deed.THREE_STOPS:
        answers = [token for token in clause.tokens if token.kind in (Kind.YES, Kind.NO)]
        return [
            (stop, said.kind is Kind.YES, said) for stop, said in zip(_SOURCE_STOPS, answers, strict=True)
        ]
    is_set = not any(token.kind in (Kind.NO, Kind.NOT, Kind.CONTINUE) for token in clause.tokens)
    return [
        (token.value if token.kind is Kind.WHEN else _STOPS[token.kind], is_set, token)
        for token in clause.tokens
        if token.kind in _STOPS or token.kind is Kind.WHEN
    ]


def drop_of(clause: Clause) -> Drop:
    kinds = [token.kind for token in clause.tokens]
    is_flung = Kind.TOSS in kinds or Kind.DISCARD in kinds
    if Kind.RING in kinds and is_flung and Kind.GROUND not in kinds:
        raise refusal("order-throw-or-drop", clause.tokens)
    amounts: dict[Kind, int | Literal["all"]] = {}
    count = None
    for token in clause.tokens:
        if token.kind is Kind.COUNT:
            count = token
        elif token.kind in (Kind.ARROW, Kind.ARROWS, Kind.AXE, Kind.RING):
            thing = Kind.ARROWS if token.kind is Kind.ARROW else token.kind
            if thing in amounts:
                raise refusal("order-misplaced", token)
            amounts[thing] = _amount(token, count)
            count = None
    if not amounts:
        return Drop("all", axe=True, ring=True)
    return Drop(amounts.get(Kind.ARROWS, 0), Kind.AXE in amounts, Kind.RING in amounts)


def _amount(thing: Token, count: Token | None) -> int | Literal["all"]:
    if count is None:
        return "all" if thing.kind is Kind.ARROWS else 1
    number: int = count.value.number
    if count.value.unit or (number > 1 and thing.kind in (Kind.AXE, Kind.RING)):
        raise refusal("order-misplaced", count)
    return number
