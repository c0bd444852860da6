"""Giving orders."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Route

from labirint.games.conditions import count_written
from labirint.games.program import Order
from labirint.games.registry import game_named
from labirint.hosting.seating import give_text, understand, understand_at
from labirint.store.writes import to_body
from labirint.text.orders import describe_order
from labirint.web.answers import gives
from labirint.web.answers.play import Reading
from labirint.web.bodies import MAX_SEQ, Body, Key, Word
from labirint.web.visit import BEARER, Visit, Visiting

router = APIRouter(tags=["play"])
_ORDERS = "/api/games/{game_id}/orders"
_QUICK_STEPS = 200


class NewOrder(Body):
    text: str
    key: Key | None = None
    after_seq: Annotated[int, Field(ge=0, le=MAX_SEQ)] | None = None


class OrderToRead(Body):
    game: Word
    text: str
    id: Word | None = Field(None, description="With a seat's token: read it as that seat's, in this game.")


async def read_back(visit: Visit, order: Order, stops: Mapping[str, bool] | None = None) -> Response:
    """`stops` are the seat's that differ from the defaults."""
    if count_written(order.steps) > _QUICK_STEPS:
        body = await visit.hosting.work(_accepted, visit.language, order, stops)
    else:
        body = _accepted(visit.language, order, stops)
    return Response(body, media_type="application/json")


def _accepted(language: str, order: Order, stops: Mapping[str, bool] | None) -> str:
    understood = order.to_json() | ({"left_out": order.left_out} if order.left_out else {})
    return to_body(
        {
            "accepted": understood.pop("steps", []),
            **understood,
            "text": describe_order(language, order, stops),
        }
    )


@router.post(_ORDERS, openapi_extra=BEARER, responses=gives(Reading))
async def give(game_id: str, body: NewOrder, request: Request) -> Response:
    """Give an order. The answer comes when it is on disk, with its steps as `accepted` and in `text`."""
    visit = Visit(request)
    access = await visit.access(game_id)
    name, stops = access.require_seat().name, access.game.table.unusual_stops(access.seat)
    visit.site.limits.spend("orders", f"{game_id} {name}")
    order = await give_text(visit.hosting, access.game, name, body.text, body.key, body.after_seq)
    return await read_back(visit, order, stops)


async def _give_directly(request: Request) -> Response:
    request.scope["route"] = shortcut  # for the metrics
    try:
        body = NewOrder.model_validate_json(await request.body())
    except ClientDisconnect:
        raise HTTPException(400) from None
    except ValidationError as invalid:
        problems = [{**problem, "loc": ("body", *problem["loc"])} for problem in invalid.errors()]
        raise RequestValidationError(problems) from None
    return await give(request.path_params["game_id"], body, request)


# FastAPI's way to a route costs more than playing a step, so the busiest one is only described by it.
shortcut = Route(_ORDERS, _give_directly, methods=["POST"])


@router.post("/api/orders/read", responses=gives(Reading))
async def read(body: OrderToRead, visit: Visiting) -> Response:
    """How an order would be understood. Nothing is played."""
    visit.spend("orders")
    if body.id is None:
        return await read_back(visit, await understand(visit.hosting, body.text, game_named(body.game)))
    access = await visit.access(body.id)
    table, seat = access.game.table, access.require_seat()
    stops = table.unusual_stops(seat)
    return await read_back(visit, await understand_at(visit.hosting, table, seat.name, body.text), stops)
