"""Typed words to steps, and back. An order is read in one way only, or refused."""

from labirint.orders.reading import MAX_CHARACTERS, is_appended, read_order
from labirint.orders.references import LastMove
from labirint.orders.tokens import quote
from labirint.orders.writing import write_order

__all__ = ["MAX_CHARACTERS", "LastMove", "is_appended", "quote", "read_order", "write_order"]
