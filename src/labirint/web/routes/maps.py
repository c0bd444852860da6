"""The editor's routes. They keep nothing: a draft goes in, and a draft or a verdict comes out."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Base64Bytes, Field

from labirint.board import Surface
from labirint.games import Json
from labirint.web import drafts
from labirint.web.answers import gives
from labirint.web.answers.maps import Difficulty, Drafted, Verdict
from labirint.web.bodies import Body, Word
from labirint.web.visit import Visit, Visiting

router = APIRouter(prefix="/api/maps", tags=["maps"])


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


async def _work(visit: Visit, limit: str, job: Callable[..., Json], *arguments: object) -> JSONResponse:
    visit.spend(limit)
    # A par takes seconds, and the checks that follow each stroke must not wait behind it.
    pool = visit.hosting.show if limit == "pars" else visit.hosting.play
    return JSONResponse(await pool.run(job, *arguments))


@router.post("/blank", responses=gives(Drafted))
async def blank(body: Wish, visit: Visiting) -> JSONResponse:
    """An empty `draft` of a preset's size."""
    return await _work(visit, "work", drafts.blank, body.game, body.preset, body.surface)


@router.post("/generate", responses=gives(Drafted))
async def generate(body: Wish, visit: Visiting) -> JSONResponse:
    """A new map, as a `draft`."""
    return await _work(visit, "games", drafts.generated, body.game, body.preset, body.surface)


@router.post("/read", responses=gives(Verdict))
async def read(body: File, visit: Visiting) -> JSONResponse:
    """A file as `check` sees it on any terms, with its own `text`. It only has to be well formed."""
    return await _work(visit, "work", drafts.read, visit.language, body.file)


@router.post("/check", responses=gives(Verdict))
async def check(body: Drawn, visit: Visiting) -> JSONResponse:
    """The `draft` in full, its `text` and `faults`, and whether it is `playable` and `fits` the terms."""
    return await _work(visit, "work", drafts.checked, visit.language, body.draft, body.terms)


@router.post("/par", responses=gives(Difficulty))
async def par(body: Drawn, visit: Visiting) -> JSONResponse:
    """The `par` and `level` of a fair draft of up to 900 cells: null if the bot seldom gets out."""
    return await _work(visit, "pars", drafts.measured, body.draft)


@router.post("/complete", responses=gives(Drafted))
async def complete(body: Drawn, visit: Visiting) -> JSONResponse:
    """A `draft` with what it lacks added; or 422, with the `faults` that stand in the way."""
    return await _work(visit, "games", drafts.completed, body.draft, body.terms)
