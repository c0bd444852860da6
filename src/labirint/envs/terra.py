"""Terra for PettingZoo, beside the other environments."""

from labirint.games.terra.env import FEATURES, MOVEMENTS, WEAPONS, TerraEnv, env, observe, raw_env

__all__ = ["FEATURES", "MOVEMENTS", "WEAPONS", "TerraEnv", "env", "observe", "raw_env"]
