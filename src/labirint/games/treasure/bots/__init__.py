"""Treasure's bots."""

from labirint.bots.bot import BotClass
from labirint.games.treasure.bots.depth_first import DepthFirst
from labirint.games.treasure.bots.explorer import Explorer
from labirint.games.treasure.bots.seeker import Seeker

BOTS: dict[str, BotClass] = {"weak": DepthFirst, "medium": Explorer, "strong": Seeker}
