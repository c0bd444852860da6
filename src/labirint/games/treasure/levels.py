"""Treasure's rungs of the ladder. Three stars take the level's idea, but neither luck nor a known map."""

from labirint.levels import Level

LEVELS = [
    Level("treasure", "first-steps", 10, (60, 30, 22)),
    Level("treasure", "compass", 20, (50, 18, 10)),
    Level("treasure", "short-cut", 30, (40, 18, 11)),
    Level("treasure", "signs", 40, (60, 28, 17)),
    Level("treasure", "guard", 50, (40, 22, 15)),
    Level("treasure", "river", 60, (60, 26, 18)),
    Level("treasure", "treasure-room", 70, (100, 40, 23)),
    Level("treasure", "proof", 80, (80, 40, 28)),
    Level("treasure", "all-together", 90, (120, 50, 32)),
]
