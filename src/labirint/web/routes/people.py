"""A person's key, and all that is theirs."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting import people, rooms
from labirint.hosting.access import Access, AccessError
from labirint.hosting.results import scores_of, settle
from labirint.store import results
from labirint.store.people import Person, TiedGame, games_of
from labirint.store.results import Result
from labirint.text import explain, say
from labirint.web.answers import Done, gives
from labirint.web.answers.games import Token
from labirint.web.answers.people import Friends, Me, OwnGames, OwnResults, OwnTokens, Tied
from labirint.web.bodies import MAX_SEQ, Body, Key, Name, Word
from labirint.web.visit import BEARER, Visit, Visiting
from labirint.web.wording import worded_view

router = APIRouter(tags=["people"])
Skip = Annotated[int, Query(ge=0, le=MAX_SEQ)]
_PAGE = 50
_FRIENDS_LISTED = 200
_OF_A_VIEW = (
    "id",
    "game",
    "mode",
    "title",
    "preset",
    "status",
    "player_count",
    "created_at",
    "situation_text",
)


class NewPerson(Body):
    name: Name | None = None
    key: Key | None = None


class NewName(Body):
    name: Name


class HeldToken(Body):
    id: Word
    token: Word


class HeldTokens(Body):
    seats: Annotated[list[HeldToken], Field(max_length=100)]


class Replacement(Body):
    key: Annotated[str, Field(min_length=16, max_length=200, description="Random. Keep it until the answer.")]


class FormerKey(Body):
    token: Word


@router.post("/api/people", status_code=201, responses=gives(Token, 201))
async def new_person(visit: Visiting, body: NewPerson | None = None) -> Json:
    """A person's key, as `token`. Sent when making or joining a game, it ties the seat to them."""
    visit.spend("people")
    body = body or NewPerson()
    return {"token": await people.new_person(visit.hosting, body.name, body.key)}


@router.get("/api/me", openapi_extra=BEARER, responses=gives(Me))
async def me(visit: Visiting) -> Json:
    """The person's `name`, and how many games they have `played` and `won`."""
    return await _describe(visit, await _asker(visit, "work"))


@router.put("/api/me", openapi_extra=BEARER, responses=gives(Me))
async def rename(body: NewName, visit: Visiting) -> Json:
    """Set the name that the page offers in games to come."""
    person = await _asker(visit, "commands")
    return await _describe(visit, await people.rename(visit.hosting, person, body.name))


@router.delete("/api/me", openapi_extra=BEARER, responses=gives(Done))
async def delete_me(visit: Visiting) -> Json:
    """Delete the key, the name, the results and the messages. Seats stay in their games."""
    await people.delete(visit.hosting, await _asker(visit, "people"))
    return {"ok": True}


@router.post("/api/me/key", status_code=201, openapi_extra=BEARER, responses=gives(Token, 201))
async def replace_key(body: Replacement, visit: Visiting) -> Json:
    """A new key. The old one stops working, and so do its streams and the tokens that it was given."""
    visit.spend("people")
    return {"token": await people.replace_key(visit.hosting, visit.token or "", body.key)}


@router.post("/api/me/former-key", openapi_extra=BEARER, responses=gives(Done))
async def absorb(body: FormerKey, visit: Visiting) -> Json:
    """Take over the games, rooms and results of another key, which then stops working."""
    await people.absorb(visit.hosting, await _asker(visit, "people"), body.token)
    return {"ok": True}


@router.post("/api/me/seats", openapi_extra=BEARER, responses=gives(Tied))
async def tie_seats(body: HeldTokens, visit: Visiting) -> Json:
    """Tie the seats' and hosts' tokens that a browser holds. Those not `refused` are tied."""
    person, refused = await _asker(visit, "people"), []
    for held in body.seats:
        try:
            await people.tie(visit.hosting, person, held.id, held.token)
        except (GameError, AccessError) as error:
            refused.append({"id": held.id, "code": error.code, "detail": explain(visit.language, error)})
    return {"refused": refused}


@router.get("/api/me/games", openapi_extra=BEARER, responses=gives(OwnGames))
async def own_games(visit: Visiting, skip: Skip = 0) -> Json:
    """The person's `games`, those under way first, and their `rooms`."""
    hosting, person = visit.hosting, await _asker(visit, "work")
    await settle(hosting, person.id)
    tied = await hosting.query(games_of, person.id, skip, _PAGE + 1)
    kept = await hosting.query(results.results_in, person.id, [game.id for game in tied])
    return {
        "games": [await _listed(visit, game, kept.get(game.id)) for game in tied[:_PAGE]],
        "more": len(tied) > _PAGE,
        "rooms": [
            {"id": room.id, "title": room.title, "host": room.is_host(person), "updated_at": room.updated_at}
            for room in await rooms.rooms_of(hosting, person)
        ],
    }


@router.post("/api/me/games/{game_id}/tokens", openapi_extra=BEARER, responses=gives(OwnTokens))
async def own_tokens(game_id: str, visit: Visiting) -> Json:
    """The seat's `token`, for a private link; and the `host_token`, if the person organises the game."""
    visit.spend("commands")
    return await people.open_tokens(visit.hosting, visit.token or "", game_id)


@router.get("/api/me/results", openapi_extra=BEARER, responses=gives(OwnResults))
async def own_results(visit: Visiting, skip: Skip = 0) -> Json:
    """The latest first, with those of games that have been removed."""
    person = await _asker(visit, "work")
    await settle(visit.hosting, person.id)
    found = await visit.hosting.query(results.results_of, person.id, skip, _PAGE + 1)
    return {"results": [_worded(visit.language, one) for one in found[:_PAGE]], "more": len(found) > _PAGE}


@router.get("/api/me/friends", openapi_extra=BEARER, responses=gives(Friends))
async def friends(visit: Visiting) -> Json:
    """The score against each person who has shared a game that was not public."""
    scores = await scores_of(visit.hosting, (await _asker(visit, "work")).id)
    listed = map(asdict, scores[:_FRIENDS_LISTED])
    return {"friends": [score | {"text": say(visit.language, "people-score", **score)} for score in listed]}


async def _asker(visit: Visit, cost: str) -> Person:
    visit.spend(cost)
    return await visit.person()


async def _describe(visit: Visit, person: Person) -> Json:
    await settle(visit.hosting, person.id)
    played, won = await visit.hosting.query(results.tally, person.id)
    return {
        "name": person.name,
        "telegram": person.telegram_user is not None,
        "played": played,
        "won": won,
        "tally_text": say(visit.language, "people-tally", played=played, won=won),
    }


async def _listed(visit: Visit, tied: TiedGame, result: Result | None) -> Json:
    view = worded_view(visit.language, Access.by_seat(await visit.hosting.game(tied.id), tied.seat))
    you = view["you"] or {}
    return {name: view[name] for name in _OF_A_VIEW} | {
        "updated_at": tied.updated_at,
        "name": you.get("name"),
        "organiser": bool(tied.is_host),
        "my_turn": you.get("my_turn", False),
        "deadline_at": you.get("deadline_at"),
        "room": tied.room_id,
        "result": result and _worded(visit.language, result),
    }


def _worded(language: str, result: Result) -> Json:
    facts = result.facts
    text = say(language, "people-result", outcome=facts["outcome"], moves=facts.get("moves", 0))
    if result.place and facts["players"] > 1 and facts["outcome"] != "won":
        text = say(
            language, "people-result-placed", result=text, place=result.place, players=facts["players"]
        )
    shown = {name: getattr(result, name) for name in ("game", "kind", "label", "at", "name", "place")}
    return {"id": result.played_id, **shown, **facts, "text": text}
