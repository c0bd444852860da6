"""Small maps, and a table that is given its commands in words."""

from labirint.dice import seed_from
from labirint.games.program import Order
from labirint.orders import read_order
from labirint.table import Labyrinth, Mode, Setup, open_table, restore_table
from labirint.table.commands import GiveOrder, Join

# Four cells apart from each other, for players who never meet, and a corridor that wins in three turns.
CELLS = """format = 1
game = "ring"
grid = '''
+---+---+---+---+
|         o |   |
+---+---+---+---+
|   |   |   |   |
+---+---+---+---+
'''
things = [ { at = "B1", rings = ["true"] } ]
starts = [ { at = "A1", compass = "NE" }, { at = "A2", compass = "NE" }, { at = "B2", compass = "NE" } ]
"""
WINNING = "2 east, throw"

# The first player can shoot the second.
RANGE = """format = 1
game = "ring"
grid = '''
+---+---+---+
|           |
+---+---+---+
|   |   |   |
+---+---+---+
|   |   |   |
+---+---+---+
'''
starts = [ { at = "A1", compass = "NE" }, { at = "C1", compass = "NE" } ]
"""

# Three moves east escape, and a chest lies south of the entrance.
CORRIDOR = """format = 1
game = "treasure"
grid = '''
+---+---+---+---+
| x           o |
+   +---+---+---+
| c |   |   |   |
+---+---+---+---+
'''
"""
UNFAIR = CORRIDOR.replace("| x           o |", "| x     |     o |")


def labyrinth(text, seed=1):
    return Labyrinth.of(text, seed_from(seed))


class Seated:
    """After every command the table is stored and restored, as a server that restarts would."""

    def __init__(self, text, mode, *names, game=None, **setup):
        drawn = text and labyrinth(text)
        self.table = open_table(Setup(game or drawn.map.game, Mode(mode), drawn, **setup))
        self.parts = self.table.parts()
        self.now = 0
        self.notices = []
        self.reports = {}
        for name in names:
            self.do(Join(name))

    def do(self, command, at=None):
        self.now = self.now if at is None else at
        outcome = self.table.apply(command, self.now)
        self.parts |= self.table.parts(outcome.changed)
        whole = self.table.parts()
        self.table = restore_table(self.table.setup, self.parts)
        assert self.table.parts() == whole
        self.notices += [notice["type"] for notice in outcome.notices]
        for told in outcome.reports:
            self.reports.setdefault(told.name, []).append([event.type for event in told.report.events])
        return outcome

    def order(self, name, text, at=None, **more):
        return self.do(GiveOrder(name, read_order(text, self.table.kind), text, **more), at)

    def bots_play(self, step):
        while seats := self.table.bots_to_move():
            self.do(GiveOrder(seats[0].name, Order((step,)), after_seq=seats[0].seq, by="bot"))

    @property
    def view(self):
        return self.table.shared_view()

    @property
    def round(self):
        return self.view["round"]
