"""Phrases to the steps and stops of one game."""

from collections.abc import Sequence
from itertools import zip_longest

from labirint.games.conditions import MAX_DEPTH, Follow, If, Until, depth_of
from labirint.games.spec import GameSpec
from labirint.games.steps import MOVES, WAIT, Aimed, Step
from labirint.orders.branches import Branches, fold_branches
from labirint.orders.clauses import direction_of, stops_of
from labirint.orders.dialect import dialect_of
from labirint.orders.grammar import Clause, Deed
from labirint.orders.joins import refuse_unclear_join
from labirint.orders.phrases import Act, Phrase, phrases_of
from labirint.orders.references import LastMove, Trail
from labirint.orders.tokens import Kind, Token, refusal
from labirint.orders.turns import Turns

_ATTACKS = (Deed.SHOT, Deed.BLOW, Deed.NO_BLOW)
_MOVES = (Deed.MOVE, Deed.BRACKET, Deed.REFERENCE)
# The Russian for "walk through" needs no word for "through".
_PASSING = ("прохо", "пройд")


class Reader:
    def __init__(self, game: GameSpec, last: LastMove | None) -> None:
        self.game = game
        self.stops: dict[str, bool] = {}
        self._trail = Trail(last)

    def read(self, tokens: list[Token]) -> list[Step]:
        """The steps of the whole order, or of one bracket."""
        return self._read_folded(fold_branches(tokens))

    def _read_folded(self, tokens: list[Token]) -> list[Step]:
        turns = Turns()
        previous = None
        phrases = list(phrases_of(tokens))
        for phrase, following in zip_longest(phrases, phrases[1:]):
            acts = phrase.acts
            if phrase.verb and not acts and turns.steps and not _says_where(following):
                # "Bomb north and go" asks for a step, but does not say which.
                if not (isinstance(turns.steps[-1], Aimed) and phrase.verb.word.startswith(_PASSING)):
                    raise refusal("order-no-direction", phrase.verb)
                acts = [Act(Clause(Deed.REFERENCE, [phrase.verb]), 1)]
            if previous and previous.acts and phrase.acts:
                refuse_unclear_join(previous, phrase, turns.steps)
            self._read_phrase(acts, turns)
            previous = phrase
        return turns.finish()

    def _read_phrase(self, acts: list[Act], turns: Turns) -> None:
        first = len(turns.steps)
        for place, act in enumerate(acts):
            clause = act.clause
            if clause.deed in (Deed.STOPS, Deed.THREE_STOPS):
                self._set_stops(clause)
            elif clause.deed not in _ATTACKS or not self.game.attacks:
                self._add(act, turns)
            elif clause.deed is Deed.SHOT and act.counted_by and act.times > 1:
                raise refusal("order-two-shots", act.counted_by)
            elif clause.deed is Deed.NO_BLOW and _follows_its_move(acts, place):
                turns.hold_axe_back(len(turns.steps) - first, clause)
                self._trail.add(turns.steps[-1], is_alone=len(turns.steps) - first == 1)
            else:
                turns.aim(clause)

    def _add(self, act: Act, turns: Turns) -> None:
        word = act.clause.tokens[0]
        steps = self._steps_of(act.clause, turns)
        if act.until:
            if not steps or turns.is_aiming:
                raise refusal("order-until-what", act.until)
            steps = [_nested(Until(self._condition(act.until), tuple(steps)), act.until)]
        turns.add(steps, act.times, act.clause.tokens)
        if steps:
            # A second "back" may undo the first, or go further back.
            is_alone = len(steps) == act.times == 1
            self._trail.add(turns.steps[-1], is_alone=is_alone, has_way_back=word.kind is not Kind.BACK)

    def _steps_of(self, clause: Clause, turns: Turns) -> Sequence[Step]:
        token = clause.tokens[0]
        if clause.deed is Deed.MOVE:
            return [MOVES[way] for way in token.value]
        if clause.deed is Deed.BRACKET:
            if not token.value:
                raise refusal("order-misplaced", token)
            return self.read(token.value)
        if clause.deed is Deed.BRANCHES:
            return [self._branch(token.value)]
        if clause.deed is Deed.REFERENCE:
            return [MOVES[self._trail.direction(token, turns.aims)]]
        if clause.deed is Deed.AGAIN:
            if turns.is_aiming:
                raise refusal("order-repeat-what", token)
            return [self._trail.step_again(token)]
        if clause.deed is Deed.FOLLOW:
            return [self._follow(clause)]
        step = WAIT if clause.deed is Deed.WAIT else dialect_of(self.game.name).step_of(clause)
        if step is None or type(step) not in self.game.steps:
            raise refusal("order-not-in-game", token, game=self.game.name)
        return (step,)

    def _branch(self, branches: Branches) -> Step:
        head = branches.head
        condition = self._condition(head)
        ways = []
        for tokens in (branches.then, branches.otherwise):
            self._trail.lose()
            ways.append(tuple(self._read_folded(tokens or [])))
            if tokens is not None and not ways[-1]:
                raise refusal("order-if-what", head)
        return _nested(If(condition, *ways), head)

    def _follow(self, clause: Clause) -> Follow:
        if not self.game.corridors:
            raise refusal("order-not-in-game", clause.tokens, game=self.game.name)
        if any(token.kind in (Kind.WAY, Kind.LETTER) for token in clause.tokens):
            return Follow(direction_of(clause))
        word = next((token for token in clause.tokens if token.kind is Kind.BACK), clause.tokens[0])
        return Follow(self._trail.direction(word, aims=set()))

    def _condition(self, token: Token) -> str:
        if token.value not in self.game.conditions:
            raise refusal("order-no-such-condition", token, game=self.game.name)
        return str(token.value)

    def _set_stops(self, clause: Clause) -> None:
        for stop, is_set, word in stops_of(clause):
            if stop not in self.game.stops.defaults:
                quoted = clause.tokens if clause.deed is Deed.THREE_STOPS else word
                raise refusal("order-no-such-stop", quoted, game=self.game.name)
            if self.stops.setdefault(stop, is_set) != is_set:
                raise refusal("order-stop-both-ways", word)


def _nested(step: Until | If, word: Token) -> Step:
    if depth_of([step]) > MAX_DEPTH:
        raise refusal("order-too-deep", word, limit=MAX_DEPTH)
    return step


def _follows_its_move(acts: list[Act], place: int) -> bool:
    """Whether "no axe" is said of the move before it in its phrase. It must have only one to choose from."""
    moves = [n for n, act in enumerate(acts) if act.clause.deed in _MOVES]
    if not moves:
        return False
    is_many = acts[moves[0]].times > 1 or acts[moves[0]].clause.tokens[0].kind in (Kind.RUN, Kind.BRACKET)
    if len(moves) > 1 or (moves[0] > place and is_many):
        raise refusal("order-no-axe-where", acts[place].clause.tokens)
    return moves[0] < place


def _says_where(phrase: Phrase | None) -> bool:
    """Whether it finishes the lone verb before it, as in "go: north"."""
    return phrase is not None and phrase.after is Kind.COLON
