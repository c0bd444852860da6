"""Wordings that the grammar could read, but that a person may have meant another way."""

import re
from itertools import pairwise

from labirint.orders.tokens import NO_TOKEN, Kind, Token, pattern, refusal, refusal_at, shape_of
from labirint.orders.vocabulary import PAGE_WORDS, TALK

ATTACKS = frozenset({Kind.SHOOT, Kind.STRIKE, Kind.BLAST, Kind.BOMB, Kind.AXE, Kind.ARROW, Kind.BOW})
ADJECTIVE_ENDINGS = ("ый", "ий", "ую", "юю", "ое", "ее", "ом", "ем", "ой", "ей")

_ADJECTIVES = (*ADJECTIVE_ENDINGS, "top", "bottom", "upper", "lower", "ern")
_PARTICIPLES = frozenset({"shooting", "firing", "bombing", "blasting", "blowing up", "swinging"})
# A count after these is for each step, a delay or the number of a turn.
_BEFORE_OTHER_NUMBERS = frozenset({"по", "in", "turn", "round", "ход", "раунд"})
_PASSED_OVER = frozenset({Kind.FILLER, Kind.NOUN, Kind.OPEN})
_DIRECTION = pattern("WAY|LETTER|RUN|SIDE")
_STEP = pattern("[WAY LETTER RUN BACK SAME WAIT STAY TOSS DROP]")
_REGRETS = (
    *("sorry", "apolog", "oops", "oh", "ah", "uh", "um", "ugh", "argh", "damn", "anyway"),
    *("ой", "ай", "ах", "ох", "упс", "блин", "черт", "извин", "прост", "сор", "пардон", "эм", "короче"),
)
_BREAK = pattern("COMMA|AND|THEN|LINE")
_DASHED_PAIR = pattern("(?= ([WAY LETTER] THEN? COMMA [WAY LETTER]))")
_DASHES = ("-", ".-", "–")
_AFTER_A_FALSE_START = (Kind.COMMA + Kind.GO, Kind.COMMA + Kind.FILLER)
# Steps that may be only talk: "wait, I go north", "right then, …", "3 turns left", «5 ход на север».
_FIGURE_OF_SPEECH = re.compile(
    r"""\b(?: (?:wait|(?:ok|okay|well),?[ ]right|^right)[,.!]{1,3}[ ](?:i|let'?s|going)\b
    | ^right[ ]then[,.!] | (?:подожди|стой)[,.!]{1,3}[ ](?:я|иду|пойду)\b
    | (?:turns|rounds?|moves|(?:one|1)[ ](?:turn|move))[ ]left\b
    | [0-9]{0,4}[02-9][ ](?:ход|раунд)\b | (?P<way>север|восток|юг|запад),?[ ]так[ ](?:на[ ])?(?P=way)\b)""",
    re.I | re.X,
)
_WAYS_SIDE_BY_SIDE = pattern("WAY [COMMA COLON] FILLER{0,2} WAY")
_WAIT_SAID_TWICE = pattern("STAY GROUND? [COMMA AND]? WAIT | WAIT GROUND? [COMMA AND]? STAY")
_IN_A_STEPS_PLACE = pattern(
    """[WAY LETTER RUN] COMMA (?P<word> [FILLER NOUN GO]) (?= COMMA [WAY LETTER RUN COUNT])
    | [LETTER RUN] [FILLER COMMA] (?= [LETTER RUN])"""
)


def refuse_doubtful_wording(tokens: list[Token]) -> None:
    if len(tokens) < 2:
        return
    shape = shape_of(tokens)
    _refuse_dashed_diagonal(tokens, shape)
    _refuse_way_named_twice(tokens, shape)
    if figure := _FIGURE_OF_SPEECH.search(tokens[0].source):
        raise refusal_at("order-two-readings", figure.string, *figure.span())
    _refuse_out_of_order(tokens, shape)
    _refuse_filler_in_a_steps_place(tokens, shape)
    if Kind.FILLER in shape:
        _refuse_correction(tokens, shape)
    if twice := _WAIT_SAID_TWICE.search(shape):
        raise refusal("order-two-readings", tokens[twice.start() : twice.end()])
    # "Right, I go north" may only clear the throat.
    if shape[1:3] in _AFTER_A_FALSE_START and tokens[0].word == "right":
        raise refusal("order-two-readings", tokens[:3])


def _refuse_correction(tokens: list[Token], shape: str) -> None:
    """In "north, sorry, south" and "north, south instead" the second step may take the first one's place."""
    steps = [match.start() for match in _STEP.finditer(shape)]
    if len(steps) < 2:
        return
    is_a_choice = Kind.WHEN in shape or Kind.NOT in shape
    for place in range(steps[0], len(tokens)):
        token = tokens[place]
        is_regret = token.value is TALK and place < steps[-1] and token.word.startswith(_REGRETS)
        if is_regret or (token.word == "instead" and not is_a_choice):
            raise refusal("order-correction", token)


def _refuse_dashed_diagonal(tokens: list[Token], shape: str) -> None:
    """Two words, as in "north-east", make a diagonal, but "north-south" and "north-east-south" are routes."""
    for match in _DASHED_PAIR.finditer(shape):
        first, last = tokens[match.start(1)], tokens[match.end(1) - 1]
        text = first.source
        if text[first.end : last.start] in _DASHES and (first.value[0] - last.value[0]) % 2:
            is_named_so = first.kind is Kind.WAY or first.value[0] % 2 == 0
            around = (text[first.start - 1 : first.start], text[last.end : last.end + 1])
            if is_named_so and not any(sign in _DASHES for sign in around):
                raise refusal("order-diagonal", [first, last])


def _refuse_way_named_twice(tokens: list[Token], shape: str) -> None:
    """In «вверх, на север» the second word may only explain the first. In a longer list it is a step."""
    if (match := _WAYS_SIDE_BY_SIDE.search(shape)) and len(_DIRECTION.findall(shape)) == 2:
        first, last = tokens[match.start()], tokens[match.end() - 1]
        if first.value == last.value and first.word in PAGE_WORDS and last.word not in PAGE_WORDS:
            raise refusal("order-two-readings", [first, last])


def _refuse_out_of_order(tokens: list[Token], shape: str) -> None:
    """In "north, but first east" and "go east, shooting north", what is done first is said last."""
    moved = _DIRECTION.search(shape)
    if not moved:
        return
    phrase_end = _BREAK.search(shape, moved.end())
    if phrase_end and (late := shape.find(Kind.FIRST, phrase_end.end())) >= 0:
        raise refusal("order-out-of-order", tokens[late])
    for place in range(moved.end(), len(tokens)):
        if tokens[place].word in _PARTICIPLES and shape[place - 1] not in (Kind.NO, Kind.NOT):
            # An order told all in participles keeps its order.
            if any(token.kind is Kind.GO and token.word.endswith("ing") for token in tokens):
                return
            raise refusal("order-out-of-order", tokens[place])


def _refuse_filler_in_a_steps_place(tokens: list[Token], shape: str) -> None:
    """In "up, let, down" and "w a s" a harmless word is more likely a slip for a step."""
    for match in _IN_A_STEPS_PLACE.finditer(shape):
        token, after = tokens[match.end() - 1 : match.end() + 1]
        if (
            token.value is not TALK
            and token.word.isalpha()
            and (after.text == "," if match["word"] else len(token.word) == 1)
        ):
            raise refusal("order-misplaced", token)


def refuse_doubtful_neighbours(tokens: list[Token]) -> None:
    """For tokens whose prepositions have been read."""
    previous = before = earlier = NO_TOKEN
    for token, after in pairwise([*tokens, NO_TOKEN]):
        if (
            token.kind is Kind.COUNT
            and previous.word in _BEFORE_OTHER_NUMBERS
            and token.text[0] not in "×xх*"
        ):
            raise refusal("order-two-readings", [previous, token])
        previous = token
        if token.kind in _PASSED_OVER:
            continue
        if _is_turning(before, token):
            raise refusal("order-relative", [before, token])
        if token.kind is Kind.WAY and _may_be_no_move(earlier, before, token, after):
            raise refusal("order-two-readings", [earlier if earlier.kind in ATTACKS else before, token])
        if token.kind is Kind.LETTER and token.text == "→" and before.word and _DIRECTION.match(before.kind):
            raise refusal("order-arrow-or-then", [before, token])
        earlier, before = before, token


def _is_turning(first: Token, second: Token) -> bool:
    if first.word == "turn":
        return second.kind in (Kind.WAY, Kind.LETTER)
    return second.word == "turn" and first.word in ("left", "right")


def _may_be_no_move(earlier: Token, before: Token, way: Token, after: Token) -> bool:
    """Whether a direction word may only finish what the words before it say."""
    is_close = way.start == before.end + 1
    if before.kind is Kind.WAIT:
        # "Wait to the north".
        return not is_close
    if before.kind is not Kind.WAY:
        # "Break the wall down", "put a bomb down".
        is_particle = is_close and way.word in ("up", "down")
        return is_particle and (
            before.kind is Kind.WALL or (before.kind, earlier.kind) == (Kind.BOMB, Kind.DROP)
        )
    if before.value == way.value:
        # "Up north".
        if way.word == "up" and after.kind is Kind.UNTIL:
            return False
        return (before.word in PAGE_WORDS) != (way.word in PAGE_WORDS)
    # "Top left", "shoot north east", "go north east".
    is_diagonal = is_close and before.value[0] % 2 == 0 and way.value[0] % 2 == 1
    is_said_so = earlier.kind is Kind.GO and before.word in ("north", "south") and after.kind is not Kind.WAY
    return before.word.endswith(_ADJECTIVES) or (is_diagonal and (earlier.kind in ATTACKS or is_said_so))
