"""What does not belong to any one game."""

from dataclasses import asdict
from typing import Annotated

import segno
from fastapi import APIRouter, Response
from pydantic import Field

from labirint.board import Surface
from labirint.bots import STRENGTHS
from labirint.errors import LabirintError
from labirint.games import Json
from labirint.games.registry import all_games
from labirint.games.spec import GameSpec
from labirint.hosting.health import check_health
from labirint.presets import preset_named, presets_of
from labirint.table import PACES
from labirint.text import say
from labirint.text.options import describe_option, option_title
from labirint.text.rules import rules_html
from labirint.web.answers import Done, gives
from labirint.web.answers.site import Choices, RuleBook, SiteFacts, Traits
from labirint.web.bodies import Body
from labirint.web.traits import traits_of
from labirint.web.visit import Visiting

router = APIRouter(tags=["site"])


class Link(Body):
    text: Annotated[str, Field(min_length=1, max_length=500)]


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", responses=gives(Done))
async def health(visit: Visiting) -> Json:
    """200 when the database answers and takes writes, and 503 when it does not."""
    await check_health(visit.hosting)
    return {"ok": True}


@router.get("/api/site", responses=gives(SiteFacts))
async def site(visit: Visiting) -> Json:
    """The `address` that friends can open, if the server knows one, and the name of its `telegram_bot`."""
    return {"address": visit.site.address, "telegram_bot": visit.site.telegram_bot}


@router.get("/api/traits", responses=gives(Traits))
async def traits() -> Json:
    """What each game declares of itself, for the page."""
    return {"games": {game.name: traits_of(game) for game in all_games()}}


@router.get("/api/presets", responses=gives(Choices))
async def presets(visit: Visiting) -> Json:
    """All that can be chosen when a game is made."""
    return {
        "games": {game.name: _choices_for(game, visit.language) for game in all_games()},
        "paces": {name: asdict(pace) for name, pace in PACES.items()},
        "surfaces": list(Surface),
        "strengths": STRENGTHS,
    }


@router.get("/api/rules/{game}", responses=gives(RuleBook))
async def rules(game: str, visit: Visiting) -> Json:
    """A game's rule book, as `html`."""
    return {"html": rules_html(visit.language, game)}


@router.post("/api/qr", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}})
async def qr_code(body: Link, visit: Visiting) -> Response:
    """A link as a QR code in SVG. The link is in the body, since it may hold a token."""
    visit.spend("work")
    try:
        code = await visit.hosting.work(segno.make_qr, body.text)
    except ValueError:
        raise LabirintError("web-field-wrong", field="text") from None
    picture = code.svg_inline(omitsize=True, light="#fff", border=3)
    return Response(
        picture.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1), media_type="image/svg+xml"
    )


def _choices_for(game: GameSpec, language: str) -> Json:
    offered = [
        preset.to_json()
        | {
            "title": say(language, f"preset-{preset.name}", game=game.name),
            "about": say(language, f"preset-{preset.name}-about", game=game.name),
            "changes_text": preset.describe_changes(language),
            "options_text": [describe_option(language, *one) for one in preset.options.differences().items()],
        }
        for preset in presets_of(game.name).values()
    ]
    options = game.options.describe()
    return {
        "presets": offered,
        "default_preset": preset_named(game.name, None).name,
        "options": {
            name: limits | {"title": option_title(language, name)} for name, limits in options.items()
        },
        "stops": game.stops.defaults,
    }
