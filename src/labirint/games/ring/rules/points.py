"""The game for points: what a ring scores, and who leads."""

from labirint.games.ring.events import FALSE_RING_POINTS, TRUE_RING_POINTS, RingDestroyed, Scored, Won
from labirint.games.ring.rules.map import Ring, Things
from labirint.games.ring.rules.world import Player, World


def score(world: World, thrower: Player, ring: Ring) -> None:
    """The ring melts, and lands again with the things of the dead."""
    points = TRUE_RING_POINTS if ring is Ring.TRUE else FALSE_RING_POINTS
    total = world.points[thrower.name] = world.points.pop(thrower.name, 0) + points
    thrower.ring = None
    if total >= world.options.points_to_win:
        thrower.events += [Scored(points, total), Won()]
        world.over, world.winner = True, thrower.name
    else:
        thrower.events += [RingDestroyed(), Scored(points, total)]
        world.loose_things.append(Things(rings=(ring,)))
        world.take_off_board(thrower)


def leader(world: World) -> str | None:
    """Of those who play and have the most points, the one who had them first."""
    playing = {player.name for player in world.players}
    return max(filter(playing.__contains__, world.points), key=world.points.__getitem__, default=None)
