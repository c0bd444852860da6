"""What "back" and "again" refer to in a seat's next order."""

from collections.abc import Sequence
from dataclasses import replace

from labirint.games import Json
from labirint.games.conditions import Follow, If, Until
from labirint.games.reports import Report
from labirint.games.spec import GameSpec
from labirint.games.steps import MOVES, Move, Step
from labirint.orders import LastMove

_LOST: Json = {"lost": True}


def after_report(kept: Json | None, report: Report) -> Json | None:
    """What a seat keeps of its last move, as JSON."""
    step = report.step
    if report.displaces:
        return _LOST
    if isinstance(step, Move):
        # A report has the default blow put in.
        ordered = replace(step, axe=None) if step.axe is step.direction else step
        return {"step": ordered.to_json(), "bumped": any(event.is_bump for event in report.events)}
    if step is None:
        return kept
    return kept | {"since": step.to_json()} if kept and "step" in kept else {"step": step.to_json()}


def last_move(game: GameSpec, kept: Json | None, queued: Sequence[Step] = ()) -> LastMove | None:
    """The last of the `queued` steps, or else the one that was kept."""
    for step in reversed(queued):
        if isinstance(step, Move | Until | If | Follow):
            since = None if step is queued[-1] else queued[-1]
            return LastMove(step, interrupted=not isinstance(step, Move), since=since)
    if kept == _LOST:
        return LastMove(MOVES[0], interrupted=True)
    if kept is None:
        return LastMove(queued[-1]) if queued else None
    since = queued[-1] if queued else game.step_from_json(kept["since"]) if "since" in kept else None
    return LastMove(game.step_from_json(kept["step"]), kept.get("bumped", False), since=since)
