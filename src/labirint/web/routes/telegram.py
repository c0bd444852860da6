"""The way from a seat in the browser to the Telegram bot."""

from fastapi import APIRouter

from labirint.errors import GameError
from labirint.games import Json
from labirint.telegram.links import seat_link
from labirint.web.answers import gives
from labirint.web.answers.games import ChatLink
from labirint.web.visit import BEARER, Visiting

router = APIRouter(prefix="/api/games/{game_id}", tags=["play"])


@router.post("/telegram", status_code=201, openapi_extra=BEARER, responses=gives(ChatLink, 201))
async def link_to_telegram(game_id: str, visit: Visiting) -> Json:
    """The `url` that ties this seat to a Telegram chat. It works once, within an hour."""
    access = await visit.access(game_id)
    access.require_seat()
    if (bot := visit.site.telegram_bot) is None:
        raise GameError("telegram-is-off")
    visit.spend("commands")
    return {"url": await seat_link(visit.hosting, bot, access)}
