"""Treasure for Gymnasium, at its released path."""

from labirint.games.treasure.env import ACTIONS, FEATURES, MOVE_REWARD, TreasureEnv, observe

__all__ = ["ACTIONS", "FEATURES", "MOVE_REWARD", "TreasureEnv", "observe"]
