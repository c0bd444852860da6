"""Reading a seat's reports and the table's notices, by the page or as a stream."""

from typing import Annotated

from fastapi import APIRouter, Header, Query, Response

from labirint.web.answers import gives
from labirint.web.answers.play import Notices, Reports
from labirint.web.bodies import MAX_SEQ
from labirint.web.pages import notice_page, page_json, report_page
from labirint.web.stream import HoldingResponse, Stream
from labirint.web.talk import StreamCursor
from labirint.web.visit import BEARER, Visiting

router = APIRouter(prefix="/api/games/{game_id}", tags=["play"])
After = Annotated[int, Query(ge=0, le=MAX_SEQ)]


@router.get("/reports", openapi_extra=BEARER, responses=gives(Reports))
async def reports(
    game_id: str,
    visit: Visiting,
    after: After = 0,
    player: Annotated[str | None, Query(max_length=1000)] = None,
) -> Response:
    """This seat's reports; or, for whoever may see their labyrinth, a `player`'s, with causes of death."""
    access = await visit.access(game_id)
    table = access.game.table
    seat = access.require_seat() if player is None else table.seat_named(player)
    if player is not None:
        access.require_sight_of(table.labyrinth_walked_by(seat))
    last = seat.seq
    found = await visit.hosting.query(
        report_page,
        game_id,
        seat.number,
        after,
        max(last, after),
        language=visit.language,
        game=table.setup.game,
        name=seat.name,
        with_deaths=player is not None,
    )
    return Response(page_json("reports", found, after + len(found) < last), media_type="application/json")


@router.get("/notices", openapi_extra=BEARER, responses=gives(Notices))
async def notices(game_id: str, visit: Visiting, after: After = 0) -> Response:
    """What everyone at the table is told. With an open log, that includes all orders and reports."""
    access = await visit.access(game_id)
    access.require_member()
    page = await notice_page(visit.hosting, game_id, after, visit.language, access.game.table.setup.game)
    return Response(page, media_type="application/json")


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
    messages: StreamCursor = None,
    last_event_id: Annotated[int | None, Header(ge=0, le=MAX_SEQ)] = None,
) -> Response:
    """This seat's reports as server-sent events. With `view`, also a `game` event when that changes.

    With `messages`, also `talk` events with those after that `seq`.
    """
    access = await visit.access(game_id)
    access.require_member() if view else access.require_seat()
    after = after if last_event_id is None else last_event_id
    opened = Stream(visit, access, after, with_view=view, messages_after=messages)
    return HoldingResponse(opened.slot, opened.events(), "text/event-stream")
