"""A seat's notebook: its drawing, the player's layer, and the questions that the page asks of it."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from labirint.board import Compass, Direction
from labirint.errors import GameError
from labirint.games import Json
from labirint.games.spec import Turns
from labirint.games.steps import MOVES
from labirint.hosting.access import Access
from labirint.hosting.seat_notebook import SeatNotebook
from labirint.hosting.untried import walk_to_untried
from labirint.notebook import Placement, foresee, route
from labirint.notebook.advice import Advice, advise, hints_between
from labirint.notebook.collage import Binder
from labirint.notebook.drawing import fit_json
from labirint.notebook.gestures import likely_moves
from labirint.notebook.layer import CompassName, Coordinate, Edit, ScrapNumber
from labirint.notebook.route import sure_end, venture
from labirint.orders import write_order
from labirint.render.notebook import notebook_png, notebook_svg
from labirint.store.writes import to_body
from labirint.web.answers import gives
from labirint.web.answers.notebook import Fit, Hints, Notebook, Path, Revision, Route, Untried
from labirint.web.bodies import MAX_SEQ
from labirint.web.visit import BEARER, Visit, Visiting

router = APIRouter(prefix="/api/games/{game_id}/notebook", tags=["the notebook"])
Count = Annotated[int | None, Query(ge=0, le=MAX_SEQ)]
_PICTURE_TYPES = {"svg": "image/svg+xml", "png": "image/png"}
_QUICK_REPORTS = 2000
_MOST_FORESEEN = 2000


async def _answer(
    visit: Visit, access: Access, job: Callable[[SeatNotebook], Json], *, is_long: bool = False
) -> Response:
    """The JSON is written off the event loop too: a whole notebook may be a megabyte.

    Every answer has the layer's `revision`, since merges decide what its numbers and places mean.
    A long job goes to a worker, so it is a function at the top of a module.
    """
    if is_long:
        visit.spend("work")
    body = await visit.hosting.notebooks.consult(access, partial(_written, job), is_long=is_long)
    return Response(body, media_type="application/json")


def _written(job: Callable[[SeatNotebook], Json], kept: SeatNotebook) -> str:
    return to_body(job(kept) | {"revision": kept.revision})


@router.get("", openapi_extra=BEARER, responses=gives(Notebook))
async def notebook(
    game_id: str, visit: Visiting, after: Count = None, revision: Count = None, common: bool = False
) -> Response:
    """What has changed since report `after` and that `revision` of the layer. Without them, everything.

    With `common`, all that every seat has been told and no more, for a screen that they share.
    """
    access = await visit.access(game_id)
    is_long = access.require_seat().seq - (after or 0) > _QUICK_REPORTS
    if common:
        return await _answer(visit, access, _common, is_long=access.require_seat().seq > _QUICK_REPORTS)
    if after is None and not is_long:
        visit.spend("work")
    news = partial(SeatNotebook.news, after=after, revision=revision)
    return await _answer(visit, access, news, is_long=is_long)


def _common(kept: SeatNotebook) -> Json:
    shown = SeatNotebook(kept.notebook.game, paper_only=kept.paper_only)
    shown.notebook = kept.notebook.common()
    shown.binder = Binder(shown.notebook)
    return shown.news()


@router.patch("", openapi_extra=BEARER, responses=gives(Revision))
async def edit_layer(game_id: str, edit: Edit, visit: Visiting) -> Json:
    """Change the player's layer. Gives its new `revision`."""
    access = await visit.access(game_id)
    visit.spend("commands")
    return {"revision": await visit.hosting.notebooks.edit(access, edit)}


@router.get("/fit", openapi_extra=BEARER, responses=gives(Fit))
async def fit(
    game_id: str,
    visit: Visiting,
    scrap: ScrapNumber,
    laid: ScrapNumber,
    x: Coordinate,
    y: Coordinate,
    compass: CompassName = "NE",
) -> Response:
    """The cells that `agree` and `clash` when scrap `laid` lies on `scrap` with its origin at `x`, `y`."""
    placement = Placement(Compass.named(compass), x, y)

    def compare(kept: SeatNotebook) -> Json:
        base, top = kept.collage(scrap), kept.collage(laid)
        if placement.compass not in kept.notebook.compasses:
            raise GameError("notebook-no-turning")
        return fit_json(kept.binder.fit(base, top, placement))

    return await _answer(visit, await visit.access(game_id), compare)


@router.get("/hints", openapi_extra=BEARER, responses=gives(Hints))
async def hints(
    game_id: str, visit: Visiting, scrap: ScrapNumber, laid: ScrapNumber | None = None
) -> Response:
    """Placements on `scrap` that do not clash, best first: of scrap `laid`, or else of any."""
    return await _answer(visit, await visit.access(game_id), partial(_hints, scrap, laid), is_long=True)


def _hints(scrap: int, laid: int | None, kept: SeatNotebook) -> Json:
    base = kept.collage(scrap)
    if laid is None:
        advice = advise(kept.binder, base, kept.collages.values())
    else:
        advice = Advice(hints_between(kept.binder, base, kept.collage(laid)))
    found = [{"laid": hint.laid, "chance": hint.chance} | fit_json(hint.fit) for hint in advice.hints]
    return {"hints": found, "untried": advice.untried}


@router.get("/route", openapi_extra=BEARER, responses=gives(Route))
async def route_to_cell(
    game_id: str, visit: Visiting, x: Coordinate, y: Coordinate, queued: bool = False
) -> Response:
    """The `text` of an order that walks to a cell of the current scrap, or null, and its `path`.

    With `queued` it starts where the waiting program ends, if that is sure, and then it `appends`.
    """
    access, language = await visit.access(game_id), visit.language
    seat = access.require_seat()
    is_one_turn = access.game.table.kind.turns is Turns.IN_SEQUENCE
    seq, program = seat.seq, [*access.game.table.waiting_steps(seat)] if queued and not is_one_turn else []

    def find(kept: SeatNotebook) -> Json:
        notebook, sheet = kept.notebook, kept.collage().scrap
        # A round may have been played since the program was read.
        start = sure_end(notebook, program, sheet) if program and notebook.seq == seq else None
        known = route(notebook, (x, y), sheet, start)
        untried = venture(notebook, (x, y), sheet, start) if known is None else None
        steps = [MOVES[direction] for direction in known or untried or ()]
        path = foresee(notebook, steps, sheet, start)
        entered = [sheet.cells[at] for at in path[1:] if at in sheet.cells]
        dangers = [*dict.fromkeys(cell.on for cell in entered if notebook.is_dangerous(cell))]
        return {
            "text": ("+ " if start else "") + write_order(steps[:1] if is_one_turn else steps, language)
            if steps
            else None,
            "path": path,
            "appends": start is not None,
            "risky": bool(dangers),
            "dangers": dangers,
            "unexplored": any(sheet.cells[at].on is None for at in path[1:-1]),
            "untried": untried is not None,
        }

    return await _answer(visit, access, find)


@router.get("/untried", openapi_extra=BEARER, responses=gives(Untried))
async def untried(game_id: str, visit: Visiting) -> Json:
    """The `text` of an order through the nearest untried side, from where the waiting program ends."""
    return (await walk_to_untried(visit.hosting, await visit.access(game_id), visit.language))._asdict()


@router.get("/path", openapi_extra=BEARER, responses=gives(Path))
async def path_of_moves(
    game_id: str,
    visit: Visiting,
    moves: Annotated[str, Query(pattern="^[NESWnesw]*$", max_length=_MOST_FORESEEN)],
) -> Response:
    """The `path` that moves like "NNE" would take from the player's cell, as far as the notebook can tell.

    A small letter is a run that way.
    """
    ways = [(Direction[letter.upper()], letter.islower()) for letter in moves]

    def find(kept: SeatNotebook) -> Json:
        notebook, sheet = kept.notebook, kept.collage().scrap
        steps = map(MOVES.__getitem__, islice(likely_moves(notebook, sheet, ways), _MOST_FORESEEN))
        return {"path": foresee(notebook, steps, sheet)}

    return await _answer(visit, await visit.access(game_id), find)


@router.get(
    "/picture",
    response_class=Response,
    responses={200: {"content": {media_type: {} for media_type in _PICTURE_TYPES.values()}}},
    openapi_extra=BEARER,
)
async def picture(
    game_id: str,
    visit: Visiting,
    scrap: ScrapNumber | None = None,
    kind: Annotated[Literal["svg", "png"], Query(alias="format")] = "svg",
) -> Response:
    """A scrap, by default the current one, with those merged to it and the pencil marks."""
    access, language = await visit.access(game_id), visit.language
    visit.spend("work")
    draw = partial(_picture, language, scrap, kind)
    return Response(
        await visit.hosting.notebooks.consult(access, draw, is_long=True),
        media_type=_PICTURE_TYPES[kind],
        headers={"Content-Disposition": f'attachment; filename="notebook.{kind}"'},
    )


def _picture(language: str, scrap: int | None, kind: str, kept: SeatNotebook) -> bytes:
    drawn = (kept.notebook, language, kept.shown(scrap), kept.layer)
    return notebook_png(*drawn) if kind == "png" else notebook_svg(*drawn).encode()
