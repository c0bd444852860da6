"""Small maps on which a few orders make a whole game."""

CORRIDOR = """format = 1
game = "treasure"
grid = '''
+---+---+---+---+
| x   c       o |
+---+---+---+---+
'''
"""

# East twice and the river carries the walker to C2; the monster beside the mouth is deadly.
RIVER = """format = 1
game = "treasure"
grid = '''
+---+---+---+---+
| x       v | o |
+---+---+   +   +
|     m   ~     |
+---+---+---+---+
'''
cells = [ { at = "B2", name = "<b>Grue</b>", lives = 5 } ]
"""

# Ann walks west over the twisted edge to the true ring and on into Orodruin. Bob has Gollum for a neighbour.
BAND = """format = 1
game = "ring"
surface = "moebius"
rules = { gollum_hunts = "bearers", gollum_pace = 1000 }
grid = '''
+---+---+---+---+
    |           |
+---+---+---+---+
|       | o
+---+---+---+---+
'''
things = [ { at = "D2", rings = ["true"] } ]
beasts = [ { at = "C1", kind = "gollum" } ]
starts = [ { at = "A1", compass = "NE" }, { at = "B1", compass = "NE" } ]
"""


def begin_band(client, **plan):
    """The game after its first round, in which Bob has walked into Gollum, and the two tokens."""
    game = client.make("ring", map=BAND, start_players=2, **plan)
    ann, bob = game.token or game.join("Ann"), game.join("Bob")
    game.order(ann, "west")
    game.order(bob, "east")
    return game, ann, bob


def win_band(game, ann, bob):
    game.order(bob, "wait x2")
    game.order(ann, "west, throw")
