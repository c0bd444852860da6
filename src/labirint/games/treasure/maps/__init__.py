"""Treasure's map files, their checks and their generator."""

from labirint.games.treasure.maps.format import TreasureFormat

FORMAT = TreasureFormat()
