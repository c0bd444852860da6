"""Notebooks of games drawn as diagrams, and two small labyrinths in which a player soon has two scraps."""

from labirint.games.catalogue import RING
from labirint.notebook import new_notebook
from labirint.orders import read_order
from tests.support.diagrams import ring, treasure
from tests.support.server import wait_until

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


def queue_at_the_loops_start(client, program=None):
    """Ann has walked three cells east and back. Her orders now wait for Bob, whose token is `other`."""
    game = client.make(
        "ring", map=LOOP.replace("starts = [ {", 'starts = [ { at = "A1", compass = "NE" }, {')
    )
    game.token, game.other = game.join("Ann"), game.join("Bob")
    game.order(game.token, "3e, 3w")
    game.order(game.other, "6 wait")
    game.command("start")
    wait_until(lambda: len(game.reports(game.token)) == 6, "the rounds")
    if program:
        game.order(game.token, program)
    return game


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
