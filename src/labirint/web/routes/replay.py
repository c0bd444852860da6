"""The replay of a labyrinth: for anyone once it is revealed, and live for the referee or its author."""

import json
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from labirint.errors import GameError
from labirint.games import Json
from labirint.games.registry import game_named
from labirint.hosting.access import Access
from labirint.hosting.replays import from_film, walkers_in
from labirint.hosting.seat_notebook import SeatNotebook, drawing_of
from labirint.maps import draft_of, draft_to_json
from labirint.notebook.layer import Layer
from labirint.record.frames import Film
from labirint.store import queries
from labirint.store.database import Database
from labirint.store.notebooks import load_layer
from labirint.store.writes import to_body
from labirint.table import Labyrinth, Seat
from labirint.web.answers import gives
from labirint.web.answers.glimpse import Glimpse
from labirint.web.answers.notebook import Notebook
from labirint.web.answers.replay import Frames, Overview
from labirint.web.bodies import MAX_SEQ
from labirint.web.pages import fitting
from labirint.web.visit import OPTIONAL_BEARER, Visit, Visiting
from labirint.web.wording import worded_report

router = APIRouter(prefix="/api/games/{game_id}/labyrinths/{number}/replay", tags=["the end"])
Number = Annotated[int, Path(ge=0, le=100)]
Count = Annotated[int, Query(ge=0, le=MAX_SEQ)]
_DEATHS_LISTED = 300
_TRACKS_GLIMPSED = 8
_BYTES_OF_FRAMES = 1_000_000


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


def _cast(access: Access, number: int) -> tuple[list[Json], list[int]]:
    """The players, and their tracks."""
    table = access.game.table
    players: list[Json] = [
        {"name": seat.name, "seat": seat.number, "track": table.track_of(seat.number)}
        for seat in walkers_in(access, number)
    ]
    return players, [player["track"] for player in players] if table.kind.walks_alone else [0]


def _worded(language: str, game: str, report: Json) -> Json:
    return worded_report(language, game_named(game), report["player"], report)


def _json(body: str) -> Response:
    return Response(body, media_type="application/json")


@router.get("", openapi_extra=OPTIONAL_BEARER, responses=gives(Overview))
async def overview(game_id: str, number: Number, visit: Visiting) -> Response:
    """The map as a `draft`, its `players` with their `track`s, the tracks' `lengths`, and `deaths`."""
    access = await _admit(visit, game_id, number)
    labyrinth, language = access.game.table.labyrinths[number], visit.language
    assert labyrinth
    players, tracks = _cast(access, number)
    job = partial(_overview, language, labyrinth.to_json(), players, tracks)
    return _json(await from_film(visit.hosting, game_id, job))


def _overview(language: str, labyrinth: Json, players: list[Json], tracks: list[int], film: Film) -> str:
    deaths = [death for death in film.deaths if death["track"] in tracks][-_DEATHS_LISTED:]
    return to_body(
        {
            "players": players,
            "lengths": {track: film.length_of(track) for track in tracks},
            "whole": film.whole,
            "draft": draft_to_json(draft_of(Labyrinth.from_json(labyrinth).map)),
            "deaths": [_worded(language, film.setup.game, death) for death in deaths],
        }
    )


@router.get("/glimpse", openapi_extra=OPTIONAL_BEARER, responses=gives(Glimpse))
async def glimpse(game_id: str, number: Number, visit: Visiting) -> Response:
    """The overview at once, however long the game: with no `deaths`, likely `lengths`, and how it `ends`."""
    access = await _admit(visit, game_id, number)
    table = access.game.table
    labyrinth = table.labyrinths[number]
    assert labyrinth
    players, tracks = _cast(access, number)
    ends: dict[int, Json] = {
        track: table.frame(track) | {"reports": {}} for track in tracks[:_TRACKS_GLIMPSED]
    }
    lengths = {
        track: table.seats[track].seq if table.kind.walks_alone else ends[track].get("round", 0) + 1
        for track in tracks
    }
    # Written now, since a frame may share its lists with the game, which moves on.
    shown = to_body({"players": players, "lengths": lengths, "whole": True, "deaths": [], "ends": ends})
    return _json(await visit.hosting.work(_with_draft, shown, labyrinth))


def _with_draft(shown: str, labyrinth: Labyrinth) -> str:
    return to_body(json.loads(shown) | {"draft": draft_to_json(draft_of(labyrinth.map))})


@router.get("/frames", openapi_extra=OPTIONAL_BEARER, responses=gives(Frames))
async def frames(
    game_id: str, number: Number, visit: Visiting, track: Count = 0, first: Count = 0
) -> Response:
    """Up to 200 `frames` of a track, from the `first` on: the referee's view and the round's `reports`."""
    access = await _admit(visit, game_id, number)
    if access.game.table.kind.walks_alone:
        _walker(access, number, track)
    return _json(await from_film(visit.hosting, game_id, partial(_frames, visit.language, track, first)))


def _frames(language: str, track: int, first: int, film: Film) -> str:
    def worded(frame: Json) -> Json:
        told = frame["reports"].items()
        return frame | {"reports": {name: _worded(language, film.setup.game, one) for name, one in told}}

    return f'{{"frames":[{",".join(fitting(map(worded, film.frames(track, first)), _BYTES_OF_FRAMES))}]}}'


@router.get("/notebook", openapi_extra=OPTIONAL_BEARER, responses=gives(Notebook))
async def notebook(
    game_id: str,
    number: Number,
    visit: Visiting,
    seat: Count,
    last_round: Annotated[int, Query(alias="round", ge=0, le=MAX_SEQ)] = MAX_SEQ,
) -> Response:
    """A seat's notebook after a `round`. Once revealed, the last one has the player's merges and pencil."""
    access = await _admit(visit, game_id, number)
    table = access.game.table
    count, game, is_revealed = _walker(access, number, seat).seq, table.kind.name, table.is_revealed(number)
    asked = (game_id, seat, count, last_round, game, is_revealed, table.setup.paper)
    return _json(await visit.hosting.show.query(None, _notebook, *asked))


def _notebook(
    database: Database,
    game_id: str,
    seat: int,
    count: int,
    last_round: int,
    game: str,
    is_revealed: bool,
    is_on_paper: bool,
) -> str:
    stored = queries.reports_after(database, game_id, seat, 0, min(count, last_round + 1))
    reports = [report for report in stored if report["round"] <= last_round]
    layer = load_layer(database, game_id, seat)[1] if is_revealed and len(reports) == count else None
    if not is_on_paper:
        return to_body(drawing_of(game, reports, layer))
    pages = SeatNotebook(game, paper_only=True)
    pages.layer = Layer.model_validate(layer or {})
    return to_body(pages.news())
