"""How one bot fared in one game."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from labirint.bots.arena.log import GameLog


class Result(NamedTuple):
    """`won` is a win or an escape, and `length` is in rounds or in moves.

    `deaths` and `seats` count all the seats that the bot held. `log` is there only if it was asked for.
    """

    won: bool
    length: int
    deaths: int
    seats: int = 1
    log: "GameLog | None" = None
