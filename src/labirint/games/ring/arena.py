"""A game of Ring with a bot in every seat."""

from collections import Counter
from collections.abc import Sequence

from labirint.bots.arena.result import Result
from labirint.bots.bot import BotClass
from labirint.dice import Dice
from labirint.games.program import Order
from labirint.games.ring.rules.game import RingGame
from labirint.games.ring.rules.map import RingMap


def play(labyrinth: RingMap, seats: Sequence[BotClass], seed: bytes, limit: int) -> list[Result]:
    """Each seat's result, after a win or `limit` rounds."""
    game = RingGame.begin(labyrinth, seed)
    bots = {
        f"Bot {number}": player(labyrinth.options, Dice(seed, f"bot {number}"))
        for number, player in enumerate(seats, start=1)
    }
    for name in bots:
        game.join(name)
    world = game.world
    deaths: Counter[str] = Counter()
    while not world.over and world.round < limit:
        for name, bot in bots.items():
            game.order(name, Order(tuple(bot.order())))
        for name, report in game.play_round().items():
            bots[name].observe(report)
        deaths.update(death.name for death in world.deaths)
    return [Result(name == world.winner, world.round, deaths[name]) for name in bots]
