"""What is secret until the end: a labyrinth's map, its par, and the game's record."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from labirint.games import Json
from labirint.hosting.labyrinths import measure
from labirint.hosting.records import record_pieces
from labirint.web.answers import gives
from labirint.web.answers.games import Labyrinth, Yardsticks
from labirint.web.stream import HoldingResponse
from labirint.web.visit import OPTIONAL_BEARER, Visiting

router = APIRouter(prefix="/api/games/{game_id}", tags=["the end"])
Number = Annotated[int, Path(ge=0, le=100)]


@router.get("/labyrinths/{number}", openapi_extra=OPTIONAL_BEARER, responses=gives(Labyrinth))
async def labyrinth(game_id: str, number: Number, visit: Visiting) -> Json:
    """The `map`, for its author or the referee. Once revealed, for anyone, with its options and seed."""
    access = await visit.access(game_id)
    access.require_sight_of(number)
    table = access.game.table
    kept = table.labyrinths[number]
    assert kept
    return kept.to_json() if table.is_revealed(number) else {"map": kept.text, "commitment": kept.commitment}


@router.get("/labyrinths/{number}/par", openapi_extra=OPTIONAL_BEARER, responses=gives(Yardsticks))
async def par(game_id: str, number: Number, visit: Visiting) -> Json:
    """The `par`, `best_way` and `shortest_way`, for whoever may see the labyrinth or has walked it."""
    access = await visit.access(game_id)
    table, seat = access.game.table, access.seat
    if not (seat and table.labyrinth_walked_by(seat) == number and table.has_finished(seat)):
        access.require_sight_of(number)
    visit.spend("work")
    kept = table.labyrinths[number]
    assert kept
    return await measure(visit.hosting, kept)


@router.get(
    "/record",
    response_class=Response,
    responses={200: {"content": {"application/x-ndjson": {}}}},
    openapi_extra=OPTIONAL_BEARER,
)
async def record(game_id: str, visit: Visiting) -> Response:
    """A finished game as one file, for `labirint verify`."""
    (await visit.access(game_id)).require_all_revealed()
    visit.spend("work")
    return HoldingResponse(
        visit.site.limits.download(visit.address),
        record_pieces(visit.hosting, game_id),
        "application/x-ndjson",
        {"Content-Disposition": f'attachment; filename="labirint-{game_id}.jsonl"'},
    )
