"""Reinforcement-learning environments. Importing this registers `labirint/Treasure-v0` with Gymnasium.

For PettingZoo, Ring is `labirint.envs.ring.parallel_env`, and Terra is `labirint.envs.terra.env`.
"""

from importlib.util import find_spec

if not (find_spec("gymnasium") and find_spec("pettingzoo")):
    raise ModuleNotFoundError(
        "labirint.envs needs Gymnasium and PettingZoo. Install them with: pip install 'labirint[rl]'"
    )

import gymnasium

gymnasium.register("labirint/Treasure-v0", "labirint.envs.treasure:TreasureEnv", max_episode_steps=3000)
