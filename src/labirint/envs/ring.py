"""Ring for PettingZoo, at its released path."""

from labirint.games.ring.env import BLOWS, DEEDS, FEATURES, SHOTS, RingEnv, observe, parallel_env

__all__ = ["BLOWS", "DEEDS", "FEATURES", "SHOTS", "RingEnv", "observe", "parallel_env"]
