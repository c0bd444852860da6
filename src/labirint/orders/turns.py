"""Steps as they are put together: a shot or blow waits for its move, and nothing grows past the limit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from labirint.board import Direction
from labirint.games.conditions import count_steps, count_written
from labirint.games.program import MAX_STEPS, MAX_WRITTEN
from labirint.games.steps import Move, Step
from labirint.orders.clauses import direction_of
from labirint.orders.grammar import Clause, Deed
from labirint.orders.tokens import Token, refusal


class Turns:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._shot: Clause | None = None
        self._blow: Clause | None = None
        self._counted = self._written = 0

    @property
    def is_aiming(self) -> bool:
        return bool(self._shot or self._blow)

    @property
    def aims(self) -> set[Direction]:
        """Where the shot and the blow that wait for their move go."""
        return {direction_of(one) for one in (self._shot, self._blow) if one and one.deed is not Deed.NO_BLOW}

    def aim(self, attack: Clause) -> None:
        if attack.deed is Deed.SHOT:
            if self._shot:
                raise refusal("order-two-shots", attack.tokens)
            self._shot = attack
        elif self._blow:
            raise refusal("order-two-blows", attack.tokens)
        else:
            self._blow = attack

    def add(self, steps: Sequence[Step], times: int, words: list[Token]) -> None:
        is_plain = len(steps) == 1 and type(steps[0]) is Move
        self._counted += times if is_plain else count_steps(steps) * times
        self._written += times if is_plain else count_written(steps) * times
        if self._counted > MAX_STEPS or self._written > MAX_WRITTEN:
            raise refusal("order-too-many-steps", words, limit=MAX_STEPS)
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
