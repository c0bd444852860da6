"""Playing a game that the test knows nothing about, from its spec alone."""

from labirint.dice import seed_from
from labirint.games.spec import Turns
from labirint.maps import write_map
from labirint.presets import make_map, presets_of
from labirint.text import say

WAYS = ("north", "east", "south", "west")


def small_map(game, seed):
    preset = min(presets_of(game.name).values(), key=lambda preset: preset.turns)
    return write_map(make_map(game.name, preset.name, seed_from(seed)))


def random_order(game, dice):
    """One turn, as the pad would put it together."""
    way = dice.choice(WAYS)
    if not game.pad or dice.chance(75):
        return way
    key = dice.choice(game.pad)
    if key.things:
        return say("en", f"pad-say-{key.name}-{dice.choice(key.things)}", count=1)
    words = say("en", f"pad-say-{key.name}", way=dice.choice(WAYS))
    return f"{words}, {way}" if key.asks in ("aim", "action") else words


def choose_cells(game, table, tokens):
    """Where players may choose their cells, so that nothing is left to the server's own dice."""
    if game.turns is Turns.IN_SEQUENCE:
        for token, cell in zip(tokens, ("B2", "C3"), strict=True):
            table.order(token, f"start {cell}")
