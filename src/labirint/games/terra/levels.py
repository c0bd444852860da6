"""Terra's rungs of the ladder. Each map gives the starts, so that a level is the same for everybody."""

from labirint.levels import Level

LEVELS = [
    Level("terra", "terra-current", 200, (40, 20, 12), bots=("weak",)),
    Level("terra", "terra-pits", 210, (50, 25, 15), bots=("weak",)),
    Level("terra", "terra-thief", 220, (50, 25, 12), bots=("weak",)),
]
