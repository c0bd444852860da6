"""The organiser's powers. One who plays has only those that give nothing away."""

from typing import Annotated, ClassVar, Literal

from fastapi import APIRouter, Response
from pydantic import Field

from labirint.games import Json
from labirint.hosting import seating
from labirint.hosting.access import Access
from labirint.hosting.forced_rounds import require_room_for_rounds, wait_for_forced_rounds
from labirint.hosting.game import Change
from labirint.hosting.tokens import digest
from labirint.table import commands
from labirint.web.answers import Done, gives
from labirint.web.answers.games import State, Token
from labirint.web.answers.play import Reading
from labirint.web.bodies import Body, Key, Name, PaceFields, Strength, Word
from labirint.web.routes.orders import read_back
from labirint.web.visit import BEARER, Visit, Visiting

router = APIRouter(prefix="/api/games/{game_id}", tags=["organiser"])
_ROUNDS_AT_ONCE = 100


class Power(Body):
    """Its fields, but for the key, are those of the table's command of the same type."""

    needs_referee: ClassVar[bool] = True
    key: Key | None = None

    async def commands(self, visit: Visit, access: Access) -> list[commands.Command]:
        return [commands.command_from_json(self.model_dump(), access.game.table.kind)]


class StartOrEnd(Power):
    needs_referee = False
    type: Literal["start", "end"]


class Announce(Power):
    needs_referee = False
    type: Literal["announce"]
    text: Annotated[str, Field(min_length=1, max_length=2000)]


class SetPace(Power, PaceFields):
    needs_referee = False
    type: Literal["pace"]

    async def commands(self, visit: Visit, access: Access) -> list[commands.Command]:
        return [commands.SetPace(self.pace_changes())]


class AddBot(Power):
    needs_referee = False
    type: Literal["bot"]
    strength: Strength = "strong"

    async def commands(self, visit: Visit, access: Access) -> list[commands.Command]:
        return [*seating.bot_joins(access.game.table, [self.strength], visit.language)]


class PlayRounds(Power):
    type: Literal["round"]
    count: Annotated[int, Field(ge=1, le=_ROUNDS_AT_ONCE)] = 1

    async def commands(self, visit: Visit, access: Access) -> list[commands.Command]:
        require_room_for_rounds(access.game.table, self.count)
        return await super().commands(visit, access)


class RouteCow(Power):
    type: Literal["cow"]
    text: str

    async def commands(self, visit: Visit, access: Access) -> list[commands.Command]:
        return [commands.RouteCow(await seating.understand(visit.hosting, self.text, access.game.table.kind))]


class SetOption(Power):
    type: Literal["set"]
    option: Word
    value: bool | int | Word


class SleepOrRemove(Power):
    type: Literal["sleep", "remove"]
    name: Name


class Pause(Power):
    type: Literal["pause"]
    paused: bool = True


class Player(Body):
    name: Name


class OrderForPlayer(Player):
    text: str
    key: Key | None = None


AnyPower = Annotated[
    StartOrEnd | Announce | SetPace | AddBot | PlayRounds | RouteCow | SetOption | SleepOrRemove | Pause,
    Field(discriminator="type"),
]


@router.post("/commands", openapi_extra=BEARER, responses=gives(Done))
async def use_power(game_id: str, body: AnyPower, visit: Visiting) -> Json:
    """Any organiser has `start`, `end`, `announce`, `pace` and `bot`. The rest are the referee's."""
    access = await visit.access(game_id)
    access.require_referee() if body.needs_referee else access.require_host()
    visit.spend("commands")
    key = body.key and digest(f"command {body.model_dump_json()}")
    await visit.hosting.submit(game_id, Change(await body.commands(visit, access), key))
    if isinstance(body, PlayRounds):
        await wait_for_forced_rounds(visit.hosting, game_id)
    return {"ok": True}


@router.post("/entered-orders", openapi_extra=BEARER, responses=gives(Reading))
async def enter_order(game_id: str, body: OrderForPlayer, visit: Visiting) -> Response:
    """The referee gives an order for a player. Everyone is told that one was entered."""
    access = await visit.access(game_id)
    access.require_referee()
    visit.spend("commands")
    table = access.game.table
    seat = table.seat_named(body.name)
    name, stops = seat.name, table.unusual_stops(seat)
    order = await seating.understand_at(visit.hosting, table, name, body.text)
    command = commands.GiveOrder(name, order, body.text, by="referee")
    key = body.key and f"referee {body.key}"
    return await read_back(visit, await seating.give_order(visit.hosting, game_id, command, key), stops)


@router.post("/links", status_code=201, openapi_extra=BEARER, responses=gives(Token, 201))
async def new_link(game_id: str, body: Player, visit: Visiting) -> Json:
    """The referee gets a new `token` for a player who has lost their seat. Everyone is told."""
    (await visit.access(game_id)).require_referee()
    visit.spend("commands")
    return {"token": await seating.new_token(visit.hosting, game_id, body.name, by_referee=True)}


@router.get("/state", openapi_extra=BEARER, responses=gives(State))
async def state(game_id: str, visit: Visiting) -> Json:
    """The referee's view."""
    access = await visit.access(game_id)
    access.require_referee()
    return {"state": access.game.table.referee_view()}
