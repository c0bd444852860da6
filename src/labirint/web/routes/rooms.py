"""Rooms. A member, or the host, is known by a person's key. Every change answers with the room's view."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from labirint.board import Surface
from labirint.errors import GameError, LabirintError
from labirint.games import Json
from labirint.hosting import people, rooms, talk
from labirint.hosting.room import Room
from labirint.hosting.talk import Speaker
from labirint.store.people import Person
from labirint.web.answers import Done, gives
from labirint.web.answers.rooms import RoomView
from labirint.web.answers.talk import Message, Messages
from labirint.web.bodies import Body, Key, Name, Period, Word
from labirint.web.room_stream import RoomStream
from labirint.web.room_view import RoomViewer
from labirint.web.routes.talk import NewMessage, NewRules, read_as, send_as
from labirint.web.stream import HoldingResponse
from labirint.web.talk import Cursor, StreamCursor
from labirint.web.visit import BEARER, OPTIONAL_BEARER, Visit, Visiting

router = APIRouter(prefix="/api/rooms", tags=["rooms"])


class NewRoom(Body):
    title: Annotated[str, Field(max_length=80)] = ""
    name: Name | None = Field(None, description="The host plays too, under this name.")
    key: Key | None = None


class RoomCode(Body):
    code: Word


class MemberName(Body):
    name: Name


class Lock(Body):
    locked: bool = True


class NextGame(Body):
    """With no `game`, a new labyrinth with the last one's settings."""

    game: Word | None = None
    preset: Word | None = None
    surface: Surface | None = None
    options: Annotated[dict[Word, bool | int | Word], Field(max_length=50, default_factory=dict)]
    time_limit_s: Period | None = None
    round_deadline_s: Period | None = None
    map: str | None = None
    countdown_s: Annotated[float, Field(ge=0, le=60)] = 5
    key: Key | None = None

    def settings(self) -> Json | None:
        settings = self.model_dump(mode="json", exclude={"map", "countdown_s", "key"})
        if self.game is None and (self.map or any(settings.values())):
            raise LabirintError("room-choose-game")
        return None if self.game is None else settings


@router.post("", status_code=201, openapi_extra=BEARER, responses=gives(RoomView, 201))
async def open_room(body: NewRoom, visit: Visiting) -> Json:
    """Open a room, and be its host."""
    visit.spend("games")
    host = await visit.person()
    return await _view(
        visit, await rooms.open_room(visit.hosting, host, body.title, body.name, body.key), host
    )


@router.post("/find", openapi_extra=OPTIONAL_BEARER, responses=gives(RoomView))
async def find_room(body: RoomCode, visit: Visiting) -> Json:
    """The room with this `code`. An address that has sent too many wrong ones is told of none."""
    visit.spend("joins")
    room_id = await rooms.find(visit.hosting, body.code)
    # Only now, or guesses that were sent all at once would pass before the first of them was counted.
    if room_id is None:
        visit.spend("codes")
        raise GameError("room-no-such-code")
    visit.site.limits.require_unspent("codes", visit.address)
    room, person = await _look(visit, room_id)
    room.require_open_to(person)
    return await _view(visit, await rooms.up_to_date(visit.hosting, room), person)


@router.get("/{room_id}", openapi_extra=OPTIONAL_BEARER, responses=gives(RoomView))
async def room_view(room_id: str, visit: Visiting) -> Json:
    """What anyone with the link may know, as a projected screen does; and with a member's key, `you`."""
    room, person = await _look(visit, room_id)
    return await _view(visit, await rooms.up_to_date(visit.hosting, room), person)


@router.get(
    "/{room_id}/stream",
    response_class=Response,
    responses={200: {"content": {"text/event-stream": {}}}},
    openapi_extra=OPTIONAL_BEARER,
)
async def room_stream(room_id: str, visit: Visiting, messages: StreamCursor = None) -> Response:
    """A `room` event with the view as it changes. A member gets `talk` events after `messages`."""
    room, person = await _look(visit, room_id)
    opened = RoomStream(visit, room, person, messages)
    return HoldingResponse(opened.slot, opened.events(), "text/event-stream")


@router.post("/{room_id}/members", status_code=201, openapi_extra=BEARER, responses=gives(RoomView, 201))
async def join_room(room_id: str, body: MemberName, visit: Visiting) -> Json:
    """Join, once for all the room's games. A latecomer gets a seat if the game takes one."""
    visit.spend("joins")
    person = await visit.person()
    room = await rooms.join(visit.hosting, room_id, person, body.name)
    if person.name is None:
        await people.rename(visit.hosting, person, body.name)
    return await _view(visit, room, person)


@router.post("/{room_id}/leave", openapi_extra=BEARER, responses=gives(RoomView))
async def leave_room(room_id: str, visit: Visiting) -> Json:
    """Leave the room and its game. One who comes back has their points."""
    visit.spend("joins")
    person = await visit.person()
    return await _view(visit, await rooms.leave(visit.hosting, room_id, person), person)


@router.post("/{room_id}/next", openapi_extra=BEARER, responses=gives(RoomView))
async def next_labyrinth(room_id: str, body: NextGame, visit: Visiting) -> Json:
    """The host seats everybody in a new game, which starts when the countdown ends."""
    _, host = await _as_host(visit, room_id, "games")
    room = await rooms.next_game(
        visit.hosting, room_id, body.settings(), body.map, body.countdown_s, body.key
    )
    return await _view(visit, room, host)


@router.post("/{room_id}/end", openapi_extra=BEARER, responses=gives(RoomView))
async def end_game(room_id: str, visit: Visiting) -> Json:
    """The host ends the game as it stands, or calls off the countdown."""
    _, host = await _as_host(visit, room_id)
    return await _view(visit, await rooms.end_game(visit.hosting, room_id), host)


@router.post("/{room_id}/podium", openapi_extra=BEARER, responses=gives(RoomView))
async def end_series(room_id: str, visit: Visiting) -> Json:
    """The host ends the series, and its game if one is under way. The next game begins another."""
    _, host = await _as_host(visit, room_id)
    return await _view(visit, await rooms.end_game(visit.hosting, room_id, and_series=True), host)


@router.put("/{room_id}/lock", openapi_extra=BEARER, responses=gives(RoomView))
async def lock_room(room_id: str, body: Lock, visit: Visiting) -> Json:
    """The host lets nobody more in, or lets them in again."""
    _, host = await _as_host(visit, room_id)
    return await _view(visit, await rooms.lock(visit.hosting, room_id, locked=body.locked), host)


@router.post("/{room_id}/remove", openapi_extra=BEARER, responses=gives(RoomView))
async def remove_member(room_id: str, body: MemberName, visit: Visiting) -> Json:
    """The host takes somebody out of the room and its game."""
    _, host = await _as_host(visit, room_id)
    return await _view(visit, await rooms.remove(visit.hosting, room_id, body.name), host)


@router.post("/{room_id}/messages", status_code=201, openapi_extra=BEARER, responses=gives(Message, 201))
async def send_to_room(room_id: str, body: NewMessage, visit: Visiting) -> Json:
    """Say something to everybody in the room."""
    return await send_as(visit, await _speaker(visit, room_id), body)


@router.get("/{room_id}/messages", openapi_extra=BEARER, responses=gives(Messages))
async def room_messages(room_id: str, visit: Visiting, after: Cursor = 0) -> Json:
    """What has been said, oldest first, and in `talk` what the reader may say."""
    return await read_as(visit, await _speaker(visit, room_id), after)


@router.put("/{room_id}/talk", openapi_extra=BEARER, responses=gives(Done))
async def set_room_talk(room_id: str, body: NewRules, visit: Visiting) -> Json:
    """The host sets the `mode`, or names a member to `mute` or `unmute`."""
    room, _ = await _as_host(visit, room_id)
    muted = {room.member_named(name).number: is_muted for name, is_muted in body.muted().items()}
    await talk.set_rules(visit.hosting, room_id, body.mode, muted)
    return {"ok": True}


async def _look(visit: Visit, room_id: str) -> tuple[Room, Person | None]:
    person = None if visit.token is None else await visit.person()
    return await rooms.load(visit.hosting, room_id), person


async def _as_host(visit: Visit, room_id: str, cost: str = "commands") -> tuple[Room, Person]:
    person, room = await visit.person(), await rooms.load(visit.hosting, room_id)
    room.require_host(person)
    visit.spend(cost)
    return room, person


async def _speaker(visit: Visit, room_id: str) -> Speaker:
    person = await visit.person()
    return rooms.speaker_in(await rooms.load(visit.hosting, room_id), person)


async def _view(visit: Visit, room: Room, person: Person | None) -> Json:
    return await RoomViewer(visit.hosting, visit.language).view(room, person) | {"now": visit.hosting.clock()}
