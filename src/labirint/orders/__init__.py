"""Typed words to steps, and back. An order is read in one way only, or refused."""

from labirint.orders.reading import MAX_CHARACTERS, read_order
from labirint.orders.tokens import quote
from labirint.orders.writing import write_order

__all__ = ["MAX_CHARACTERS", "quote", "read_order", "write_order"]
