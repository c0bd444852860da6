"""Players that get reports and give orders."""

from labirint.bots.bot import Bot, BotClass
from labirint.dice import Dice
from labirint.errors import GameError
from labirint.games.options import Options
from labirint.games.registry import game_named

__all__ = ["STRENGTHS", "Bot", "BotClass", "bot_class", "make_bot"]

STRENGTHS = ("weak", "medium", "strong")


def bot_class(game: str, strength: str) -> BotClass:
    """A game's are its `bots.BOTS`, by strength."""
    bots = game_named(game).part("bots.BOTS", dict[str, BotClass]())
    if strength not in bots:
        raise GameError("preset-bot-unknown", strength=strength, known=", ".join(bots))
    return bots[strength]


def make_bot(game: str, strength: str, options: Options, dice: Dice) -> Bot:
    return bot_class(game, strength)(options, dice)
