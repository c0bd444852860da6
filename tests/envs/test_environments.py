import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test.parallel_test import parallel_api_test
from pettingzoo.test.seed_test import parallel_seed_test

from labirint.envs import ring, treasure
from labirint.maps import write_map
from tests.support import diagrams

NORTH, EAST, SOUTH, WEST = range(4)


def file_of(labyrinth, folder):
    (path := folder / "map.toml").write_text(write_map(labyrinth), encoding="utf-8")
    return str(path)


def named(features, observation):
    return {name: value for name, value in zip(features.names, observation.tolist(), strict=True) if value}


@pytest.mark.filterwarnings("error")
def test_treasure_passes_gymnasiums_checks():
    check_env(gymnasium.make("labirint/Treasure-v0").unwrapped)


@pytest.mark.filterwarnings("error")
def test_ring_passes_pettingzoos_checks():
    parallel_api_test(ring.parallel_env(max_cycles=200), num_cycles=300)
    parallel_seed_test(lambda: ring.parallel_env(max_cycles=100))


def test_a_treasure_observation_is_the_report(tmp_path):
    drawn = diagrams.treasure("| x   c   p   p   o |", cells=[{"at": "B1", "holds": "lantern"}]).run.map
    env = gymnasium.make("labirint/Treasure-v0", map_file=file_of(drawn, tmp_path))
    env.reset(seed=1)
    observation, reward, *_, info = env.step(EAST)
    flags = dict.fromkeys(["wall_N", "wall_S", "on_chest", "arrived", "got", "got_lantern", "here"], 1)
    counts = {"lives": 5, "bombs": 3, "ladders": 1, "sight_E": 3, "sight_W": 1}
    assert named(treasure.FEATURES, observation) == flags | counts
    assert (reward, info["report"].step.to_json()) == (-0.001, {"move": "E"})
    outcomes = [env.step(action)[1:3] for action in (NORTH, EAST, EAST, EAST)]
    assert outcomes == [(0, False), (-0.001, False), (-0.003, False), (0.999, True)]
    with pytest.raises(RuntimeError, match="reset"):
        env.step(EAST)


def test_random_play_stays_in_the_spaces():
    env = gymnasium.make("labirint/Treasure-v0", preset="kids")
    env.reset(seed=1)
    env.action_space.seed(1)
    rewards = set()
    for _ in range(10_000):
        observation, reward, terminated, truncated, _ = env.step(env.action_space.sample())
        assert observation in env.observation_space
        if terminated or truncated:
            rewards.add(round(reward))
            env.reset()
    assert rewards >= {-1, 1}


def test_a_ring_game_is_won_by_a_throw(tmp_path):
    drawn = diagrams.ring("| A   true   o | B   . |").game.world.map
    env = ring.parallel_env(players=2, map_file=file_of(drawn, tmp_path))
    observations, _ = env.reset(seed=1)
    assert named(ring.FEATURES, observations["player_0"]) == {"arrows": 5}
    observations, *_ = env.step({"player_0": [EAST, 1 + NORTH, 0], "player_1": [WEST, 0, 0]})
    found = {"passed": 1, "found": 1, "found_rings": 1, "ring": 1, "arrows": 4}
    assert named(ring.FEATURES, observations["player_0"]) == found
    assert named(ring.FEATURES, observations["player_1"]) == {"wall": 1, "arrows": 5}
    env.step({"player_0": [EAST, 0, 0]})
    _, rewards, terminations, truncations, _ = env.step({"player_0": [5, 0, 0]})
    assert rewards == {"player_0": 1, "player_1": 0}
    assert (set(terminations.values()), set(truncations.values()), env.agents) == ({True}, {False}, [])


def test_bad_arguments_and_actions_are_named(tmp_path):
    with pytest.raises(ValueError, match="no preset “evening”"):
        treasure.TreasureEnv(preset="evening")
    with pytest.raises(ValueError, match="a map of treasure, not of ring"):
        ring.parallel_env(map_file=file_of(diagrams.treasure("| x   o |").run.map, tmp_path))
    walker, group = treasure.TreasureEnv("kids"), ring.parallel_env(preset="first")
    walker.reset()
    group.reset()
    with pytest.raises(ValueError, match="from 0 to 7"):
        walker.step(-1)
    with pytest.raises(ValueError, match="action space"):
        group.step({"player_0": [9, 0, 0]})


def test_without_the_extra_the_import_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import labirint.envs"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "labirint[rl]" in done.stderr


def test_the_examples_in_the_docs_play_to_the_end():
    page = (Path(__file__).parents[2] / "docs/programmers/environments.md").read_text(encoding="utf-8")
    examples = walk, game, turns = ({}, {}, {})
    for names, code in zip(examples, re.findall(r"```python\n(.*?)```", page, re.DOTALL), strict=True):
        exec(code, names)
    assert walk["info"]["report"].round > 0
    assert all(game["terminations"].values()) or all(game["truncations"].values())
    assert turns["terminated"] or turns["truncated"]
    assert not turns["terra"].agents
