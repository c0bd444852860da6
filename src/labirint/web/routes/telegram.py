"""The way from a seat or a key in the browser to the Telegram bot."""

from fastapi import APIRouter

from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting.people import person_with
from labirint.telegram.links import person_link, seat_link
from labirint.web.answers import gives
from labirint.web.answers.games import ChatLink
from labirint.web.visit import BEARER, Visit, Visiting

router = APIRouter(tags=["play"])
_GIVES_A_LINK: Json = {"status_code": 201, "openapi_extra": BEARER, "responses": gives(ChatLink, 201)}


@router.post("/api/games/{game_id}/telegram", **_GIVES_A_LINK)
async def link_to_telegram(game_id: str, visit: Visiting) -> Json:
    """The `url` that ties this seat to a Telegram chat. It works once, within an hour."""
    access = await visit.access(game_id)
    access.require_seat()
    return {"url": await seat_link(visit.hosting, _bot_for(visit), access)}


@router.post("/api/me/telegram", **_GIVES_A_LINK)
async def link_person_to_telegram(visit: Visiting) -> Json:
    """The `url` that ties a person's key to a Telegram chat. It works once, within an hour."""
    person = await person_with(visit.hosting, visit.token)
    return {"url": await person_link(visit.hosting, _bot_for(visit), person)}


def _bot_for(visit: Visit) -> str:
    if (bot := visit.site.telegram_bot) is None:
        raise GameError("telegram-is-off")
    visit.spend("commands")
    return bot
