"""Treasure's own step in orders: the bomb."""

from labirint.games.steps import MOVES, Step
from labirint.games.treasure.steps import BOMBS, Bomb
from labirint.orders.clauses import direction_of
from labirint.orders.dialect import Dialect
from labirint.orders.grammar import Clause, Deed
from labirint.orders.writing import write_order

_BOMB = {"en": "bomb", "ru": "бомба"}


class TreasureDialect(Dialect):
    def step_of(self, clause: Clause) -> Step | None:
        return BOMBS[direction_of(clause)] if clause.deed is Deed.BOMB else None

    def write(self, step: Step, language: str) -> str:
        assert isinstance(step, Bomb)
        return f"{_BOMB[language]} {write_order([MOVES[step.direction]], language)}"


DIALECT = TreasureDialect()
