"""Games of Ring with a long past, played through a server."""

import random

from labirint import generate
from tests.support.server import Client, Game, wait_until


def play_ring(
    client: Client, rounds: int, players: int = 4, rounds_an_order: int = 20, map_seed: str = "load"
) -> Game:
    """Everybody wanders on a classic map for about that many rounds. `token` is the first player's."""
    game = client.make("ring", map=generate("ring", seed=map_seed), start_players=players)
    tokens = [game.join(f"Player {number}") for number in range(players)]
    game.token, ways = tokens[0], random.Random(rounds)
    for _ in range(rounds // rounds_an_order):
        for token in tokens:
            game.order(token, "no stop on death, " + " ".join(ways.choices("nesw", k=rounds_an_order)))
        wait_until(lambda: game.view()["waiting_for"], "the rounds", patience=600)
    return game
