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
    """Whether one who has no bomb, and enters only the dry cells that the signs clear, cannot get out.

    Each sign is taken by itself, with the hazards that others have proved, as the notebook takes it.
    """
    board = labyrinth.board
    entered, cleared, proved = {labyrinth.entrance}, {labyrinth.entrance}, set[int]()
    known = 0
    while labyrinth.exit not in entered and known < (known := len(entered) + len(cleared) + len(proved)):
        for cell in sorted(entered):
            # A walker cannot tell the outer wall from another, so NOWHERE stays a suspect.
            beside = board.beyond[4 * cell : 4 * cell + 4]
            suspects = [there for there in beside if there not in cleared and there not in proved]
            unfound = labyrinth.hazards_beside(cell) - len(proved.intersection(beside))
            if not unfound:
                cleared.update(there for there in suspects if there != NOWHERE)
            elif unfound == len(suspects):
                proved.update(suspects)
            entered |= cleared.intersection(board.exits[4 * cell : 4 * cell + 4]) - labyrinth.flows.keys()
    return labyrinth.exit not in entered
