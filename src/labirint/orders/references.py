"""What "back", "the same way", "again" and "follow it" point to."""

from dataclasses import dataclass

from labirint.board import Direction
from labirint.games.conditions import Follow, If, Until
from labirint.games.steps import Aimed, Move, Step
from labirint.orders.tokens import Kind, Token, refusal


@dataclass(frozen=True, slots=True)
class LastMove:
    """The seat's last move as it was ordered, or its last queued one for an order that is appended.

    `bumped`: it met a wall. `interrupted`: a death, the river or a condition came with it or after it.
    """

    step: Step
    bumped: bool = False
    interrupted: bool = False
    # The latest step after it that was no move.
    since: Step | None = None


class Trail:
    """The step before the word being read: in the order, or else before it."""

    def __init__(self, last: LastMove | None) -> None:
        self._is_lost = last is not None and last.interrupted
        # The step to do again, and the latest one that has a direction.
        self._step: Step | None = None
        self._aimed: Move | Aimed | None = None
        self._way_back: Direction | None = None
        if last and not last.interrupted:
            self.add(last.step, is_alone=True, has_way_back=not last.bumped)
            if last.since:
                way_back = self._way_back
                self.add(last.since, is_alone=True)
                self._way_back = way_back

    def add(self, step: Step, *, is_alone: bool, has_way_back: bool = True) -> None:
        """A step that is not alone ends a count, a run of letters or a bracket."""
        if isinstance(step, Until | If | Follow):
            self.lose()
            return
        self._step = step if is_alone else None
        if isinstance(step, Move | Aimed):
            self._aimed, self._is_lost = step, False
            self._way_back = step.direction.opposite if has_way_back and isinstance(step, Move) else None

    def lose(self) -> None:
        self._step, self._aimed, self._is_lost = None, None, True

    def step_again(self, word: Token) -> Step:
        if self._step is None:
            self.direction(word, aims=set())
            raise refusal("order-repeat-what", word)
        return self._step

    def direction(self, word: Token, aims: set[Direction]) -> Direction:
        """`aims` are those of the shot and blow that wait for this move."""
        if aims:
            if len(aims) > 1 or word.kind is Kind.BACK:
                raise refusal("order-which-way", word)
            return min(aims)
        if self._aimed is None:
            raise refusal("order-trail-lost" if self._is_lost else "order-nothing-before", word)
        if word.kind is Kind.THERE and not isinstance(self._aimed, Aimed):
            raise refusal("order-which-way", word)
        if word.kind is not Kind.BACK:
            return self._aimed.direction
        if self._way_back is None:
            raise refusal("order-no-way-back", word)
        return self._way_back
