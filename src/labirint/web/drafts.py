"""The work behind the editor's routes. A worker does it, and starts faster without FastAPI."""

from labirint.board import Surface
from labirint.dice import new_seed
from labirint.editor import blank_draft, editor_of, finish_draft, judge_draft, measure_draft
from labirint.errors import Fault
from labirint.games import Json
from labirint.maps import Draft, decode_map, draft_from_json, draft_of, draft_to_json, read_draft, write_draft
from labirint.presets import make_map
from labirint.text import explain

FAULTS_IN_AN_ANSWER = 100


def blank(game: str, preset: str | None, surface: Surface | None) -> Json:
    return {"draft": draft_to_json(blank_draft(game, preset, surface))}


def generated(game: str, preset: str | None, surface: Surface | None) -> Json:
    return {"draft": draft_to_json(draft_of(make_map(game, preset, new_seed(), surface)))}


def read(language: str, file: bytes) -> Json:
    text = decode_map(file)
    return _verdict(language, read_draft(text), "any") | {"text": text}


def checked(language: str, draft: Json, terms: str) -> Json:
    return _verdict(language, draft_from_json(draft), terms)


def measured(draft: Json) -> Json:
    return measure_draft(draft_from_json(draft))


def completed(draft: Json, terms: str) -> Json:
    return {"draft": draft_to_json(finish_draft(draft_from_json(draft), terms, new_seed()))}


def _verdict(language: str, draft: Draft, terms: str) -> Json:
    verdict = judge_draft(draft, terms)
    return {
        "draft": draft_to_json(draft),
        "text": write_draft(draft),
        "playable": verdict.playable,
        "fits": verdict.fits,
        "faults": [fault_to_json(language, fault) for fault in verdict.faults[:FAULTS_IN_AN_ANSWER]],
        **editor_of(draft.labyrinth.game).guidance(terms),
        "best_way": verdict.best_way,
    }


def fault_to_json(language: str, fault: Fault) -> Json:
    where = {name: fault.arguments[name] for name in ("line", "cell") if fault.arguments.get(name)}
    return {"code": fault.code, "text": explain(language, fault), **where}
