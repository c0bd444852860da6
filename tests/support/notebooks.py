"""Notebooks of games drawn as diagrams, and two small labyrinths in which a player soon has two scraps."""

from labirint.games.catalogue import RING
from labirint.notebook import new_notebook
from labirint.orders import read_order
from tests.support.diagrams import ring, treasure

# After "e, s, e" the river carries the walker from C2 to its mouth, D2. "n, w, w" then leads back to B1.
RIVER = """
format = 1
game = "treasure"
grid = '''
+---+---+---+---+---+
| x       c         |
+---+   +---+   +   +
| o |     >   ~ | * |
+   +---+---+---+   +
|                   |
+---+---+---+---+---+
'''
"""

# A cylinder of four cells round: going east, the player finds a ring and crosses the volcano again and again.
LOOP = """
format = 1
game = "ring"
surface = "cylinder"
grid = '''
+---+---+---+---+
          v
+---+---+---+---+
'''
things = [ { at = "B1", rings = ["false"] } ]
starts = [ { at = "A1", compass = "NE" } ]
"""


def ring_notebook(diagram, order, **keys):
    """Player A's, after as many rounds as the order takes."""
    game, notebook = ring(diagram, **keys), new_notebook("ring")
    game.game.order("A", read_order(order, RING))
    while game.game.players["A"].program:
        notebook.read(game.play().reports["A"])
    return notebook


def treasure_notebook(diagram, *orders, **keys):
    game, notebook = treasure(diagram, **keys), new_notebook("treasure")
    for order in orders:
        game.walk(f"no stop on hurt, {order}")
    for report in game.reports:
        notebook.read(report)
    return notebook
