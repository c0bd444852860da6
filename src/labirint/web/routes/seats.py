"""What is done with a seat besides giving orders."""

from fastapi import APIRouter
from pydantic import Field

from labirint.games import Json
from labirint.hosting import new_games, people, seating
from labirint.hosting.game import Change
from labirint.hosting.labyrinths import lock_labyrinth
from labirint.table.commands import HandOver
from labirint.web.answers import Done, gives
from labirint.web.answers.games import Joined, Locked, Rematch
from labirint.web.bodies import Body, Key, Name, Strength, Word
from labirint.web.visit import BEARER, OPTIONAL_BEARER, Visiting

router = APIRouter(prefix="/api/games/{game_id}", tags=["play"])


class Newcomer(Body):
    name: Name
    key: Key | None = None
    bot: bool = Field(False, description="The seat is a program's: it is listed with `bot` `own`.")


class Pilot(Body):
    bot: Strength | None = None


class Drawing(Body):
    map: str | None = None
    preset: Word | None = None


class KeptLink(Body):
    token: str


@router.post("/players", status_code=201, openapi_extra=OPTIONAL_BEARER, responses=gives(Joined, 201))
async def join(game_id: str, body: Newcomer, visit: Visiting) -> Json:
    """Take a seat. The answer has its `token`, and the `commitments` to the labyrinths locked so far.

    With a person's key, the seat is tied to that person.
    """
    visit.spend("joins")
    if person_key := visit.person_key:
        token = await people.join(visit.hosting, person_key, game_id, body.name, own_bot=body.bot)
    else:
        token = await seating.join(visit.hosting, game_id, body.name, body.key, own_bot=body.bot)
    labyrinths = (await visit.hosting.game(game_id)).table.labyrinths
    return {"token": token, "commitments": [labyrinth.commitment for labyrinth in labyrinths if labyrinth]}


@router.put("/only-link", openapi_extra=BEARER, tags=["organiser"], responses=gives(Done))
async def revoke_links(game_id: str, body: KeptLink, visit: Visiting) -> Json:
    """The referee revokes every token of a seat but this `token`, and takes it from its person and chats."""
    (await visit.access(game_id)).require_referee()
    visit.spend("commands")
    await seating.revoke_other_tokens(visit.hosting, game_id, body.token)
    await people.untie(visit.hosting, game_id, body.token)
    return {"ok": True}


@router.put("/pilot", openapi_extra=BEARER, responses=gives(Done))
async def hand_over(game_id: str, body: Pilot, visit: Visiting) -> Json:
    """Let a bot play the seat, where the organiser allows it; with no `bot`, take the seat back."""
    seat = (await visit.access(game_id)).require_seat()
    visit.spend("commands")
    await visit.hosting.submit(game_id, Change([HandOver(seat.name, body.bot)]))
    return {"ok": True}


@router.post("/labyrinth", openapi_extra=BEARER, responses=gives(Locked))
async def hand_in(game_id: str, body: Drawing, visit: Visiting) -> Json:
    """Lock this side's labyrinth in a duel: the `map`, or else a generated one."""
    seat = (await visit.access(game_id)).require_seat()
    visit.spend("games")
    return {"commitment": await lock_labyrinth(visit.hosting, game_id, seat.name, body.map, body.preset)}


@router.post("/rematch", openapi_extra=BEARER, responses=gives(Rematch))
async def rematch(game_id: str, visit: Visiting) -> Json:
    """The `id` of the next duel between the same two, and a `token` for this side's seat in it."""
    seat = (await visit.access(game_id)).require_seat()
    visit.spend("games")
    next_id = await new_games.rematch(visit.hosting, game_id, seat.name)
    await people.seat_again(visit.hosting, game_id, next_id)
    if person_key := visit.person_key:
        return {"id": next_id, **await people.open_tokens(visit.hosting, person_key, next_id)}
    return {"id": next_id, "token": await seating.new_token(visit.hosting, next_id, seat.name)}
