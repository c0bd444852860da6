"""What a word of an order can be, and patterns of such words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, TypeAlias

from labirint.errors import Argument, OrderError

Span: TypeAlias = tuple[int, int]

_LONGEST_QUOTE = 40


class Kind(StrEnum):
    """Each kind is one character, so that a regular expression can match a row of tokens."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return chr(0x100 + count)

    # An enum hashes its members in Python, which is slow enough to show in a long order.
    __hash__ = str.__hash__

    # Directions. The value is a tuple of them.
    WAY = auto()  # north, влево
    LETTER = auto()  # n, ←
    RUN = auto()  # nnes
    SIDE = auto()  # справа: where a wall is, never where to go
    # Directions that are worked out from the step before.
    BACK = auto()
    SAME = auto()
    THERE = auto()  # only where a shot, a blow or a bomb has just gone
    # Counts. Numbers, signs and units are gathered into a COUNT.
    COUNT = auto()
    NUMBER = auto()
    SIGN = auto()
    TIMES = auto()
    TURNS = auto()
    CELLS = auto()
    ALL = auto()
    AGAIN = auto()
    REPEAT = auto()
    # Verbs.
    GO = auto()
    CONTINUE = auto()
    SHOOT = auto()
    STRIKE = auto()
    STRIKING = auto()  # махая: clear only after "не"
    USE = auto()  # says nothing without its weapon
    TOSS = auto()
    DROP = auto()
    LEAVE = auto()
    DISCARD = auto()  # a ring may be discarded on the ground or into a volcano
    DESTROY = auto()
    BLAST = auto()
    WAIT = auto()
    STAY = auto()  # a wait, but "stay north" is not a wait and a move
    CANCEL = auto()
    RESIGN = auto()
    EXPLORE = auto()
    OWN = auto()  # a whole step that only one game has; the value is the step

    # Things and places.
    ARROW = auto()
    ARROWS = auto()
    BOW = auto()
    AXE = auto()
    RING = auto()
    BOMB = auto()
    WALL = auto()
    VOLCANO = auto()
    GROUND = auto()
    BEAST = auto()
    TARGET = auto()
    # Stops.
    STOP = auto()
    IF = auto()
    BUMP = auto()
    FIND = auto()
    DEATH = auto()
    SIGHT = auto()
    NEAR = auto()
    HURT = auto()
    # Conditions. The value of an UNTIL or a WHEN, which is a whole "if there is a wall", is its name.
    UNTIL = auto()
    WHEN = auto()
    OTHERWISE = auto()
    BRANCHES = auto()
    FOLLOW = auto()
    CORRIDOR = auto()
    # Small words.
    INSTEAD = auto()
    YES = auto()
    NO = auto()
    NOT = auto()
    WITH = auto()
    FROM = auto()
    FIRST = auto()
    STRAIGHT = auto()  # says nothing before a point of the compass, and is unclear anywhere else
    FILLER = auto()
    NOUN = auto()  # a filler that makes a preposition of the "в" or "с" before it
    UNCLEAR = auto()  # known, but never played; the value is the error's code
    # Punctuation, and the words that stand for it.
    COMMA = auto()
    AND = auto()
    OR = auto()
    THEN = auto()
    COLON = auto()
    SLASH = auto()
    LINE = auto()
    LIST = auto()  # a comma or "and" between things dropped, or between stops
    OPEN = auto()
    CLOSE = auto()
    BRACKET = auto()  # the value is the tokens inside


@dataclass(slots=True)
class Token:
    """A stretch of the order's `source`. `word` is the vocabulary's spelling of it."""

    kind: Kind
    source: str
    start: int
    end: int
    word: str = ""
    value: Any = None

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]


# The neighbour of an order's first and last tokens.
NO_TOKEN = Token(Kind.THEN, "", 0, 0)


def shape_of(tokens: Iterable[Token]) -> str:
    return "".join([token.kind for token in tokens])


def pattern(source: str) -> re.Pattern[str]:
    """A regular expression over shapes, in which a kind's name stands for the kind."""
    return re.compile(re.sub(r"[A-Z]{2,}|\s+", lambda name: name[0].strip() and Kind[name[0]], source))


def quote(typed: str) -> str:
    """Typed text, made short and safe to print."""
    shown = "".join(sign if sign.isprintable() else f"U+{ord(sign):04X}" for sign in typed[:_LONGEST_QUOTE])
    return shown + "…" * (len(typed) > _LONGEST_QUOTE)


def refusal(code: str, quoted: Token | Sequence[Token], /, **arguments: Argument) -> OrderError:
    """An error that quotes the order, and has the place of the quotation."""
    tokens = [quoted] if isinstance(quoted, Token) else quoted
    start, end = min(one.start for one in tokens), max(one.end for one in tokens)
    return refusal_at(code, tokens[0].source, start, end, **arguments)


def refusal_at(code: str, source: str, start: int, end: int, /, **arguments: Argument) -> OrderError:
    return OrderError(code, word=quote(source[start:end]), **arguments).at(start, end)
