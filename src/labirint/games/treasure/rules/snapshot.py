"""A Treasure run as JSON: the referee's view, and what resuming needs."""

from labirint.board import DIRECTIONS
from labirint.games import Json
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.run import Outcome, Run

_PLAIN_FIELDS = ("cell", "lives", "full_lives", "monsters_bite", "moves", "treasures", "round")


def referee_view(run: Run) -> Json:
    return {
        "at": run.map.board.sheet.name_of(run.cell),
        "lives": run.lives,
        "bombs": run.kit["bomb"],
        "ladders": run.kit["ladder"],
        "moves": run.moves,
        "outcome": run.outcome and run.outcome.value,
    }


def changes_view(run: Run) -> Json:
    """What the walker has done to their copy of the labyrinth."""
    name_of = run.map.board.sheet.name_of
    return {
        "broken": [
            {"at": name_of(side // 4), "side": DIRECTIONS[side % 4].name} for side in run.terrain.broken_walls
        ],
        "destroyed": [name_of(cell) for cell in _destroyed(run)],
        "spent": [name_of(cell) for cell in sorted(run.terrain.spent)],
    }


def snapshot(run: Run) -> Json:
    return {name: getattr(run, name) for name in _PLAIN_FIELDS} | {
        "outcome": run.outcome and run.outcome.value,
        "signs": run.signs,
        "comeback": run.comeback,
        "kit": run.kit.copy(),
        "stops": run.stops.copy(),
        "broken": run.terrain.broken_walls.copy(),
        "destroyed": _destroyed(run),
        "spent": sorted(run.terrain.spent),
        "holding": run.program.progress().get("holding", []),
    }


def resume(labyrinth: TreasureMap, saved: Json) -> Run:
    run = Run(labyrinth)
    for name in _PLAIN_FIELDS:
        setattr(run, name, saved[name])
    run.outcome = saved["outcome"] and Outcome(saved["outcome"])
    run.signs, run.comeback = saved.get("signs", False), saved.get("comeback", 0)
    run.kit.update(saved["kit"])
    run.stops.update(saved["stops"])
    run.program.resume((), 0, {"holding": saved.get("holding", [])})
    for side in saved["broken"]:
        run.terrain.break_wall(side)
    for cell in saved["destroyed"]:
        run.terrain.destroy(cell)
    run.terrain.spent.update(saved["spent"])
    return run


def _destroyed(run: Run) -> list[int]:
    return sorted(run.map.objects.keys() - run.terrain.objects.keys())
