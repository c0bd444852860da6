"""What a player says that they do not do, beside what they do."""

from labirint.orders.tokens import NO_TOKEN, Kind, Token, pattern, refusal, shape_of

_START = "(?<! [^ COMMA AND THEN COLON LINE OPEN])"
_END = "(?= $ | [COMMA THEN LINE CLOSE] | AND GO)"
_WAY = "[WAY LETTER BACK]"
_PUTTING = "[TOSS DROP LEAVE DISCARD]"
_THING = "[RING AXE ARROW ARROWS VOLCANO GROUND]"
_FIRING = "[SHOOT BLAST BOMB]"
_TARGET = "[ARROW ARROWS BOW BOMB WALL BEAST TARGET]"
_NOT_DONE = pattern(
    f"""{_START} (?:
        (?P<move> NOT GO {_WAY} | {_WAY} (?: NOT GO | GO NOT))
        | (?P<aimed> NOT {_FIRING} {_TARGET}? [WAY LETTER SIDE] {_TARGET}?)
        | {_TARGET}? (?: NOT {_FIRING} {_TARGET}? | {_FIRING} NOT) | [ARROW ARROWS BOMB] NOT [USE TOSS]
        | NOT [USE TOSS] [ARROW ARROWS BOW BOMB]
        | {_THING}{{0,2}} (?: NOT {_PUTTING} {_THING}{{0,2}} | {_PUTTING} {_THING}? NOT)
        | NOT [WAIT STAY] GROUND?
    ) {_END}
    | (?P<bare> (?<! [NO NOT]) NOT {_WAY}) (?: {_END} | (?= GO))
    | {_START} NOT GO (?= COMMA++ [WAIT STAY])
    | INSTEAD GO? {_WAY} | NO [SHOOT BOMB] (?= $ | [COMMA AND THEN LINE CLOSE GO])"""
)
_CONTRASTS = ("but", "а", "но")
_MARKS = (Kind.COMMA, Kind.THEN, Kind.LINE)
_PHRASE_ENDS = (*_MARKS, Kind.AND, Kind.COLON, Kind.OPEN)
_DIRECTIONS = (Kind.WAY, Kind.LETTER, Kind.RUN)


def split_negated(tokens: list[Token]) -> tuple[list[Token], list[list[Token]]]:
    """The tokens of what is done, and of each thing that is not."""
    shape = shape_of(tokens)
    if Kind.NOT not in shape and Kind.NO not in shape and Kind.INSTEAD not in shape:
        return tokens, []
    kept: list[Token] = []
    negated = []
    place = 0
    for match in _NOT_DONE.finditer(shape):
        start, end = match.span()
        kept += tokens[place:start]
        said, marks = tokens[start:end], end
        while marks < min(end + 3, len(tokens)) and tokens[marks].kind in _MARKS:
            marks += 1
        after = tokens[marks] if marks < len(tokens) else NO_TOKEN
        is_contrast = any(mark.word in _CONTRASTS for mark in tokens[end:marks])
        # "Don't shoot north, east" may go on with what is not done, or with where to shoot.
        runs_on = after.kind in _DIRECTIONS and (match["aimed"] or (match["move"] and not is_contrast))
        if runs_on or _takes_back(kept, said):
            raise refusal("order-negation", said)
        # In «стреляю не на север, а на юг» the verb keeps its hold on the second direction.
        has_verb = match["bare"] and kept and kept[-1].kind not in (*_PHRASE_ENDS, *_DIRECTIONS)
        if has_verb and after.kind not in _DIRECTIONS and kept[-1].kind is not Kind.GO:
            raise refusal("order-negation", said)
        place = marks if has_verb else end
        negated.append(said)
    return kept + tokens[place:], negated


def _takes_back(kept: list[Token], said: list[Token]) -> bool:
    """Whether it denies what was just ordered, as in "north, not north" and "throw, don't throw"."""
    earlier = [token for token in kept[-6:] if token.kind not in _PHRASE_ENDS]
    if ways := [token.value for token in said if token.kind in _DIRECTIONS]:
        return bool(earlier) and earlier[-1].value in ways
    deeds = {token.kind for token in said} - {Kind.NOT, Kind.NO}
    return bool(earlier) and deeds <= {token.kind for token in earlier}
