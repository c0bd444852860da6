"""One player's turn, and the bear's echo of it."""

from collections.abc import Callable

from labirint.board import NOWHERE, Direction
from labirint.games.ring.events import IDLE, PASSED, VOLCANO, WALL, Dropped, Found, Killed, RingDestroyed, Won
from labirint.games.ring.rules.map import Ring, Things
from labirint.games.ring.rules.points import score
from labirint.games.ring.rules.world import Beast, Inhabitant, Player, World, identify
from labirint.games.ring.steps import Drop, Throw
from labirint.games.steps import Attack, Move

Aim = Callable[[World, Inhabitant, Direction], Inhabitant | None]


def play_turn(world: World, player: Player) -> None:
    """Drops and skipped throws take no time, so the turn goes on to the first step that does."""
    program = player.program
    while (step := program.take()) is not None:
        if isinstance(step, Move):
            _attack_and_move(world, player, step)
            while player.cell != NOWHERE and not world.over and (drop := program.take_if(Drop)):
                _drop(world, player, drop)
            return
        if isinstance(step, Drop):
            _drop(world, player, step)
        elif not isinstance(step, Throw):
            player.step = step
            break
        elif player.ring and player.cell in world.map.volcanoes:
            player.step = step
            _throw(world, player)
            return
    player.events.append(IDLE)


def _attack_and_move(world: World, player: Player, move: Move) -> None:
    shot = move.shoot if player.arrows else None
    if shot is not None:
        player.arrows -= 1
        _attack(world, player, shot, _aim_arrow, "arrow")
    blow = None
    if player.axe:
        blow = move.direction if move.axe is None else move.axe
        if blow is not False:
            _attack(world, player, blow, _aim_axe, "axe")
    if player.cell == NOWHERE:
        player.step = Attack(shot, blow)
        return
    player.step = move if shot is move.shoot and blow is move.axe else Move(move.direction, shot, blow)
    _move(world, player, move.direction)


def _attack(world: World, player: Player, direction: Direction, aim: Aim, weapon: str) -> None:
    """Both the player and the bear aim before either victim is removed."""
    bear = world.bear
    victim = aim(world, player, direction)
    bears_victim = aim(world, bear, direction) if bear and bear.cell != NOWHERE else None
    if victim:
        player.events.append(Killed(*identify(victim)))
        world.kill(victim, weapon, player)
    if bear and bears_victim:
        world.kill(bears_victim, weapon, bear)


def _aim_arrow(world: World, archer: Inhabitant, direction: Direction) -> Inhabitant | None:
    for cell in world.board.line(archer.cell, archer.compass[direction]):
        if cell in world.inhabitants:
            return world.dice.choice(world.inhabitants[cell])
    return None


def _aim_axe(world: World, striker: Inhabitant, direction: Direction) -> Inhabitant | None:
    targets = world.inhabitants.get(world.board.exits[4 * striker.cell + striker.compass[direction]])
    return world.dice.choice(targets) if targets else None


def _step(world: World, walker: Inhabitant, direction: Direction) -> bool:
    """Whether the walker entered a cell. Without a ring, a volcano is a wall."""
    way = walker.compass[direction]
    cell = world.board.exits[4 * walker.cell + way]
    if cell == NOWHERE or (cell in world.map.volcanoes and not walker.ring):
        return False
    world.cross(walker, way)
    return True


def _move(world: World, player: Player, direction: Direction) -> None:
    entered = _step(world, player, direction)
    bear = world.bear
    if bear and (bear.cell == NOWHERE or not _step(world, bear, direction)):
        bear = None
    if entered:
        player.events.append(VOLCANO if player.cell in world.map.volcanoes else PASSED)
        _kill_walker_on_foe(world, player)
    else:
        player.events.append(WALL)
    if bear:
        world.kill_players_beside(bear, "trampled")
    if entered and player.cell in world.floor:
        _find(world, player)
    if bear:
        _let_bear_handle_rings(world, bear)


def _kill_walker_on_foe(world: World, player: Player) -> None:
    for mate in world.inhabitants[player.cell]:
        if isinstance(mate, Beast) and mate.is_deadly_to_touch:
            world.kill(player, "walked_into", mate)
            return


def _find(world: World, player: Player) -> None:
    lying = world.floor.pop(player.cell)
    found = Found(lying.arrows, 0 if player.axe else lying.axes, 0 if player.ring else len(lying.rings))
    if found.arrows or found.axes or found.rings:
        player.events.append(found)
    player.arrows += lying.arrows
    player.axe = player.axe or found.axes > 0
    if rest := Things(0, lying.axes - (found.axes > 0), lying.rings):
        world.floor[player.cell] = rest
    _take_ring(world, player)


def _take_ring(world: World, finder: Inhabitant) -> None:
    lying = world.floor.get(finder.cell)
    if finder.ring or not lying or not lying.rings:
        return
    rings = list(lying.rings)
    finder.ring = world.dice.choice(rings)
    rings.remove(finder.ring)
    del world.floor[finder.cell]
    if rest := Things(lying.arrows, lying.axes, tuple(rings)):
        world.floor[finder.cell] = rest


def _let_bear_handle_rings(world: World, bear: Beast) -> None:
    if bear.cell not in world.map.volcanoes:
        _take_ring(world, bear)
    elif bear.ring is Ring.FALSE:
        if world.options.points_to_win:
            world.strip(bear)
        bear.ring = None
        world.take_off_board(bear)
    elif world.options.bear_can_end and bear.cell in world.map.orodruins:
        bear.ring = None
        world.over = True
    else:
        world.kill(bear, "true_ring", bear)


def _throw(world: World, player: Player) -> None:
    if player.ring is Ring.TRUE and player.cell not in world.map.orodruins:
        world.kill(player, "true_ring", player)
    elif player.ring and world.options.points_to_win:
        score(world, player, player.ring)
    elif player.ring is Ring.FALSE:
        player.ring = None
        player.events.append(RingDestroyed())
        world.take_off_board(player)
    else:
        player.ring = None
        player.events.append(Won())
        world.over, world.winner = True, player.name


def _drop(world: World, player: Player, drop: Drop) -> None:
    things = Things(
        arrows=player.arrows if drop.arrows == "all" else min(drop.arrows, player.arrows),
        axes=int(drop.axe and player.axe),
        rings=(player.ring,) if drop.ring and player.ring else (),
    )
    if not things or player.cell in world.map.volcanoes:
        return
    player.arrows -= things.arrows
    player.axe = player.axe and not things.axes
    player.ring = None if things.rings else player.ring
    world.lay(player.cell, things)
    player.events.append(Dropped(things.arrows, things.axes, len(things.rings)))
