"""Ring's own steps in orders: the throw and the drop."""

from typing import Literal

from labirint.games.ring.steps import THROW, Drop
from labirint.games.steps import Step
from labirint.orders.dialect import Dialect
from labirint.orders.grammar import Clause, Deed
from labirint.orders.tokens import Kind, Token, refusal

_WORDS = {
    "en": ("throw ring", "drop", "axe", "ring", " and "),
    "ru": ("бросаю кольцо", "кладу", "топор", "кольцо", " и "),
}


class RingDialect(Dialect):
    def step_of(self, clause: Clause) -> Step | None:
        if clause.deed is Deed.DROP:
            return _drop_of(clause)
        return THROW if clause.deed is Deed.THROW else None

    def write(self, step: Step, language: str) -> str:
        throw, drop, axe, ring, also = _WORDS[language]
        if not isinstance(step, Drop):
            return throw
        things = (step.arrows and _arrows(step.arrows, language), step.axe and axe, step.ring and ring)
        return f"{drop} {also.join(thing for thing in things if thing)}"


DIALECT = RingDialect()


def _drop_of(clause: Clause) -> Drop:
    kinds = [token.kind for token in clause.tokens]
    is_flung = Kind.TOSS in kinds or Kind.DISCARD in kinds
    if Kind.RING in kinds and is_flung and Kind.GROUND not in kinds:
        raise refusal("order-throw-or-drop", clause.tokens)
    amounts: dict[Kind, int | Literal["all"]] = {}
    count = None
    for token in clause.tokens:
        if token.kind is Kind.COUNT:
            count = token
        elif token.kind in (Kind.ARROW, Kind.ARROWS, Kind.AXE, Kind.RING):
            thing = Kind.ARROWS if token.kind is Kind.ARROW else token.kind
            if thing in amounts:
                raise refusal("order-misplaced", token)
            amounts[thing] = _amount(token, count)
            count = None
    if not amounts:
        return Drop("all", axe=True, ring=True)
    return Drop(amounts.get(Kind.ARROWS, 0), Kind.AXE in amounts, Kind.RING in amounts)


def _amount(thing: Token, count: Token | None) -> int | Literal["all"]:
    if count is None:
        return "all" if thing.kind is Kind.ARROWS else 1
    number: int = count.value.number
    if count.value.unit or (number > 1 and thing.kind in (Kind.AXE, Kind.RING)):
        raise refusal("order-misplaced", count)
    return number


def _arrows(count: int | str, language: str) -> str:
    if isinstance(count, str):
        return "all arrows" if language == "en" else "все стрелы"
    if language == "en":
        return f"{count} arrow{'s' * (count > 1)}"
    last = 0 if 10 < count % 100 < 15 else count % 10
    return f"{count} стрел{'у' if last == 1 else 'ы' if 1 < last < 5 else ''}"
