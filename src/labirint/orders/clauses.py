"""What a clause says: the direction of a shot, the stops to set."""

from labirint.board import Direction
from labirint.orders.grammar import Clause, Deed
from labirint.orders.tokens import Kind, Token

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
