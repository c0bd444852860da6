"""Treasure's tables: a race, and a duel."""

from labirint.games.treasure.table.duel import DuelTable
from labirint.games.treasure.table.race import RaceTable

TABLES = (RaceTable, DuelTable)
