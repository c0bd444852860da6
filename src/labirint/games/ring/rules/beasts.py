"""The moves of the nazguls, Gollum and the cow. The bear moves in the players' turns."""

from labirint.board import DIRECTIONS, NOWHERE, UNREACHABLE, Direction
from labirint.games.ring.rules.map import BeastKind, Ring
from labirint.games.ring.rules.world import Beast, Player, World
from labirint.games.steps import Move


def move_beasts(world: World) -> None:
    on_board: dict[BeastKind, list[Beast]] = {_NAZGUL: [], _GOLLUM: [], _COW: [], _BEAR: []}
    for beast in world.beasts:
        if beast.cell != NOWHERE:
            on_board[beast.kind].append(beast)
    if world.round % world.options.nazgul_pace == 0:
        for nazgul in on_board[_NAZGUL]:
            _move_nazgul(world, nazgul)
    if world.round % world.options.gollum_pace == 0:
        for gollum in on_board[_GOLLUM]:
            _move_gollum(world, gollum)
    if on_board[_COW]:
        _move_cows(world, on_board[_COW])


# Looking a member up on its enum is slow enough to show in a round's time.
_BEAR, _NAZGUL, _GOLLUM, _COW = BeastKind.BEAR, BeastKind.NAZGUL, BeastKind.GOLLUM, BeastKind.COW


def _move_nazgul(world: World, nazgul: Beast) -> None:
    if ways := _ways_to_nearest_seen(world, nazgul.cell):
        if nazgul.heading not in ways:
            nazgul.heading = world.dice.choice(ways)
    elif world.board.has_wall(nazgul.cell, nazgul.heading):
        if not (ways := world.board.open_sides(nazgul.cell)):
            return
        nazgul.heading = world.dice.choice(ways)
    world.cross(nazgul, nazgul.heading)
    world.kill_players_beside(nazgul, "caught")


def _ways_to_nearest_seen(world: World, cell: int) -> list[Direction]:
    sight = world.board.sight(cell)
    seen = {player.cell for player in world.players if player.cell in sight and not player.ring}
    if not seen:
        return []
    sightings = [
        (distance, direction)
        for direction in DIRECTIONS
        for distance, far_cell in enumerate(world.board.line(cell, direction))
        if far_cell in seen
    ]
    nearest = min(sightings)[0]
    return [direction for distance, direction in sightings if distance == nearest]


def _move_gollum(world: World, gollum: Beast) -> None:
    prey = _choose_prey(world, gollum)
    if prey is None or prey.cell == gollum.cell:
        return
    to_prey = world.board.distances(prey.cell)
    nearer = to_prey[gollum.cell] - 1
    exits = world.board.exits
    ways = [
        way for way in world.board.open_sides(gollum.cell) if to_prey[exits[4 * gollum.cell + way]] == nearer
    ]
    world.cross(gollum, world.dice.choice(ways))
    world.kill_players_beside(gollum, "caught")


def _choose_prey(world: World, gollum: Beast) -> Player | None:
    distances = world.board.distances(gollum.cell)
    hunted = [p for p in world.players if p.cell != NOWHERE and distances[p.cell] != UNREACHABLE]
    if bearers := [player for player in hunted if player.ring]:
        hunted = [player for player in bearers if player.ring is Ring.TRUE] or bearers
    elif not hunted or world.options.gollum_hunts == "bearers":
        return None
    nearest = min([distances[player.cell] for player in hunted])
    return world.dice.choice([player for player in hunted if distances[player.cell] == nearest])


def _move_cows(world: World, cows: list[Beast]) -> None:
    ordered = world.cow_route.take()
    for cow in cows:
        if ordered is None:
            way = world.dice.choice([None, *world.board.open_sides(cow.cell)])
        else:
            way = ordered.direction if isinstance(ordered, Move) else None
        if way is not None and not world.board.has_wall(cow.cell, way):
            world.cross(cow, way)
