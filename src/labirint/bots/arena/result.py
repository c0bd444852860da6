"""How one bot fared in one game."""

from typing import NamedTuple


class Result(NamedTuple):
    """`won` is a win or an escape, and `length` is in rounds or in moves.

    `deaths` and `seats` count all the seats that the bot held.
    """

    won: bool
    length: int
    deaths: int
    seats: int = 1
