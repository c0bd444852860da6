"""Answers as the JSON lines of the contract."""

import json
from collections.abc import Iterable, Sequence

from labirint.cli.desk import answers
from labirint.cli.desk.answers import Answer
from labirint.games import Json
from labirint.record.entries import addressed
from labirint.text import explain

_OK: Json = {"ok": True}


def json_lines(language: str, given: Sequence[Answer]) -> str:
    values = [value for answer in given for value in _values(language, answer)] or [_OK]
    text = "\n".join(json.dumps(value, ensure_ascii=False) for value in values)
    # Some readers take these for the end of a line.
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\x85", "\\u0085")


def _values(language: str, answer: Answer) -> Iterable[Json]:
    match answer:
        case answers.Accepted(player, order):
            return [{"player": player, "accepted": [step.to_json() for step in order.steps]}]
        case answers.Refused(error, player):
            return [({"player": player} if player else {}) | {"error": explain(language, error)}]
        case answers.Played(reports, notices):
            # These lines are passed on to the players, so they never say what killed them.
            told = [{"player": one.name, **one.report.to_json()} for one in reports]
            changes = {one["option"]: one["value"] for one in notices if one["type"] == "option"}
            return [_OK | {"options": changes}] if changes else told
        case answers.Log(_, reports):
            return map(addressed, reports)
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
