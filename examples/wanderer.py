"""A Treasure bot that goes where it has been least. Try: labirint arena treasure --bot wanderer:Wanderer"""

from collections import Counter

from labirint.board import DIRECTIONS
from labirint.games.steps import Move
from labirint.notebook import TreasureNotebook, beyond


class Wanderer:
    def __init__(self, options, dice):
        self.dice = dice
        self.notebook = TreasureNotebook()
        self.dread = Counter()

    def observe(self, report):
        self.notebook.read(report)
        is_hurt = any(event.type == "hurt" for event in report.events)
        self.dread[self.notebook.scrap, self.notebook.place] += 20 if is_hurt else 1

    def order(self):
        scrap, place, here = self.notebook.scrap, self.notebook.place, self.notebook.here
        ways = [way for way in DIRECTIONS if way.name not in here.walls]
        if here.way:  # The thread shows the way out.
            ways = [way for way in ways if way.name in here.way]
        ways = self.dice.shuffled(ways or DIRECTIONS)
        return [Move(min(ways, key=lambda way: self.dread[scrap, beyond(place, way)]))]
