"""An order from its text: taken whole, in its one reading, or refused."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from labirint.errors import OrderError
from labirint.games.catalogue import GAMES, GameKind
from labirint.games.program import Order
from labirint.games.steps import BOMBS, MOVES, THROW, WAIT, Step
from labirint.orders.clauses import direction_of, drop_of, stops_of
from labirint.orders.context import settle
from labirint.orders.grammar import Clause, Deed, join_phrases
from labirint.orders.phrases import Act, Phrase, nest, phrases_of
from labirint.orders.scanning import scan
from labirint.orders.tidying import tidy
from labirint.orders.tokens import Kind, Token, pattern, refusal, shape_of
from labirint.orders.turns import Turns

MAX_CHARACTERS = 100_000

_LONGEST_REMEMBERED = 24
_ATTACKS = (Deed.SHOT, Deed.BLOW, Deed.NO_BLOW)
_MARKS = "[COMMA AND THEN COLON]*+"
_ALONE = pattern(
    f"""{_MARKS} (?: (?P<cancel> ALL? CANCEL ALL? GO?) | (?P<resign> (?: ALL {_MARKS})? RESIGN)
    | (?P<explore> EXPLORE COUNT? GO? | COUNT EXPLORE)) {_MARKS}"""
)


def read_order(text: str, game: GameKind) -> Order:
    """Raises OrderError, which quotes the word at fault."""
    if len(text) > MAX_CHARACTERS:
        raise OrderError("order-too-long", limit=MAX_CHARACTERS)
    return _read_short(text, game.name) if len(text) <= _LONGEST_REMEMBERED else _read(text, game)


@lru_cache(maxsize=256)
def _read_short(text: str, game: str) -> Order:
    return _read(text, GAMES[game])


def _read(text: str, game: GameKind) -> Order:
    text = tidy(text)
    append = text.lstrip("\"'«“„ ").startswith("+")
    tokens = settle(scan(text))
    if Kind.LINE not in shape_of(tokens):
        return _order(tokens, append, game)
    # A line break ends a phrase, unless the order makes sense only as one wrapped line.
    try:
        lines = [replace(token, kind=Kind.THEN) if token.kind is Kind.LINE else token for token in tokens]
        return _order(lines, append, game)
    except OrderError as error:
        if error.code not in (
            "order-no-direction",
            "order-drop-what",
            "order-stop-when",
            "order-count-alone",
        ):
            raise
        try:
            return _order([token for token in tokens if token.kind is not Kind.LINE], append, game)
        except OrderError:
            raise error from None


def _order(tokens: list[Token], append: bool, game: GameKind) -> Order:
    if (alone := _ALONE.fullmatch(shape_of(tokens))) and not append:
        if alone["explore"]:
            return Order(explore=_turns_to_explore(tokens, game))
        return Order(cancel=bool(alone["cancel"]), resign=bool(alone["resign"]))
    reader = _Reader(game)
    steps = reader.read(nest(join_phrases(tokens)))
    if not steps and not reader.stops:
        raise OrderError("order-empty")
    return Order(tuple(steps), append, reader.stops)


def _turns_to_explore(tokens: list[Token], game: GameKind) -> int:
    verb = next(token for token in tokens if token.kind is Kind.EXPLORE)
    if type(WAIT) not in game.steps:
        raise refusal("order-not-in-game", verb, game=game.name)
    count = next((token.value for token in tokens if token.kind is Kind.COUNT), None)
    if count is None:
        raise refusal("order-explore-how-long", verb)
    return int(count.number)


class _Reader:
    def __init__(self, game: GameKind) -> None:
        self.game = game
        self.stops: dict[str, bool] = {}

    def read(self, tokens: list[Token]) -> list[Step]:
        """The steps of the whole order, or of one bracket."""
        turns = Turns()
        previous = None
        phrases = list(phrases_of(tokens))
        for phrase, following in zip_longest(phrases, phrases[1:]):
            # "Bomb north and go" asks for a step, but does not say which.
            if phrase.verb and not phrase.acts and turns.steps and not _says_where(following):
                raise refusal("order-no-direction", phrase.verb)
            if previous and previous.acts and phrase.acts:
                _refuse_unclear_join(previous, phrase, has_moved=bool(turns.steps))
            self._read_phrase(phrase.acts, turns)
            previous = phrase
        return turns.finish()

    def _read_phrase(self, acts: list[Act], turns: Turns) -> None:
        first = len(turns.steps)
        for place, (clause, times) in enumerate(acts):
            if clause.deed in (Deed.STOPS, Deed.THREE_STOPS):
                self._set_stops(clause)
            elif clause.deed not in _ATTACKS:
                turns.add(self._steps_of(clause), times)
            elif not self.game.weapons:
                raise refusal("order-not-in-game", clause.tokens[0], game=self.game.name)
            elif clause.deed is Deed.NO_BLOW and _follows_its_move(acts, place):
                turns.hold_axe_back(len(turns.steps) - first, clause)
            else:
                turns.aim(clause)

    def _steps_of(self, clause: Clause) -> Sequence[Step]:
        token = clause.tokens[0]
        if clause.deed is Deed.MOVE:
            return [MOVES[way] for way in token.value]
        if clause.deed is Deed.BRACKET:
            if steps := self.read(token.value):
                return steps
            if not token.value:
                raise refusal("order-misplaced", token)
            return ()
        step = _step_of(clause)
        if type(step) not in self.game.steps:
            raise refusal("order-not-in-game", token, game=self.game.name)
        return (step,)

    def _set_stops(self, clause: Clause) -> None:
        for stop, is_set, word in stops_of(clause):
            if stop not in self.game.stops:
                quoted = clause.tokens if clause.deed is Deed.THREE_STOPS else word
                raise refusal("order-no-such-stop", quoted, game=self.game.name)
            if self.stops.setdefault(stop, is_set) != is_set:
                raise refusal("order-stop-both-ways", word)


def _step_of(clause: Clause) -> Step:
    if clause.deed is Deed.BOMB:
        return BOMBS[direction_of(clause)]
    if clause.deed is Deed.DROP:
        return drop_of(clause)
    return WAIT if clause.deed is Deed.WAIT else THROW


def _follows_its_move(acts: list[Act], place: int) -> bool:
    """Whether "no axe" is said of the move before it in its phrase. It must have only one to choose from."""
    moves = [n for n, act in enumerate(acts) if act.clause.deed in (Deed.MOVE, Deed.BRACKET)]
    if not moves:
        return False
    is_many = acts[moves[0]].times > 1 or acts[moves[0]].clause.tokens[0].kind in (Kind.RUN, Kind.BRACKET)
    if len(moves) > 1 or (moves[0] > place and is_many):
        raise refusal("order-no-axe-where", acts[place].clause.tokens)
    return moves[0] < place


def _says_where(phrase: Phrase | None) -> bool:
    """Whether it finishes the lone verb before it, as in "go: north"."""
    return phrase is not None and phrase.after is Kind.COLON


def _refuse_unclear_join(previous: Phrase, phrase: Phrase, *, has_moved: bool) -> None:
    last, first = previous.acts[-1].clause, phrase.acts[0].clause
    # "Bomb north and east" is two bombs, or a bomb and a move.
    is_aimed = last.deed in (Deed.SHOT, Deed.BLOW, Deed.BOMB)
    if is_aimed and phrase.after is Kind.AND and first.deed is Deed.MOVE and not phrase.verb:
        raise refusal("order-and-what", first.tokens)
    # In "east, no axe, then north" the words lean to the move before, and the rule to the move after.
    is_lone_no_blow = last.deed is Deed.NO_BLOW and len(previous.acts) == 1
    if is_lone_no_blow and has_moved and previous.after is not Kind.THEN and phrase.after is Kind.THEN:
        raise refusal("order-no-axe-where", last.tokens)
