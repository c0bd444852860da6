import pytest
from pettingzoo.test import api_test, seed_test

from labirint.bots import bot_class
from labirint.bots.arena.match import play_bots
from labirint.dice import seed_from
from labirint.envs.terra import env
from labirint.errors import GameError
from labirint.presets import make_map


def play(seed, *strengths, preset="standard"):
    bots = [bot_class("terra", strength) for strength in strengths]
    return play_bots(make_map("terra", preset, seed_from(seed)), bots, seed_from(seed), 1000)


def test_the_strong_bot_mostly_beats_the_weak_one_from_the_second_seat():
    assert sum(play(seed, "weak", "strong")[1].won for seed in range(10)) >= 7


def test_six_bots_finish_a_large_game_in_the_same_way_each_time():
    results = play(1, *["weak", "medium", "strong"] * 2, preset="large")
    assert sum(result.won for result in results) == 1
    assert results == play(1, *["weak", "medium", "strong"] * 2, preset="large")


def test_the_arena_keeps_to_the_games_seats():
    with pytest.raises(GameError, match="arena-terra-seats"):
        play(1, "weak")


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_environment_passes_pettingzoos_tests():
    api_test(env(preset="small", render_mode=None), num_cycles=300)
    seed_test(env, num_cycles=50)


def test_an_episode_ends_with_one_reward_and_every_agent_done():
    terra, rewards = env(players=3, preset="small"), {}
    terra.reset(seed=2)
    for seat, agent in enumerate(terra.agents):
        terra.action_space(agent).seed(seat)
    for agent in terra.agent_iter():
        _, reward, terminated, _, _ = terra.last()
        rewards[agent] = reward
        terra.step(None if terminated else terra.action_space(agent).sample())
    assert sorted(rewards.values()) == [0, 0, 1]
