"""An order from its text: taken whole, in its one reading, or refused."""

from dataclasses import replace
from functools import lru_cache

from labirint.errors import OrderError
from labirint.games.conditions import If
from labirint.games.program import Order
from labirint.games.registry import game_named
from labirint.games.spec import GameSpec
from labirint.games.steps import Wait
from labirint.orders.context import settle
from labirint.orders.dialect import dialect_of
from labirint.orders.forums import without_markup
from labirint.orders.grammar import join_phrases
from labirint.orders.mending import mend
from labirint.orders.negations import split_negated
from labirint.orders.phrases import nest
from labirint.orders.reader import Reader
from labirint.orders.references import LastMove
from labirint.orders.scanning import scan
from labirint.orders.tidying import tidy, typed_place
from labirint.orders.tokens import Kind, Span, Token, pattern, refusal, shape_of
from labirint.orders.vocabulary import TALK

MAX_CHARACTERS = 100_000

_LONGEST_REMEMBERED = 24
_MARKS = "[COMMA AND THEN COLON]*+"
_ALONE = pattern(
    f"""{_MARKS} (?: (?P<cancel> ALL? CANCEL ALL? GO?) | (?P<resign> (?: ALL {_MARKS})? RESIGN)
    | (?P<explore> EXPLORE COUNT? GO? | COUNT EXPLORE)) {_MARKS}"""
)
_BEFORE_A_PLUS = (Kind.COMMA, Kind.THEN, Kind.COLON, Kind.LINE, Kind.FILLER)
_CUT_BY_A_LINE = ("order-no-direction", "order-drop-what", "order-stop-when", "order-count-alone")


def read_order(text: str, game: GameSpec | str, last: LastMove | None = None) -> Order:
    """`last` is what "back" and "again" refer to.

    Raises OrderError, with the place of the fault in `text`, and the mended order if one is likely.
    """
    kind = game_named(game) if isinstance(game, str) else game
    try:
        if len(text) > _LONGEST_REMEMBERED:
            return _read(text, kind, last)
        return _read_short(text, kind.name, last)
    except OrderError as error:
        error.suggestion = mend(text, error, lambda mended: _fault_in(mended, kind, last))
        raise


def is_appended(text: str) -> bool:
    """Whether the order adds to the program, in which case its `last` is the last queued move."""
    try:
        return _has_plus(scan(without_markup(tidy(text[:MAX_CHARACTERS]), [])))
    except OrderError:
        return False


def _fault_in(text: str, game: GameSpec, last: LastMove | None) -> OrderError | None:
    try:
        _read(text, game, last)
    except OrderError as error:
        return error
    return None


@lru_cache(maxsize=1024)
def _read_short(text: str, game: str, last: LastMove | None) -> Order:
    return _read(text, game_named(game), last)


def _read(typed: str, game: GameSpec, last: LastMove | None) -> Order:
    if len(typed) > MAX_CHARACTERS:
        raise OrderError("order-too-long", limit=MAX_CHARACTERS).at(MAX_CHARACTERS, len(typed))
    text = tidy(typed)
    try:
        return _read_tidy(text, game, last)
    except OrderError as error:
        if error.start is None or error.end is None:
            error.at(0, len(typed))
        elif len(text) != len(typed):
            error.at(*typed_place(typed, error.start, error.end))
        raise


def _read_tidy(text: str, game: GameSpec, last: LastMove | None) -> Order:
    left_out: list[Span] = []
    dialect, plain = dialect_of(game.name), without_markup(text, left_out)
    if step := dialect.lone_step(plain):
        return Order((step,), left_out=_stretches(text, left_out))
    words = scan(plain, dialect.phrases)
    left_out += [(word.start, word.end) for word in words if word.value is TALK]
    tokens, negated = split_negated(settle(words))
    try:
        order = _read_lines(tokens, _has_plus(words), game, last)
    except OrderError as error:
        if negated and error.code == "order-empty":
            raise refusal("order-negation", negated[0]) from None
        raise
    dialect.check(order)
    # A preposition is no token, but «на север не иду» should be quoted whole.
    left_out += [
        (said[0].start - 3 * text.endswith(("на ", "На "), 0, said[0].start), said[-1].end)
        for said in negated
    ]
    return replace(order, left_out=_stretches(text, left_out)) if left_out else order


def _has_plus(words: list[Token]) -> bool:
    """Whether nothing but talk and punctuation comes before a plus."""
    for word in words:
        if word.word == "+":
            return True
        if word.value is not TALK and (word.kind not in _BEFORE_A_PLUS or word.word.isalpha()):
            break
    return False


def _stretches(text: str, spans: list[Span]) -> tuple[str, ...]:
    """The text of the spans, with neighbours joined."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and not text[joined[-1][1] : start].strip(" ,.!"):
            start, end = joined[-1][0], max(end, joined.pop()[1])
        joined.append((start, end))
    return tuple(" ".join(text[start:end].split()) for start, end in joined)


def _read_lines(tokens: list[Token], append: bool, game: GameSpec, last: LastMove | None) -> Order:
    shape = shape_of(tokens)
    if Kind.LINE not in shape:
        return _order(tokens, append, game, last)
    # A line break ends a phrase, unless the order makes sense only as one wrapped line.
    try:
        lines = [replace(token, kind=Kind.THEN) if token.kind is Kind.LINE else token for token in tokens]
        return _order(lines, append, game, last)
    except OrderError as error:
        if error.code not in _CUT_BY_A_LINE:
            raise
        try:
            order = _order([token for token in tokens if token.kind is not Kind.LINE], append, game, last)
        except OrderError:
            raise error from None
        # A line also ends a branch, so joining the lines would put more steps under its condition.
        if any(isinstance(step, If) for step in order.steps):
            raise
        return order


def _order(tokens: list[Token], append: bool, game: GameSpec, last: LastMove | None) -> Order:
    if (alone := _ALONE.fullmatch(shape_of(tokens))) and not append:
        if alone["explore"]:
            return Order(explore=_turns_to_explore(tokens, game))
        return Order(cancel=bool(alone["cancel"]), resign=bool(alone["resign"]))
    reader = Reader(game, last)
    steps = reader.read(nest(join_phrases(tokens)))
    if not steps and not reader.stops:
        raise OrderError("order-empty")
    return Order(tuple(steps), append, reader.stops)


def _turns_to_explore(tokens: list[Token], game: GameSpec) -> int:
    verb = next(token for token in tokens if token.kind is Kind.EXPLORE)
    if Wait not in game.steps:
        raise refusal("order-not-in-game", verb, game=game.name)
    count = next((token.value for token in tokens if token.kind is Kind.COUNT), None)
    if count is None:
        raise refusal("order-explore-how-long", verb)
    return int(count.number)
