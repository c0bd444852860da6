"""Players that get reports and give orders."""

from importlib import import_module

from labirint.bots.bot import Bot, BotClass
from labirint.dice import Dice
from labirint.errors import GameError
from labirint.games.catalogue import game_named
from labirint.games.options import Options

__all__ = ["STRENGTHS", "Bot", "BotClass", "bot_class", "make_bot"]

STRENGTHS = ("weak", "medium", "strong")


def bot_class(game: str, strength: str) -> BotClass:
    """Each game's bots are `BOTS` in the package of its name, which is imported only when it is needed."""
    if strength not in STRENGTHS:
        raise GameError("preset-bot-unknown", strength=strength, known=", ".join(STRENGTHS))
    bots: dict[str, BotClass] = import_module(f"{__name__}.{game_named(game).name}").BOTS
    return bots[strength]


def make_bot(game: str, strength: str, options: Options, dice: Dice) -> Bot:
    return bot_class(game, strength)(options, dice)
