"""Errors as answers: a status, a `code`, and a `detail` that a player can understand."""

from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from labirint.errors import GameError, LabirintError, MapError, OrderError
from labirint.games import Json
from labirint.hosting.access import AccessError
from labirint.hosting.pool import BusyError
from labirint.hosting.worker import WorkError
from labirint.store.database import UnavailableError
from labirint.text import explain
from labirint.web.drafts import FAULTS_IN_AN_ANSWER, fault_to_json
from labirint.web.limits import MAX_BODY_BYTES, LimitError
from labirint.web.visit import language_of

_STATUS_BY_CLASS = {
    UnavailableError: 503,
    BusyError: 503,
    WorkError: 503,
    LimitError: 429,
    AccessError: 403,
    GameError: 409,
}
_STATUS_BY_CODE = {
    "hosting-no-token": 401,
    "hosting-unknown-token": 401,
    "hosting-revoked-token": 401,
    "hosting-no-such-game": 404,
    "level-unknown": 404,
    "level-no-such-choice": 422,
    "people-no-key": 401,
    "people-unknown-key": 401,
    "room-not-found": 404,
    "room-no-such-code": 404,
    "room-no-such-member": 404,
    "table-no-such-player": 404,
    "table-name-taken": 409,
    "hosting-busy-with-you": 429,
}
# These refusals are about the request itself, whatever state the game is in.
_BAD_REQUESTS = ("table-name-", "table-option-", "table-game-", "table-mode-", "preset-", "hosting-plan-")
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}, 503: {"Retry-After": "1"}}
_SOON = {"Retry-After": "2"}
_CODE_BY_STATUS = {404: "web-not-found", 405: "web-wrong-method", 413: "web-too-large"}
_KINDS = ("string", "int", "float", "bool", "list", "dict")


def _status_of(error: LabirintError) -> int:
    if error.code in _STATUS_BY_CODE:
        return _STATUS_BY_CODE[error.code]
    return 422 if error.code.startswith(_BAD_REQUESTS) else _STATUS_BY_CLASS.get(type(error), 422)


def _answer(
    request: Request, error: LabirintError, status: int, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    language = language_of(request)
    body: Json = {"code": error.code}
    if isinstance(error, OrderError) and error.start is not None:
        body |= {"start": error.start, "end": error.end} | (
            {"suggestion": error.suggestion} if error.suggestion else {}
        )
    if isinstance(error, MapError):
        error = MapError(error.faults[:FAULTS_IN_AN_ANSWER])
        body["faults"] = [fault_to_json(language, fault) for fault in error.faults]
    headers = headers or (_SOON if isinstance(error, BusyError) else _HEADERS.get(status))
    return JSONResponse({"detail": explain(language, error), **body}, status, headers)


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(LabirintError)
    async def refuse(request: Request, error: LabirintError) -> JSONResponse:
        return _answer(request, error, _status_of(error))

    @app.exception_handler(RequestValidationError)
    async def refuse_fields(request: Request, invalid: RequestValidationError) -> JSONResponse:
        return _answer(request, _field_error(invalid.errors()[0]), 422)

    @app.exception_handler(HTTPException)
    async def refuse_request(request: Request, refusal: HTTPException) -> JSONResponse:
        code = _CODE_BY_STATUS.get(refusal.status_code, "web-not-json")
        # FastAPI gives 400 for a body that it cannot decode, but 422 for one that it cannot parse.
        status = 422 if refusal.status_code == 400 else refusal.status_code
        return _answer(request, LabirintError(code, limit=MAX_BODY_BYTES), status, refusal.headers)


def _field_error(problem: Json) -> LabirintError:
    """The value itself is never quoted: it may be long, or not text at all."""
    path = ".".join(map(str, problem["loc"][1:]))[:100].encode(errors="replace").decode()
    limits = problem.get("ctx", {})
    if problem["type"] == "json_invalid" or not (path or "expected_tags" in limits):
        return LabirintError("web-not-json")
    if choices := limits.get("expected") or limits.get("expected_tags"):
        return LabirintError("web-field-choice", field=path or "type", choices=choices.replace(" or ", ", "))
    if (kind := problem["type"].split("_")[0]) in _KINDS and problem["type"].endswith(("_type", "_parsing")):
        return LabirintError("web-field-kind", field=path, kind=kind)
    for bound in ("gt", "ge", "le", "min_length", "max_length"):
        if bound in limits:
            return LabirintError("web-field-bound", field=path, bound=bound, limit=int(limits[bound]))
    return LabirintError(
        "web-field-missing" if problem["type"] == "missing" else "web-field-wrong", field=path
    )
