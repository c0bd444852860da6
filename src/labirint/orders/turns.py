"""Steps as they are put together: a shot or blow waits for its move, and nothing grows past the limit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from labirint.board import Direction
from labirint.errors import OrderError
from labirint.games.program import MAX_STEPS
from labirint.games.steps import Move, Step
from labirint.orders.clauses import direction_of
from labirint.orders.grammar import Clause, Deed
from labirint.orders.tokens import refusal


class Turns:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._shot: Clause | None = None
        self._blow: Clause | None = None

    def aim(self, attack: Clause) -> None:
        if attack.deed is Deed.SHOT:
            if self._shot:
                raise refusal("order-two-shots", attack.tokens)
            self._shot = attack
        elif self._blow:
            raise refusal("order-two-blows", attack.tokens)
        else:
            self._blow = attack

    def add(self, steps: Sequence[Step], times: int) -> None:
        if len(self.steps) + len(steps) * times > MAX_STEPS:
            raise OrderError("order-too-many-steps", limit=MAX_STEPS)
        first = len(self.steps)
        self.steps += list(steps) * times
        if steps and (self._shot or self._blow):
            self.steps[first] = self._armed(self.steps[first])

    def hold_axe_back(self, moves: int, clause: Clause) -> None:
        """Take the default blow out of the moves that were just added."""
        for place in range(len(self.steps) - moves, len(self.steps)):
            step = self.steps[place]
            if not isinstance(step, Move) or step.axe is not None:
                raise refusal("order-no-axe-where", clause.tokens)
            self.steps[place] = replace(step, axe=False)

    def finish(self) -> list[Step]:
        # In «иду на восток, топором не машу» there is only one move that it can be said of.
        if self._blow and self._blow.deed is Deed.NO_BLOW and not self._shot:
            if sum(isinstance(step, Move) for step in self.steps) != 1:
                raise refusal("order-no-axe-where", self._blow.tokens)
            self.hold_axe_back(1, self._blow)
        elif attack := self._shot or self._blow:
            raise refusal("order-attack-without-move", attack.tokens)
        return self.steps

    def _armed(self, step: Step) -> Move:
        shot, blow = self._shot, self._blow
        self._shot = self._blow = None
        if not isinstance(step, Move):
            raise refusal("order-attack-without-move", next(one for one in (shot, blow) if one).tokens)
        if shot and step.shoot is not None:
            raise refusal("order-two-shots", shot.tokens)
        if blow and step.axe is not None:
            raise refusal("order-two-blows", blow.tokens)
        axe: Direction | Literal[False] | None = step.axe
        if blow:
            axe = False if blow.deed is Deed.NO_BLOW else direction_of(blow)
        return Move(step.direction, direction_of(shot) if shot else step.shoot, axe)
