"""Where the branches of an "if" start and end."""

from dataclasses import replace
from typing import NamedTuple

from labirint.games.conditions import MAX_DEPTH
from labirint.orders.tokens import Kind, Token, pattern, refusal, shape_of

_BREAKS = frozenset({Kind.COMMA, Kind.AND, Kind.THEN, Kind.COLON})
_SENTENCE_ENDS = frozenset(".!\n\r\v\f\x85\u2028\u2029")
# Beside "stop", a condition sets a stop.
_HEAD = pattern(
    """(?<! [STOP CONTINUE LIST]) WHEN
    (?! LIST | [FIND SIGHT NEAR]? (?: WITH? [NO NOT]? STOP | CONTINUE (?! [WAY LETTER RUN COUNT])))"""
)
# In "if there is a wall north, go east" the first direction may say where the wall is.
_PLACED = pattern(
    "WHEN [WAY LETTER SIDE] (?! [COMMA AND THEN]*+ (?: $ | OTHERWISE | WHEN) | UNTIL | COUNT | CORRIDOR)"
)
_THINGS = (Kind.RING, Kind.AXE, Kind.ARROW, Kind.ARROWS, Kind.BOMB)
_STOPS_ONLY = pattern("(?: [NO NOT]? STOP [^ THEN WAY LETTER RUN BRACKET WAIT STAY TOSS DROP]*+ THEN*+)*+")


class Branches(NamedTuple):
    head: Token
    then: list[Token]
    otherwise: list[Token] | None


def fold_branches(tokens: list[Token]) -> list[Token]:
    """Make one BRANCHES token of each "if", in a phrase of its own. Brackets are single tokens by now."""
    shape = shape_of(tokens)
    if Kind.WHEN not in shape:
        return tokens
    return _Folder(tokens, shape).read(depth=0)


class _Folder:
    def __init__(self, tokens: list[Token], shape: str) -> None:
        self.tokens, self.shape = tokens, shape
        self.heads = {match.start() for match in _HEAD.finditer(shape)}
        self.place = 0

    def read(self, depth: int) -> list[Token]:
        """The tokens up to the end of a branch, or all of them at depth 0."""
        read: list[Token] = []
        while self.place < len(self.tokens) and not (depth and self._ends_branch()):
            token = self.tokens[self.place]
            if self.place in self.heads:
                mark = replace(token, kind=Kind.THEN)
                read += [mark, replace(token, kind=Kind.BRANCHES, value=self._branches(depth + 1)), mark]
            else:
                read.append(token)
                self.place += 1
        return read

    def _ends_branch(self) -> bool:
        token = self.tokens[self.place]
        if token.word != ";":
            return token.kind is Kind.OTHERWISE or token.word in _SENTENCE_ENDS
        # A semicolon is more than a comma and less than a full stop, so no step may hang on which it is.
        after = self._after_breaks()
        if not (self.shape.startswith(Kind.OTHERWISE, after) or _STOPS_ONLY.fullmatch(self.shape, after)):
            raise refusal("order-branch-end", token, guess=".")
        return True

    def _branches(self, depth: int) -> Branches:
        head = self.tokens[self.place]
        if depth > MAX_DEPTH:
            raise refusal("order-too-deep", head, limit=MAX_DEPTH)
        self._refuse_unclear_head()
        self.place += 1
        then = self.read(depth)
        after = self._after_breaks()
        if not self.shape.startswith(Kind.OTHERWISE, after):
            return Branches(head, then, None)
        if depth > 1 and any(token.word in _SENTENCE_ENDS for token in self.tokens[self.place : after]):
            raise refusal("order-branch-end", self.tokens[after])
        self.place = after + 1
        return Branches(head, then, self.read(depth))

    def _after_breaks(self) -> int:
        place = self.place
        while place < len(self.tokens) and self.tokens[place].kind in _BREAKS:
            place += 1
        return place

    def _refuse_unclear_head(self) -> None:
        head, *rest = self.tokens[self.place : self.place + 3]
        if not rest:
            return
        after, is_last = rest[0], len(rest) == 1 or rest[1].word in _SENTENCE_ENDS
        is_led_to = after.kind is Kind.WAY and " the " in head.source[head.end : after.start]
        is_placed = _PLACED.match(self.shape, self.place) and not is_last
        if is_led_to or is_placed or (head.value == "find" and after.kind in _THINGS):
            raise refusal("order-condition", [head, after])
        # "East if there is a wall, south" may put either step under the condition.
        before = self.tokens[self.place - 1].kind if self.place else Kind.THEN
        is_stuck_on = before not in _BREAKS and before is not Kind.OTHERWISE
        if is_stuck_on and after.word == "," and not is_last and rest[1].kind is not Kind.THEN:
            raise refusal("order-if-what", head)
