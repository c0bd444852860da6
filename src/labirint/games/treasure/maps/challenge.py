"""Whether a labyrinth is too easy with bombs, and whether it can be walked without a guess."""

from heapq import heappop, heappush

from labirint.board import NOWHERE
from labirint.games.treasure.rules.map import TreasureMap


def blasted_way(labyrinth: TreasureMap) -> int:
    """No walker gets out in fewer moves, however many bombs they have. 0 if none gets out."""
    board, reached = labyrinth.board, {NOWHERE}
    frontier = [(0, labyrinth.entrance)]
    while frontier:
        moves, cell = heappop(frontier)
        if cell == labyrinth.exit:
            return moves
        if cell not in reached:
            reached.add(cell)
            for side in range(4 * cell, 4 * cell + 4):
                there = board.beyond[side]
                heappush(
                    frontier, (moves + 1 + (board.exits[side] == NOWHERE), labyrinth.mouths.get(there, there))
                )
    return 0


def needs_a_guess(labyrinth: TreasureMap) -> bool:
    """Whether one who has no bomb, and enters only the dry cells that a sign of 0 clears, cannot get out."""
    board = labyrinth.board
    entered, cleared, doors = {labyrinth.entrance}, set[int](), set[int]()
    queue = [labyrinth.entrance]
    for cell in queue:
        beside = board.beyond[4 * cell : 4 * cell + 4]
        doors.update(board.exits[4 * cell : 4 * cell + 4])
        if not labyrinth.hazards_beside(cell):
            cleared.update(beside)
        for there in beside:
            if there in doors and there in cleared and there not in entered and there != NOWHERE:
                entered.add(there)
                queue += [there] * (there not in labyrinth.flows)
    return labyrinth.exit not in entered
