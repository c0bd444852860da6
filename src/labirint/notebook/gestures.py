"""The steps of the two gestures that walk the dull part: a run, and the way to the nearest untried side."""

from collections.abc import Iterable, Iterator

from labirint.board import DIRECTIONS, Direction
from labirint.games.conditions import LOOP_TURNS, WALL, Follow, Until
from labirint.games.registry import game_named
from labirint.games.spec import GameSpec, Turns
from labirint.games.steps import MOVES, Step
from labirint.notebook.book import TOLL_OF_A_LIFE, Notebook
from labirint.notebook.cell import EMPTY, Side
from labirint.notebook.placement import Place, beyond
from labirint.notebook.route import foresee, reachable, walk_back
from labirint.notebook.scrap import Scrap


def has_gestures(game: GameSpec) -> bool:
    """Where an order is one turn, there is nothing to run."""
    return game.turns is not Turns.IN_SEQUENCE and WALL in game.conditions


def run_step(game: GameSpec, direction: Direction) -> Step:
    return Follow(direction) if game.corridors else Until(WALL, (MOVES[direction],))


def likely_moves(
    notebook: Notebook, scrap: Scrap, ways: Iterable[tuple[Direction, bool]]
) -> Iterator[Direction]:
    """The moves that steps would make, each given by its way and whether it is a run.

    They end where a run leaves known ground, since nobody can tell where the next step would begin.
    """
    place, bends = notebook.place, game_named(notebook.game).corridors
    for first, is_run in ways:
        way = first
        for _ in range(LOOP_TURNS):
            yield way
            left, place = place, foresee(notebook, [MOVES[way]], scrap, place)[-1]
            if not is_run or place == left:
                break
            cell = scrap.cells.get(place)
            if cell is None or not cell.visits or not scrap.side(left, way).is_open:
                return
            if bends:
                onward = [side for side in DIRECTIONS if side != way.opposite and cell.sides[side].is_open]
                if cell.on != EMPTY or len(onward) != 1:
                    break
                (way,) = onward


def steps_to_untried(notebook: Notebook, scrap: Scrap, start: Place | None = None) -> list[Step]:
    """Through the nearest side that is not yet tried, and on along its corridor. None is worth a life."""
    start = start or notebook.place
    came_by: dict[Place, Direction] = {}
    for cost, place in reachable(notebook, scrap, start, came_by):
        if cost >= TOLL_OF_A_LIFE:
            break
        ahead = came_by[place]
        for direction in sorted(DIRECTIONS, key=lambda way: way != ahead):
            if _is_untried(notebook, scrap, place, direction):
                last = Follow(direction) if game_named(notebook.game).corridors else MOVES[direction]
                return [*(MOVES[move] for move in walk_back(came_by, start, place)), last]
    return []


def _is_untried(notebook: Notebook, scrap: Scrap, place: Place, direction: Direction) -> bool:
    side, there = scrap.side(place, direction), scrap.cells.get(beyond(place, direction))
    if there is None:
        return side is Side.UNKNOWN
    is_safe = notebook.may_enter(there) and not notebook.is_dangerous(there)
    return is_safe and (side is Side.UNKNOWN or (side.is_open and not there.visits))
