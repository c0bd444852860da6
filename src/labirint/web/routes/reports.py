"""Reading a seat's reports and the table's notices, by the page or as a stream."""

from typing import Annotated

from fastapi import APIRouter, Header, Query, Response
from fastapi.responses import JSONResponse

from labirint.store import queries
from labirint.web.answers import gives
from labirint.web.answers.play import Notices, Reports
from labirint.web.bodies import MAX_SEQ
from labirint.web.stream import Stream, StreamResponse
from labirint.web.visit import BEARER, Visiting
from labirint.web.wording import PAGE, worded_notice, worded_report

router = APIRouter(prefix="/api/games/{game_id}", tags=["play"])
After = Annotated[int, Query(ge=0, le=MAX_SEQ)]
_NOTICES_A_PAGE = 100


@router.get("/reports", openapi_extra=BEARER, responses=gives(Reports))
async def reports(
    game_id: str,
    visit: Visiting,
    after: After = 0,
    player: Annotated[str | None, Query(max_length=1000)] = None,
) -> JSONResponse:
    """This seat's reports; or, for whoever may see their labyrinth, a `player`'s, with causes of death."""
    access = await visit.access(game_id)
    table = access.game.table
    seat = access.require_seat() if player is None else table.seat_named(player)
    if player is not None:
        access.require_sight_of(table.labyrinth_walked_by(seat))
    found = await visit.hosting.query(
        queries.reports_after, game_id, seat.number, after, PAGE + 1, with_deaths=player is not None
    )
    worded = [worded_report(visit.language, table.kind, seat.name, report) for report in found[:PAGE]]
    return JSONResponse({"reports": worded, "more": len(found) > PAGE})


@router.get("/notices", openapi_extra=BEARER, responses=gives(Notices))
async def notices(game_id: str, visit: Visiting, after: After = 0) -> JSONResponse:
    """What everyone at the table is told. With an open log, that includes all orders and reports."""
    access = await visit.access(game_id)
    access.require_member()
    found = await visit.hosting.query(queries.notices_after, game_id, after, _NOTICES_A_PAGE + 1)
    language = visit.language
    worded = await visit.hosting.work(
        lambda: [worded_notice(language, access.game.table.kind, one) for one in found[:_NOTICES_A_PAGE]]
    )
    return JSONResponse({"notices": worded, "more": len(found) > _NOTICES_A_PAGE})


@router.get(
    "/stream",
    response_class=Response,
    responses={200: {"content": {"text/event-stream": {}}}},
    openapi_extra=BEARER,
)
async def stream(
    game_id: str,
    visit: Visiting,
    after: After = 0,
    view: bool = False,
    last_event_id: Annotated[int | None, Header(ge=0, le=MAX_SEQ)] = None,
) -> StreamResponse:
    """This seat's reports as server-sent events. With `view`, also a `game` event when that changes."""
    access = await visit.access(game_id)
    access.require_member() if view else access.require_seat()
    return StreamResponse(
        Stream(visit, access, after if last_event_id is None else last_event_id, with_view=view)
    )
