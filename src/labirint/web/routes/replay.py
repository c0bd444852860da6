"""The replay of a labyrinth: for anyone once it is revealed, and live for the referee or its author."""

from typing import Annotated

from fastapi import APIRouter, Path, Query
from fastapi.responses import JSONResponse

from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting.access import Access
from labirint.hosting.replays import walkers_in
from labirint.hosting.seat_notebook import SeatNotebook, drawing_of
from labirint.maps import draft_of, draft_to_json
from labirint.notebook.layer import Layer
from labirint.store import queries
from labirint.store.database import Database
from labirint.store.notebooks import load_layer
from labirint.table import Seat
from labirint.web.answers import gives
from labirint.web.answers.notebook import Notebook
from labirint.web.answers.replay import Frames, Overview
from labirint.web.bodies import MAX_SEQ
from labirint.web.visit import OPTIONAL_BEARER, Visit, Visiting
from labirint.web.wording import worded_report

router = APIRouter(prefix="/api/games/{game_id}/labyrinths/{number}/replay", tags=["the end"])
Number = Annotated[int, Path(ge=0, le=100)]
Count = Annotated[int, Query(ge=0, le=MAX_SEQ)]
_DEATHS_LISTED = 300


async def _admit(visit: Visit, game_id: str, number: int) -> Access:
    access = await visit.access(game_id)
    access.require_sight_of(number)
    visit.spend("work")
    return access


def _walker(access: Access, number: int, seat: int) -> Seat:
    """The right to see one labyrinth must not show a run through the other."""
    table = access.game.table
    if seat >= len(table.seats) or table.labyrinth_walked_by(table.seats[seat]) != number:
        raise GameError("table-no-such-player", name=str(seat))
    return table.seats[seat]


def _worded(language: str, access: Access, report: Json) -> Json:
    return worded_report(language, access.game.table.kind, report["player"], report)


@router.get("", openapi_extra=OPTIONAL_BEARER, responses=gives(Overview))
async def overview(game_id: str, number: Number, visit: Visiting) -> JSONResponse:
    """The map as a `draft`, its `players` with their `track`s, the tracks' `lengths`, and `deaths`."""
    access = await _admit(visit, game_id, number)
    table, language = access.game.table, visit.language
    labyrinth = table.labyrinths[number]
    assert labyrinth
    players: list[Json] = [
        {"name": seat.name, "seat": seat.number, "track": table.track_of(seat.number)}
        for seat in walkers_in(access, number)
    ]
    tracks = {0} if not table.kind.walks_alone else {player["track"] for player in players}
    async with visit.site.replays.film(visit.hosting, game_id) as film:
        lengths = {track: film.length_of(track) for track in tracks}
        deaths = [death for death in film.deaths if death["track"] in tracks][-_DEATHS_LISTED:]
        shown = {"players": players, "lengths": lengths, "whole": film.whole}

    def answer() -> JSONResponse:
        draft = draft_to_json(draft_of(labyrinth.map))
        return JSONResponse(
            shown | {"draft": draft, "deaths": [_worded(language, access, death) for death in deaths]}
        )

    return await visit.hosting.work(answer)


@router.get("/frames", openapi_extra=OPTIONAL_BEARER, responses=gives(Frames))
async def frames(
    game_id: str, number: Number, visit: Visiting, track: Count = 0, first: Count = 0
) -> JSONResponse:
    """Up to 200 `frames` of a track, from the `first` on: the referee's view and the round's `reports`."""
    access = await _admit(visit, game_id, number)
    if access.game.table.kind.walks_alone:
        _walker(access, number, track)
    language = visit.language
    async with visit.site.replays.film(visit.hosting, game_id) as film:
        found = await visit.hosting.work(film.frames, track, first)

    def answer() -> JSONResponse:
        for frame in found:
            frame["reports"] = {
                name: _worded(language, access, report) for name, report in frame["reports"].items()
            }
        return JSONResponse({"frames": found})

    return await visit.hosting.work(answer)


@router.get("/notebook", openapi_extra=OPTIONAL_BEARER, responses=gives(Notebook))
async def notebook(
    game_id: str,
    number: Number,
    visit: Visiting,
    seat: Count,
    last_round: Annotated[int, Query(alias="round", ge=0, le=MAX_SEQ)] = MAX_SEQ,
) -> JSONResponse:
    """A seat's notebook after a `round`. Once revealed, the last one has the player's merges and pencil."""
    access = await _admit(visit, game_id, number)
    table = access.game.table
    count, game, is_revealed = _walker(access, number, seat).seq, table.kind.name, table.is_revealed(number)

    def answer(database: Database) -> JSONResponse:
        stored = queries.reports_after(database, game_id, seat, 0, min(count, last_round + 1))
        reports = [report for report in stored if report["round"] <= last_round]
        layer = load_layer(database, game_id, seat)[1] if is_revealed and len(reports) == count else None
        if not table.setup.paper:
            return JSONResponse(drawing_of(game, reports, layer))
        pages = SeatNotebook(game, paper_only=True)
        pages.layer = Layer.model_validate(layer or {})
        return JSONResponse(pages.news())

    return await visit.hosting.work(answer, visit.hosting.database)
