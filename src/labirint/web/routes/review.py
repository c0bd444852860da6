"""The review of a seat's own game."""

from cachetools import LRUCache, cached
from fastapi import APIRouter

from labirint.errors import GameError
from labirint.games import Json
from labirint.games.registry import game_named
from labirint.review import Review, review_of
from labirint.store import queries
from labirint.store.database import Database
from labirint.web.answers import gives, review
from labirint.web.visit import BEARER, Visiting

router = APIRouter(tags=["the end"])
MOST_REPORTS = 5000


@router.get("/api/games/{game_id}/review", openapi_extra=BEARER, responses=gives(review.Review))
async def own_review(game_id: str, visit: Visiting) -> Json:
    """The `verdict`, and up to three `moments`, made from the seat's own reports once it has finished."""
    access = await visit.access(game_id)
    table, seat = access.game.table, access.require_seat()
    if not (seat.left or table.has_finished(seat)) or table.awaits_answer:
        raise GameError("review-too-early")
    if seat.seq > MOST_REPORTS:
        raise GameError("review-too-long", limit=MOST_REPORTS)
    visit.spend("work")
    options = table.options_for(seat).to_json() if seat.seq else {}
    asked = (game_id, seat.number, seat.seq, table.kind.name, options)
    return await visit.hosting.show.query((game_id, seat.number), _worded, visit.language, *asked)


def _worded(
    database: Database, language: str, game_id: str, seat: int, count: int, game: str, options: Json
) -> Json:
    return _review(database, game_id, seat, count, game, options).to_json(language)


@cached(LRUCache(200), key=lambda _, game_id, seat, count, *rest: (game_id, seat, count))
def _review(database: Database, game_id: str, seat: int, count: int, game: str, options: Json) -> Review:
    kind = game_named(game)
    reports = map(kind.report_from_json, queries.reports_after(database, game_id, seat, 0, count))
    return review_of(game, kind.options().changed(options), reports)
