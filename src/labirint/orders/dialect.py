"""What a game makes of the clauses that the shared grammar finds."""

from collections.abc import Mapping

from labirint.games.program import Order
from labirint.games.registry import game_named
from labirint.games.steps import Step
from labirint.orders.grammar import Clause
from labirint.orders.vocabulary import Entry


class Dialect:
    """A game's `orders.DIALECT`, for the steps of its own."""

    # Its own words, from `vocabulary.own_phrases`.
    phrases: Mapping[str, list[Entry]] = {}

    def lone_step(self, text: str) -> Step | None:
        """The step that the whole text is, if it is one that the shared grammar has no words for."""
        return None

    def check(self, order: Order) -> None:
        """Raise an OrderError if the game does not take these steps together."""

    def step_of(self, clause: Clause) -> Step | None:
        """None if the game has no such step."""
        return None

    def write(self, step: Step, language: str) -> str:
        """Short text that reads back to the step."""
        raise NotImplementedError


def dialect_of(game: str) -> Dialect:
    return game_named(game).part("orders.DIALECT", _PLAIN)


_PLAIN = Dialect()
