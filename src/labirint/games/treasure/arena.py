"""A bot's run through a Treasure labyrinth."""

from collections.abc import Sequence

from labirint.bots.arena.result import Result
from labirint.bots.bot import BotClass
from labirint.dice import Dice
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.run import Outcome, Run


def play_treasure(labyrinth: TreasureMap, walker: BotClass, seed: bytes, limit: int) -> Result:
    """`limit` is in steps, not in moves, since a step into a wall costs no move."""
    run = Run(labyrinth)
    bot = walker(labyrinth.options, Dice(seed, "bot"))
    bot.observe(run.first_report())
    while not run.outcome and run.round < limit:
        for report in run.play(bot.order()):
            bot.observe(report)
    return Result(run.outcome is Outcome.ESCAPED, run.moves, deaths=int(run.outcome is Outcome.PERISHED))


def play(labyrinth: TreasureMap, seats: Sequence[BotClass], seed: bytes, limit: int) -> list[Result]:
    return [play_treasure(labyrinth, walker, seed, limit) for walker in seats]
