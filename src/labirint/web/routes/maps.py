"""The editor's routes. They keep nothing: a draft goes in, and a draft or a verdict comes out."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Base64Bytes, Field

from labirint.board import Surface
from labirint.dice import new_seed
from labirint.editor import blank_draft, editor_of, finish_draft, judge_draft, measure_draft
from labirint.games import Json
from labirint.maps import Draft, decode_map, draft_from_json, draft_of, draft_to_json, read_draft, write_draft
from labirint.presets import make_map
from labirint.web.answers import gives
from labirint.web.answers.maps import Difficulty, Drafted, Verdict
from labirint.web.bodies import Body, Word
from labirint.web.refusals import fault_to_json
from labirint.web.visit import Visit, Visiting

router = APIRouter(prefix="/api/maps", tags=["maps"])
_FAULTS_IN_AN_ANSWER = 100


class Wish(Body):
    game: Word
    preset: Word | None = None
    surface: Surface | None = None


class File(Body):
    file: Annotated[
        Base64Bytes, Field(description="A map file's bytes in Base64, in any encoding that people use.")
    ]


class Drawn(Body):
    draft: dict[str, Any]
    terms: Word = Field("standard", description="In a duel: standard, any, or a smaller preset.")


async def _work(visit: Visit, job: Callable[[], Json], limit: str = "work") -> JSONResponse:
    visit.spend(limit)
    return await visit.hosting.work(lambda: JSONResponse(job()))


def _verdict(language: str, draft: Draft, terms: str) -> Json:
    verdict = judge_draft(draft, terms)
    return {
        "draft": draft_to_json(draft),
        "text": write_draft(draft),
        "playable": verdict.playable,
        "fits": verdict.fits,
        "faults": [fault_to_json(language, fault) for fault in verdict.faults[:_FAULTS_IN_AN_ANSWER]],
        **editor_of(draft.labyrinth.game).guidance(terms),
        "best_way": verdict.best_way,
    }


@router.post("/blank", responses=gives(Drafted))
async def blank(body: Wish, visit: Visiting) -> JSONResponse:
    """An empty `draft` of a preset's size."""
    return await _work(
        visit, lambda: {"draft": draft_to_json(blank_draft(body.game, body.preset, body.surface))}
    )


@router.post("/generate", responses=gives(Drafted))
async def generate(body: Wish, visit: Visiting) -> JSONResponse:
    """A new map, as a `draft`."""

    def job() -> Json:
        return {"draft": draft_to_json(draft_of(make_map(body.game, body.preset, new_seed(), body.surface)))}

    return await _work(visit, job, "games")


@router.post("/read", responses=gives(Verdict))
async def read(body: File, visit: Visiting) -> JSONResponse:
    """A file as `check` sees it on any terms, with its own `text`. It only has to be well formed."""
    language = visit.language

    def job() -> Json:
        text = decode_map(body.file)
        return _verdict(language, read_draft(text), "any") | {"text": text}

    return await _work(visit, job)


@router.post("/check", responses=gives(Verdict))
async def check(body: Drawn, visit: Visiting) -> JSONResponse:
    """The `draft` in full, its `text` and `faults`, and whether it is `playable` and `fits` the terms."""
    language = visit.language
    return await _work(visit, lambda: _verdict(language, draft_from_json(body.draft), body.terms))


@router.post("/par", responses=gives(Difficulty))
async def par(body: Drawn, visit: Visiting) -> JSONResponse:
    """The `par` and `level` of a fair draft of up to 900 cells: null if the bot seldom gets out."""
    return await _work(visit, lambda: measure_draft(draft_from_json(body.draft)), "pars")


@router.post("/complete", responses=gives(Drafted))
async def complete(body: Drawn, visit: Visiting) -> JSONResponse:
    """A `draft` with what it lacks added; or 422, with the `faults` that stand in the way."""

    def job() -> Json:
        return {"draft": draft_to_json(finish_draft(draft_from_json(body.draft), body.terms, new_seed()))}

    return await _work(visit, job, "games")
