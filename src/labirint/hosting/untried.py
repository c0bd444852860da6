"""The order that takes a seat to the nearest side that it has not tried."""

from typing import NamedTuple

from labirint.errors import GameError
from labirint.games.conditions import Follow
from labirint.games.steps import MOVES
from labirint.hosting.access import Access
from labirint.hosting.hosting import Hosting
from labirint.hosting.seat_notebook import SeatNotebook
from labirint.notebook import Place, foresee
from labirint.notebook.gestures import has_gestures, steps_to_untried
from labirint.notebook.route import sure_end
from labirint.orders import write_order


class Walk(NamedTuple):
    """It starts where the waiting program ends, as of the report `seq`.

    `revision` is that of the layer that `path` is on.
    """

    text: str
    path: list[Place]
    revision: int
    seq: int


async def walk_to_untried(hosting: Hosting, access: Access, language: str) -> Walk:
    seat, table = access.require_seat(), access.game.table
    if not has_gestures(table.kind):
        raise GameError("table-not-in-this-game")
    seq, program = seat.seq, [*table.waiting_steps(seat)]

    def find(kept: SeatNotebook) -> Walk:
        notebook, sheet = kept.notebook, kept.collage().scrap
        # A round may have been played since the program was read.
        start = sure_end(notebook, program, sheet) if notebook.seq == seq or not program else None
        if start is None:
            raise GameError("gesture-end-unknown")
        if not (steps := steps_to_untried(notebook, sheet, start)):
            raise GameError("gesture-nothing-untried")
        moves = [MOVES[step.direction] if isinstance(step, Follow) else step for step in steps]
        path = foresee(notebook, moves, sheet, start)
        return Walk(write_order(steps, language), path, kept.revision, notebook.seq)

    return await hosting.notebooks.consult(access, find)
