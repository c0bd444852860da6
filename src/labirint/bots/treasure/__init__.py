"""Treasure's bots."""

from labirint.bots.bot import BotClass
from labirint.bots.treasure.depth_first import DepthFirst
from labirint.bots.treasure.explorer import Explorer
from labirint.bots.treasure.seeker import Seeker

BOTS: dict[str, BotClass] = {"weak": DepthFirst, "medium": Explorer, "strong": Seeker}
