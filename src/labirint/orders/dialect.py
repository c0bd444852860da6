"""What a game makes of the clauses that the shared grammar finds."""

from labirint.games.registry import game_named
from labirint.games.steps import Step
from labirint.orders.grammar import Clause


class Dialect:
    """A game's `orders.DIALECT`, for the steps of its own."""

    def step_of(self, clause: Clause) -> Step | None:
        """None if the game has no such step."""
        return None

    def write(self, step: Step, language: str) -> str:
        """Short text that reads back to the step."""
        raise NotImplementedError


def dialect_of(game: str) -> Dialect:
    return game_named(game).part("orders.DIALECT", _PLAIN)


_PLAIN = Dialect()
