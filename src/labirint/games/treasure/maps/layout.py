"""A Treasure labyrinth's ground plan: the river, the depot, the room and the walls, around what is drawn."""

from dataclasses import replace
from functools import lru_cache

from labirint.board import NOWHERE, Board, Direction, Sheet, side_of
from labirint.dice import Dice
from labirint.games.treasure.maps.recipe import TreasureRecipe
from labirint.games.treasure.maps.river import flows_along, lay_river
from labirint.games.treasure.maps.standard import depot_block
from labirint.games.treasure.objects import Object
from labirint.games.treasure.rules.map import TreasureMap
from labirint.maps.maze import Maze
from labirint.maps.regions import regions_of

MUST_BE_REACHED = (Object.ENTRANCE, Object.EXIT, Object.CHEST, Object.MOUTH)
_MOUTH_WAYS_OUT = 2


def lay_out(drawn: TreasureMap, recipe: TreasureRecipe, dice: Dice, *, may_break: bool) -> TreasureMap | None:
    """None if this try failed. With `may_break`, a drawn wall goes where nothing else will do."""
    plan = _Plan(drawn, dice, may_break=may_break)
    if not (plan.add_river(recipe.river) and plan.add_depots(recipe.depots) and plan.add_rooms(recipe.rooms)):
        return None
    if not plan.add_corridors(recipe.loopiness):
        return None
    return replace(
        drawn, board=plan.maze.board(), objects=plan.objects, flows=plan.flows, options=recipe.options
    )


def walkable_cells(drawn: TreasureMap) -> set[int]:
    """Of the large parts that the drawn walls cut the sheet into, the one with most that must be reached."""
    regions = [set(region) for region in regions_of(drawn.board, set(drawn.board.cells))]
    wanted = {cell for cell, kind in drawn.objects.items() if kind in MUST_BE_REACHED}
    least = max(map(len, regions)) // 4
    large = (region for region in regions if len(region) > least)
    return max(large, key=lambda region: (len(region & wanted), len(region)))


def _drawn_passages(board: Board) -> list[int]:
    """The open sides with a wall at each end. The author has finished there; the rest is blank paper."""
    width = board.sheet.width
    # Corners are counted row by row, one more to a row than cells. These are a cell's, from the north-west.
    clockwise = (0, 1, width + 2, width + 1)
    firsts = [side // 4 + side // 4 // width + clockwise[side % 4] for side in range(len(board.exits))]
    posts = {firsts[end] for side in board.walls for end in (side, _next_side(side))}
    return [
        side
        for side, first in enumerate(firsts)
        if first in posts and firsts[_next_side(side)] in posts and board.exits[side] != NOWHERE
    ]


def _next_side(side: int) -> int:
    """Clockwise in the same cell."""
    return side - side % 4 + (side + 1) % 4


@lru_cache(maxsize=4)
def _blocks(sheet: Sheet) -> list[tuple[frozenset[int], list[int]]]:
    """Every place for a depot."""
    corners = (sheet.cell_at(x, y) for y in range(sheet.height - 1) for x in range(sheet.width - 1))
    return [depot_block(corner, sheet.width) for corner in corners]


class _Plan:
    def __init__(self, drawn: TreasureMap, dice: Dice, *, may_break: bool) -> None:
        self.maze = Maze(drawn.board.sheet, dice, kept=drawn.board.walls)
        self.objects = dict(drawn.objects)
        self.flows: dict[int, Direction] = {}
        self._drawn = drawn
        self._dice = dice
        self._may_break = may_break
        self._walkable = walkable_cells(drawn)
        self._course: list[int] = []

    def _free(self) -> set[int]:
        return self._walkable - self.objects.keys()

    def add_river(self, length: int) -> bool:
        if not length:
            return True
        taken = set(self._drawn.board.cells) - self._free()
        self._course = lay_river(self._drawn, taken, length, self._dice, may_break=self._may_break) or []
        if not self._course:
            return False
        self.flows = flows_along(self._course, self.maze.beyond)
        self.objects |= dict.fromkeys(self.flows, Object.RIVER) | {self._course[-1]: Object.MOUTH}
        for cell, flow in self.flows.items():
            self.maze.open(side_of(cell, flow))
        return True

    def add_depots(self, count: int) -> bool:
        unfinished = set(self._drawn.cells_of(Object.DEPOT))
        for _ in range(count):
            free = self._free() | unfinished
            blocks = [block for block in _blocks(self.maze.sheet) if block[0] <= free]
            if unfinished:
                most = max((len(cells & unfinished) for cells, _ in blocks), default=0)
                blocks = [block for block in blocks if len(block[0] & unfinished) == most]
            clear = [block for block in blocks if self.maze.kept.isdisjoint(block[1])]
            if not (blocks := clear or (blocks if self._may_break else [])):
                return False
            cells, inside = self._dice.choice(blocks)
            unfinished -= cells
            self.objects |= dict.fromkeys(sorted(cells), Object.DEPOT)
            for side in inside:
                self.maze.open(side)
        return not unfinished

    def add_rooms(self, count: int) -> bool:
        """In a cell that is walled in already, if there is one; else where it blocks the least."""
        board = self._drawn.board
        for _ in range(count - len(self._drawn.cells_of(Object.ROOM))):
            walled = [
                cell for cell in board.cells if cell not in self.objects and len(board.open_sides(cell)) <= 1
            ]
            closets = [cell for cell in walled if not board.open_sides(cell)]
            if not (cells := (closets if self._dice.chance(80) else []) or walled or sorted(self._free())):
                return False
            self.objects[self._dice.choice(cells)] = Object.ROOM
        return True

    def add_corridors(self, loopiness: int) -> bool:
        maze = self.maze
        rooms = {cell for cell, kind in self.objects.items() if kind is Object.ROOM}
        exits = self._drawn.cells_of(Object.EXIT)
        # Nobody walks on through the river or the exit, so the land must hold together without them.
        land = self._walkable - rooms - self.flows.keys() - set(exits)
        for side in _drawn_passages(self._drawn.board):
            if rooms.isdisjoint((side // 4, maze.beyond[side])):
                maze.open(side)
        if not land:
            return False
        first = self._drawn.cells_of(Object.ENTRANCE) or sorted(land)
        land -= maze.carve(land, self._dice.choice(first), may_break=self._may_break)
        maze.open_loops(land, loopiness)
        for cell in (*exits, *self.flows):
            self._open_to(cell, land, 1)
        for cell in self._course[-1:]:
            self._open_to(cell, land, _MOUTH_WAYS_OUT)
        return True

    def _open_to(self, cell: int, land: set[int], ways: int) -> None:
        lacking = ways - len(land.intersection(self.maze.neighbours(cell)))
        for door in self._dice.shuffled(self.maze.doors(cell, land))[: max(0, lacking)]:
            self.maze.open(door)
