"""Walks over what is known: the best one to a cell, and where a program would lead."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from labirint.board import DIRECTIONS, Direction
from labirint.games.steps import MOVES, Move, Step, Wait
from labirint.notebook.book import Notebook
from labirint.notebook.cell import OPEN_SIDES, Side
from labirint.notebook.placement import Place, beyond
from labirint.notebook.scrap import Scrap


def route(
    notebook: Notebook, goal: Place, scrap: Scrap | None = None, start: Place | None = None
) -> list[Direction] | None:
    """The safest of the shortest ways from the player to `goal` by sides known to be open, if there is one.

    `scrap` may be a sheet with other scraps joined to the current one. `start` is where the player will be.
    """
    start = start or notebook.place
    came_by: dict[Place, Direction] = {}
    reached = (place for _, place in reachable(notebook, scrap or notebook.scrap, start, came_by, goal))
    return walk_back(came_by, start, goal) if goal in reached else None


def reachable(
    notebook: Notebook, scrap: Scrap, start: Place, came_by: dict[Place, Direction], goal: Place | None = None
) -> Iterator[tuple[int, Place]]:
    """The places that open sides lead to, each after its cost, the cheapest first. Fills in `came_by`.

    The `goal` is entered whatever it holds.
    """
    cells = scrap.cells
    frontier = [(0, start, Direction.N)]
    while frontier:
        cost, place, last_move = heappop(frontier)
        if place in came_by:
            continue
        came_by[place] = last_move
        yield cost, place
        for direction, side in zip(DIRECTIONS, cells[place].sides, strict=True):
            there = beyond(place, direction)
            if side in OPEN_SIDES and there not in came_by and notebook.may_enter(cells[there]):
                toll = 1 if there == goal else notebook.toll(cells[there])
                if toll is not None:
                    heappush(frontier, (cost + toll, there, direction))


def venture(
    notebook: Notebook, goal: Place, scrap: Scrap, start: Place | None = None
) -> list[Direction] | None:
    """The shortest way to a visited cell beside `goal`, and from there a move that may get through."""
    untried = {Side.UNKNOWN, Side.BLOCKED} if notebook.may_enter(notebook.barrier) else {Side.UNKNOWN}
    ways = []
    for last_move in DIRECTIONS:
        brink = beyond(goal, last_move.opposite)
        cell = scrap.cells.get(brink)
        is_worth_trying = cell is not None and cell.visits and cell.sides[last_move] in untried
        if is_worth_trying and (way := route(notebook, brink, scrap, start)) is not None:
            ways.append([*way, last_move])
    arriving = (
        way for way in ways if foresee(notebook, map(MOVES.__getitem__, way), scrap, start)[-1] == goal
    )
    return min(arriving, key=len, default=None)


def walk_back(came_by: dict[Place, Direction], start: Place, place: Place) -> list[Direction]:
    moves = []
    while place != start:
        moves.append(came_by[place])
        place = beyond(place, came_by[place].opposite)
    return moves[::-1]


def foresee(
    notebook: Notebook, steps: Iterable[Step], scrap: Scrap | None = None, start: Place | None = None
) -> list[Place]:
    """The places that a program leads through, the player's own first, if no unknown side is a wall."""
    scrap = scrap or notebook.scrap
    path = [start or notebook.place]
    for step in steps:
        if not isinstance(step, Move):
            continue
        there = beyond(path[-1], step.direction)
        side, cell = scrap.side(path[-1], step.direction), scrap.cells.get(there)
        if side.is_wall or scrap.side(there, step.direction.opposite).is_wall:
            continue
        if side is Side.BLOCKED and not cell:
            cell = notebook.barrier
        if cell and not notebook.may_enter(cell):
            continue
        path.append(there)
        if cell and notebook.toll(cell) is None:
            break
    return path


def sure_end(notebook: Notebook, steps: Iterable[Step], scrap: Scrap) -> Place | None:
    """Where a program will leave the player, unless it bumps, tries the unknown or does more than walk."""
    place = notebook.place
    for step in steps:
        if isinstance(step, Wait):
            continue
        if not (isinstance(step, Move) and scrap.side(place, step.direction).is_open):
            return None
        place = beyond(place, step.direction)
        cell = scrap.cells[place]
        if cell.on is None or not notebook.may_enter(cell) or notebook.toll(cell) is None:
            return None
    return place
