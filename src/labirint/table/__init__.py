"""Seats, commands and pace, whatever the game. A table applies commands; it has no clock and does no I/O."""

from labirint.table.labyrinth import Labyrinth
from labirint.table.opening import modes_of, open_table, restore_table
from labirint.table.outcome import Notice, Outcome, Told
from labirint.table.seats import Seat
from labirint.table.setup import PACES, Mode, Organiser, Pace, Setup, Terms
from labirint.table.table import Table

__all__ = [
    "PACES",
    "Labyrinth",
    "Mode",
    "Notice",
    "Organiser",
    "Outcome",
    "Pace",
    "Seat",
    "Setup",
    "Table",
    "Terms",
    "Told",
    "modes_of",
    "open_table",
    "restore_table",
]
