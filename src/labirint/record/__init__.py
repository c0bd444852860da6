"""A game's record: its setup and its log of commands, with the reports that they gave."""

from labirint.record.entries import Entry, logged
from labirint.record.record import Record

__all__ = ["Entry", "Record", "logged"]
