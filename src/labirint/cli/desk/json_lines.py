"""Answers as the JSON lines of the contract."""

import json
from collections.abc import Iterable, Sequence

from labirint.cli.desk import answers
from labirint.cli.desk.answers import Answer
from labirint.errors import OrderError
from labirint.games import Json
from labirint.games.program import Order
from labirint.record.entries import addressed
from labirint.text import explain

_OK: Json = {"ok": True}
_PLACE = ("start", "end", "suggestion")


def json_lines(language: str, given: Sequence[Answer]) -> str:
    values = [value for answer in given for value in _values(language, answer)] or [_OK]
    text = "\n".join(json.dumps(value, ensure_ascii=False) for value in values)
    # Some readers take these for the end of a line.
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\x85", "\\u0085")


def _values(language: str, answer: Answer) -> Iterable[Json]:
    match answer:
        case answers.Accepted(player, order, stops):
            standing = {stop: is_set for stop, is_set in stops.items() if stop not in order.stops}
            notes = _given(stops=standing or None, left_out=order.left_out or None)
            return [{"player": player, "accepted": _steps(order), **notes}]
        case answers.Refused(error, player):
            is_placed = player and isinstance(error, OrderError)
            place = {part: getattr(error, part) for part in _PLACE} if is_placed else {}
            return [_given(player=player, error=explain(language, error), **place)]
        case answers.Programs(programs):
            listed = {name: {"steps": _steps(one), "stops": one.stops} for name, one in programs.items()}
            return [{"programs": listed}]
        case answers.Played(reports, notices, notebooks):
            # These lines are passed on to the players, so they never say what killed them.
            told = [{"player": one.name, **one.report.to_json()} for one in reports]
            changes = {one["option"]: one["value"] for one in notices if one["type"] == "option"}
            return [_OK | {"options": changes}] if changes else [*told, *_notebooks(notebooks)]
        case answers.Log(_, reports, notebooks):
            return [*map(addressed, reports), *_notebooks(notebooks)]
        case answers.State(_, state):
            return [{"state": state}]
        case answers.Waiting(awaited, asleep, ready, is_asked=True):
            return [{"waiting_for": awaited, "asleep": asleep, "ready": ready}]
        case answers.Rules(options):
            return [{"options": options}]
        case answers.Commitment(labyrinth):
            return [{"commitment": labyrinth.commitment}]
        case answers.Revealed(labyrinth):
            return [{"revealed": labyrinth.to_json()}]
        case answers.Help():
            return [{"help": answer.text(language)}]
    return []


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


def _steps(order: Order) -> list[Json]:
    return [step.to_json() for step in order.steps]


def _notebooks(notebooks: answers.Notebooks) -> list[Json]:
    return [
        {"player": player, "notebook" if isinstance(drawn, str) else "picture": str(drawn)}
        for player, drawn in notebooks.items()
    ]
