"""Where newcomers, the dead and their things come down."""

from collections.abc import Iterator

from labirint.board import COMPASSES, NOWHERE
from labirint.games.ring.events import Home
from labirint.games.ring.rules.map import Things
from labirint.games.ring.rules.senses import Senses
from labirint.games.ring.rules.world import Inhabitant, Player, World

# Most cells are empty, so a few blind draws nearly always spare a search of the board.
_BLIND_DRAWS = 8
_ARROW, _AXE = Things(arrows=1), Things(axes=1)


def land_all(world: World) -> None:
    """The players land, then the beasts, then each thing."""
    for player in world.players:
        if player.cell == NOWHERE:
            _land_player(world, player)
    for beast in world.beasts:
        if beast.cell == NOWHERE:
            _land_anywhere(world, beast)
    _land_things(world)
    world.someone_is_off_board = False


def settle(world: World, player: Player) -> None:
    """A home is always the place of the last landing or of joining, even if the referee changes `landing`."""
    player.home = (player.cell, player.compass) if world.options.landing == "home" else None


def cell_for_newcomer(world: World) -> int:
    senses = Senses(world)
    empty = _empty_cells(world)
    quiet = [c for c in empty if not senses.sees_someone(c, is_visible=False) and not senses.beast_near(c)]
    return world.dice.choice(quiet or empty or _last_resorts(world))


def _land_player(world: World, player: Player) -> None:
    if player.home and world.options.landing == "home":
        cell, player.compass = player.home
        world.put(player, cell)
        player.events.append(Home())
    else:
        _land_anywhere(world, player)
        settle(world, player)


def _land_anywhere(world: World, inhabitant: Inhabitant) -> None:
    cell = _draw_empty_cell(world)
    world.put(inhabitant, world.dice.choice(_last_resorts(world)) if cell is None else cell)
    if world.options.compass_on_landing == "random":
        inhabitant.compass = world.dice.choice(COMPASSES)


def _land_things(world: World) -> None:
    last_resorts: list[int] = []
    for thing in _one_by_one(world.loose_things):
        cell = None if last_resorts else _draw_empty_cell(world)
        if cell is None:
            last_resorts = last_resorts or _last_resorts(world)
            cell = world.dice.choice(last_resorts)
        world.lay(cell, thing)
    world.loose_things.clear()


def _one_by_one(heaps: list[Things]) -> Iterator[Things]:
    for heap in heaps:
        yield from [_ARROW] * heap.arrows
        yield from [_AXE] * heap.axes
        yield from (Things(rings=(ring,)) for ring in heap.rings)


def _draw_empty_cell(world: World) -> int | None:
    for _ in range(_BLIND_DRAWS):
        cell = world.dice.choice(world.plain_cells)
        if cell not in world.floor and cell not in world.inhabitants:
            return cell
    empty = _empty_cells(world)
    return world.dice.choice(empty) if empty else None


def _empty_cells(world: World) -> list[int]:
    return [cell for cell in world.plain_cells if cell not in world.floor and cell not in world.inhabitants]


def _last_resorts(world: World) -> list[int]:
    beast_cells = {beast.cell for beast in world.beasts}
    return [cell for cell in world.plain_cells if cell not in beast_cells] or world.plain_cells
