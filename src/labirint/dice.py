"""Seeded randomness that gives the same draws on every machine and Python version."""

import secrets
import struct
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

SEED_BYTES = 16
_BLOCK = struct.Struct(">8Q")
_DRAWS_A_BLOCK = 8


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def seed_from(phrase: str | int) -> bytes:
    """The seed that a typed number or word stands for."""
    return blake2b(str(phrase).encode(errors="surrogatepass"), digest_size=SEED_BYTES).digest()


class Dice:
    """Draws from a keyed hash of a counter. One seed gives unrelated dice for each purpose."""

    __slots__ = ("_block", "_block_number", "_key", "draws")

    def __init__(self, seed: bytes, purpose: str, draws: int = 0) -> None:
        self._key = blake2b(purpose.encode(), key=seed, digest_size=32).digest()
        self._block: tuple[int, ...] = ()
        self._block_number = -1
        self.draws = draws

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`. With 64 bits a draw, the bias is too small to ever show."""
        number, place = divmod(self.draws, _DRAWS_A_BLOCK)
        if number != self._block_number:
            self._block = _BLOCK.unpack(blake2b(number.to_bytes(8), key=self._key).digest())
            self._block_number = number
        self.draws += 1
        return self._block[place] % limit

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, choices: Sequence[T]) -> T:
        """One of the choices. A lone one takes no draw."""
        return choices[self.below(len(choices))] if len(choices) > 1 else choices[0]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
