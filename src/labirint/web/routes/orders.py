"""Giving orders."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from labirint.games.catalogue import game_named
from labirint.games.program import Order
from labirint.hosting.seating import give_text, understand
from labirint.store.writes import to_body
from labirint.text.orders import describe_order
from labirint.web.bodies import MAX_SEQ, Body, Key, Word
from labirint.web.visit import BEARER, Visit, Visiting

router = APIRouter(tags=["play"])
_QUICK_STEPS = 200


class NewOrder(Body):
    text: str
    key: Key | None = None
    after_seq: Annotated[int, Field(ge=0, le=MAX_SEQ)] | None = None


class OrderToRead(Body):
    game: Word
    text: str


async def read_back(visit: Visit, order: Order) -> Response:
    if len(order.steps) > _QUICK_STEPS:
        body = await visit.hosting.work(_accepted, visit.language, order)
    else:
        body = _accepted(visit.language, order)
    return Response(body, media_type="application/json")


def _accepted(language: str, order: Order) -> str:
    understood = order.to_json()
    return to_body(
        {"accepted": understood.pop("steps", []), **understood, "text": describe_order(language, order)}
    )


@router.post("/api/games/{game_id}/orders", openapi_extra=BEARER)
async def give(game_id: str, body: NewOrder, request: Request) -> Response:
    """Give an order. The answer comes when it is on disk, with its steps as `accepted` and in `text`."""
    # The busiest route does without FastAPI's dependencies, which cost as much as playing the step.
    visit = Visit(request)
    access = await visit.access(game_id)
    name = access.require_seat().name
    visit.site.limits.spend("orders", f"{game_id} {name}")
    order = await give_text(visit.hosting, access.game, name, body.text, body.key, body.after_seq)
    return await read_back(visit, order)


@router.post("/api/orders/read")
async def read(body: OrderToRead, visit: Visiting) -> Response:
    """How an order would be understood. Nothing is played."""
    visit.spend("orders")
    return await read_back(visit, await understand(visit.hosting, body.text, game_named(body.game)))
